import { Box } from 'ink';
import type { ReactNode } from 'react';
import { MAX_DRAWN_SCORE, type Fighter } from '#engine/games/battle/fighter.js';
import { Picture } from '#ui/components/Picture.js';
import { Text } from '#ui/components/Text.js';
import { useTheme } from '#ui/theme/theme.js';

/** How long the two dice spin. The first lands a little before the second. */
export const SPIN_FRAMES = 7;
const FIRST_LANDS = 4;

/** A die turns between its two outlines: lying square, and on its corner. */
const OUTLINES = [
  ['......', '.DDDDm', '.DDDDm', '.DDDDm', '.DDDDm', '..mmmm'],
  ['..DD..', '.DDDD.', 'DDDDDD', 'DDDDDD', '.DDDD.', '..DD..'],
];
export const SCORE_DIE = { width: 6, height: 3 };

/** What the dice show at a frame of their spin, or without one, once they have landed. */
export function spunScores({ performance, ability }: Fighter, frame?: number): Fighter {
  // For show only: these follow from the frame, and never from the game's own dice.
  const passing = (offset: number): number => 1 + (((frame ?? 0) * 11 + offset) % MAX_DRAWN_SCORE);
  return {
    performance: frame === undefined || frame >= FIRST_LANDS ? performance : passing(6),
    ability: frame === undefined ? ability : passing(22),
  };
}

/** The two dice from which an opponent gets his performance and his ability. */
export function ScoreDice({ scores, frame }: { scores: Fighter; frame?: number }): ReactNode {
  const { colorOfPixel } = useTheme();
  const { performance, ability } = spunScores(scores, frame);
  return [performance, ability].map((number, index) => {
    const isSpinning = frame !== undefined && (index === 1 || frame < FIRST_LANDS);
    return (
      <Box key={index} {...SCORE_DIE}>
        <Picture bitmap={OUTLINES[isSpinning ? (frame + index) % 2 : 0]} />
        <Box position="absolute" marginLeft={2} marginTop={1}>
          <Text color={colorOfPixel('I')} backgroundColor={colorOfPixel('D')} bold>
            {String(number).padStart(2)}
          </Text>
        </Box>
      </Box>
    );
  });
}
