import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Roll } from '#engine/games/trail/model.js';
import { fortuneSentence } from '#narration/fortune.js';
import { signed } from '#narration/words.js';
import type { LogFeed } from '#ui/components/CombatLog.js';
import { Line } from '#ui/components/Text.js';
import type { GameScreen } from '#ui/gameScreen/view.js';
import { linesOf } from '#ui/text/fitting.js';

/** An event and its points. One that is too long for its rows is whole in the log. */
export function FortuneWords({
  fortune: { line, points },
  width,
  rows,
}: {
  fortune: NonNullable<Roll['fortune']>;
  width: number;
  rows: number;
}): ReactNode {
  const tone = points >= 0 ? 'ours' : 'theirs';
  const lines = linesOf(fortuneSentence(points >= 0, line), width);
  const kept = lines.length < rows ? lines : [...lines.slice(0, rows - 2), lines.slice(rows - 2).join(' ')];
  return (
    <Box flexDirection="column" flexShrink={0}>
      {kept.map((text, row) => (
        <Line key={row} tone={tone}>
          {text}
        </Line>
      ))}
      <Line tone={tone} bold>
        {signed(points)} points
      </Line>
    </Box>
  );
}

/** The feed of a log that stops short of the latest turn, which has a pane of its own until the log is scrolled. */
export function withoutLatestTurn({ feed, match, movesShown, isAnimating }: GameScreen): LogFeed {
  if (feed.top !== undefined) return feed;
  const before = isAnimating ? movesShown : Math.max(0, movesShown - 1);
  return { ...feed, landed: Math.min(feed.landed, match.timeline.moveEnds[before]) };
}
