import { Box } from 'ink';
import { useContext, useEffect, useLayoutEffect, type ReactNode } from 'react';
import { displayWidth, shorten } from '#terminal/width.js';
import { BACK, CONFIRM } from '../input/actions.js';
import { useInputCapture } from '../input/useKeys.js';
import { SizeContext, useServices, type Copy } from '../services.js';
import { wrapped } from '../text/paragraph.js';
import { DIM, GAP, strong, type Row, type Span } from '../text/row.js';
import { useTheme } from '../theme/theme.js';
import { Rows } from './Rows.js';

/** The rows that the terminal itself would wrap a line into. No mark of a break would suit every shell. */
function filledRows(line: string, width: number): string[] {
  if (displayWidth(line) <= width) return [line];
  const head = shorten(line, width, '');
  return [head, ...filledRows(line.slice(head.length), width)];
}

/** What was copied, over the foot of the screen until the next key. It has no sides, so that it can be selected. */
export function Copied({ what, text, onClose }: Copy & { onClose(): void }): ReactNode {
  const { terminal } = useServices();
  const { columns, rows } = useContext(SizeContext);
  const rule: Span = { text: useTheme().glyphs.border[4], tone: 'accent', stretches: true };
  useEffect(() => terminal.modes.lendMouse(), [terminal]);
  useInputCapture((_input, press) => {
    onClose();
    // Any other key does its own work too.
    return press?.is(CONFIRM, BACK) ?? true;
  });

  const note =
    'It was offered to the clipboard, which some terminals refuse. You can select it here, or in the shell when you quit.';
  const textRows = text.split('\n').flatMap((line) => filledRows(line, columns));
  const lines: Row[] = [
    [strong('accent', `${what} `), rule],
    ...textRows.map((line) => [line, GAP]),
    rule,
    ...wrapped(note, columns - 2, DIM).map((row) => [' ', row, GAP]),
  ].slice(0, rows - 1);
  const top = rows - 1 - lines.length;
  const unbroken = text.includes('\n') ? '' : textRows.slice(0, lines.length - 1).join('');
  useLayoutEffect(() => {
    terminal.setUnbroken({ row: top + 1, text: unbroken });
    return () => terminal.setUnbroken();
  }, [terminal, top, unbroken]);

  return (
    <Box position="absolute" marginTop={top} width={columns}>
      <Rows width={columns} rows={lines} />
    </Box>
  );
}
