import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Size } from '#terminal/painter.js';
import { Paragraph } from '../components/Paragraph.js';
import { BACK } from '../input/actions.js';
import { useKeys } from '../input/useKeys.js';
import { MIN_SIZE, useServices } from '../services.js';

export function TooSmall({ columns, rows }: Size): ReactNode {
  const { terminal, keymap } = useServices();
  useKeys(({ key }) => keymap.lettersOf(BACK).includes(key) && terminal.quit());
  const quitKey = keymap.lettersOf(BACK)[0] ?? 'Ctrl+C';
  return (
    <Box
      width={columns}
      height={rows}
      flexDirection="column"
      justifyContent={rows > 6 ? 'center' : 'flex-start'}
      overflow="hidden"
    >
      <Box flexDirection="column" alignItems="center" flexShrink={0}>
        <Paragraph tone="accent" bold>{`Needs ${MIN_SIZE.columns}x${MIN_SIZE.rows}`}</Paragraph>
        <Paragraph>{`This window is too small (${columns}x${rows}). Enlarge it to carry on where you were, or press ${quitKey} to quit.`}</Paragraph>
      </Box>
    </Box>
  );
}
