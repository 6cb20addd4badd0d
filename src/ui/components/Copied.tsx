import { Box } from 'ink';
import { useContext, useEffect, useLayoutEffect, type ReactNode } from 'react';
import { displayWidth, shorten } from '#terminal/width.js';
import { BACK, CONFIRM } from '../input/actions.js';
import { useInputCapture } from '../input/useKeys.js';
import { SizeContext, useServices, type Copy } from '../services.js';
import { linesOf } from '../text/fitting.js';
import { useTheme } from '../theme/theme.js';
import { Overlay } from './Overlay.js';
import { Line, Text } from './Text.js';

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
  const rule = useTheme().glyphs.border.top;
  useEffect(() => terminal.modes.lendMouse(), [terminal]);
  useInputCapture((_input, press) => {
    onClose();
    // Any other key does its own work too.
    return press?.is(CONFIRM, BACK) ?? true;
  });

  const note = linesOf(
    'It was offered to the clipboard, which some terminals refuse. You can select it here, or in the shell when you quit.',
    columns - 2,
  );
  const textRows = text
    .split('\n')
    .flatMap((line) => filledRows(line, columns))
    .slice(0, rows - 3 - note.length);
  const height = textRows.length + 2 + note.length;
  const top = rows - 1 - height;
  const unbroken = text.includes('\n') ? '' : textRows.join('');
  useLayoutEffect(() => {
    terminal.setUnbroken({ row: top + 1, text: unbroken });
    return () => terminal.setUnbroken();
  }, [terminal, top, unbroken]);

  return (
    <Overlay top={top} height={height}>
      <Line tone="accent">
        <Text bold>{what}</Text> {rule.repeat(columns - what.length - 1)}
      </Line>
      <Text>{textRows.join('\n')}</Text>
      <Line tone="accent">{rule.repeat(columns)}</Line>
      <Box paddingX={1}>
        <Text tone="dim">{note.join('\n')}</Text>
      </Box>
    </Overlay>
  );
}
