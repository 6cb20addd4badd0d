import type { ReactNode } from 'react';
import type { GameTypes } from '#engine/types.js';
import { gameTitle } from '#narration/catalogue.js';
import { narrators } from '#narration/games/list.js';
import { BACK_KEYS } from '../components/Frame.js';
import { Rows } from '../components/Rows.js';
import { ScenicPage } from '../components/ScenicPage.js';
import { WATCH } from '../input/actions.js';
import { wrapped } from '../text/paragraph.js';
import type { ReviewProps } from './view.js';

export const THINKING = 'Sensei is thinking...';

const WIDTH = 56;

/** In place of a review that has not come yet, or has no moves to weigh. */
export function ShortReview({ save, review }: ReviewProps<GameTypes>): ReactNode {
  const lines = review ? narrators[save.game].verdict(review) : [THINKING];
  return (
    <ScenicPage
      title="Review"
      subtitle={gameTitle(save)}
      contentHeight={4}
      prompt={review !== undefined && 'There are no moves to weigh.'}
      keys={[[WATCH, 'replay'], ...BACK_KEYS]}
    >
      <Rows width={WIDTH} rows={lines.flatMap((line) => wrapped(line, WIDTH))} />
    </ScenicPage>
  );
}
