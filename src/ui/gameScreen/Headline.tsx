import { Box } from 'ink';
import type { ReactNode } from 'react';
import { range } from '#engine/util/lists.js';
import { useBody } from '../components/Frame.js';
import { Line } from '../components/Text.js';
import { linesOf } from '../text/fitting.js';
import type { Tone } from '../theme/palettes.js';
import { isLow } from '../windowSizes.js';
import { useGameScreen } from './useGameScreen.js';

/** The rows that it usually has, which leave the board under it its usual look. */
const USUAL_ROWS = { low: 2, other: 3 };
const MOST_REMARK_ROWS = 3;

/** As many whole remarks as fit. */
function remarkLines(remarks: string[], width: number): string[] {
  const versions = range(remarks.length + 1).map((dropped) => {
    const more = dropped > 0 ? [`And ${dropped} more.`] : [];
    return linesOf([...remarks.slice(0, remarks.length - dropped), ...more].join(' '), width);
  });
  return remarks.length > 0 ? (versions.find(({ length }) => length <= MOST_REMARK_ROWS) ?? []) : [];
}

/** The rows that a headline takes, with its remarks. */
export function useHeadlineRows(text: string): number {
  const { remarks = [] } = useGameScreen();
  const body = useBody();
  const needed = linesOf(text, body.width - 2).length + remarkLines(remarks, body.width - 2).length;
  return Math.max(needed, isLow(body) ? USUAL_ROWS.low : USUAL_ROWS.other);
}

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
      {remarkLines(remarks, width - 2).map((line) => (
        <Line key={line} tone="dim">
          {line}
        </Line>
      ))}
    </Box>
  );
}
