import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Size } from '#terminal/painter.js';
import { Rows } from '../components/Rows.js';
import { BACK } from '../input/actions.js';
import { useKeys } from '../input/useKeys.js';
import { MIN_SIZE, useServices } from '../services.js';
import { wrapped } from '../text/paragraph.js';
import { centered, SELECTED } from '../text/row.js';

export function TooSmall({ columns, rows }: Size): ReactNode {
  const { terminal, keymap } = useServices();
  useKeys(({ key }) => keymap.lettersOf(BACK).includes(key) && terminal.quit());
  const lines = [
    ...wrapped(`Needs ${MIN_SIZE.columns}x${MIN_SIZE.rows}`, columns, SELECTED),
    ...wrapped(
      `This window is too small (${columns}x${rows}). Enlarge it to carry on where you were, or press ${keymap.lettersOf(BACK)[0] ?? 'Ctrl+C'} to quit.`,
      columns,
    ),
  ];
  return (
    <Box width={columns} height={rows} alignItems="center">
      <Rows width={columns} rows={lines.slice(0, rows).map(centered)} />
    </Box>
  );
}
