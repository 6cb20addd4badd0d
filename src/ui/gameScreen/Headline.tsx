import { Box } from 'ink';
import type { ReactNode } from 'react';
import { useBody } from '../components/Frame.js';
import { Line } from '../components/Text.js';
import { linesOf } from '../text/fitting.js';
import type { Tone } from '../theme/palettes.js';
import { useGameScreen } from './useGameScreen.js';

/** The news at the top of an ending, and under it who had help. */
export function Headline({ tone, children }: { tone: Tone; children: string }): ReactNode {
  const { remarks = [] } = useGameScreen();
  const { width } = useBody();
  return (
    <Box flexDirection="column" alignItems="center" justifyContent="center" flexShrink={0} flexGrow={1}>
      {linesOf(children, width - 2).map((line) => (
        <Line key={line} tone={tone} bold>
          {line}
        </Line>
      ))}
      {remarks.length > 0 &&
        linesOf(remarks.join(' '), width - 2)
          .slice(0, 2)
          .map((line) => (
            <Line key={line} tone="dim">
              {line}
            </Line>
          ))}
    </Box>
  );
}

/** The rows that it is given, which leave the board under it its usual look. */
export const HEADLINE_HEIGHT = 3;
