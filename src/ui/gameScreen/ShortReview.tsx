import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { GameTypes } from '#engine/types.js';
import { gameTitle } from '#narration/catalogue.js';
import { narrators } from '#narration/games/list.js';
import { BACK_KEYS } from '../components/Frame.js';
import { Paragraph } from '../components/Paragraph.js';
import { ScenicPage } from '../components/ScenicPage.js';
import { WATCH } from '../input/actions.js';
import type { ReviewProps } from './view.js';

export const THINKING = 'Sensei is thinking...';

/** In place of a review that has not come yet, or has no moves to weigh. */
export function ShortReview({ save, review }: ReviewProps<GameTypes>): ReactNode {
  const lines = review ? narrators[save.game].verdict(review) : [THINKING];
  return (
    <ScenicPage
      title="Review"
      subtitle={gameTitle(save)}
      prompt={review !== undefined && 'There are no moves to weigh.'}
      keys={[[WATCH, 'replay'], ...BACK_KEYS]}
    >
      <Box width={56}>
        <Paragraph>{lines.join('\n')}</Paragraph>
      </Box>
    </ScenicPage>
  );
}
