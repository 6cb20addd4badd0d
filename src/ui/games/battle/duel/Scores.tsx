import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Fighter } from '#engine/games/battle/fighter.js';
import { Column, Line } from '#ui/components/Text.js';

interface ScoresProps {
  width: number;
  hers: Fighter;
  /** A score that is not known yet is words. */
  his: Record<keyof Fighter, ReactNode>;
}

const FIGURE_WIDTH = 4;

/** The two fighters' scores, with what each means between them. */
export function Scores({ width, hers, his }: ScoresProps): ReactNode {
  const isRoomy = width >= 'performance (hits for)'.length + 2 * FIGURE_WIDTH - 2;
  const meanings = { performance: 'hits for', ability: 'can take' };
  return (['performance', 'ability'] as const).map((score) => (
    <Box key={score} justifyContent="space-between">
      <Column width={3} bold>
        {Math.max(0, hers[score])}
      </Column>
      <Line tone="dim">{isRoomy ? `${score} (${meanings[score]})` : meanings[score]}</Line>
      <Column width={3} align="right" bold>
        {his[score]}
      </Column>
    </Box>
  ));
}
