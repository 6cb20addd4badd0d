import type { ReactNode } from 'react';
import { reviewedMoves, reviewSummary } from '../../narration/games/battle/review.js';
import { gameTitle } from '../../narration/games/list.js';
import type { SavedGame } from '../../saves/format.js';
import { gateScene } from '../art/scenes.js';
import { BACK_KEYS } from '../components/Frame.js';
import { Rows } from '../components/Rows.js';
import { ScenicPage } from '../components/ScenicPage.js';
import { MovesReview } from '../games/battle/MovesReview.js';
import { THINKING } from '../games/battle/reviewParts.js';
import { ScoresReview } from '../games/trail/ScoresReview.js';
import { useReview } from '../hooks/useAnswer.js';
import { useScreenKeys } from '../hooks/useKeys.js';
import { useServices } from '../services.js';
import { wrapped } from '../text/layOut.js';

const MESSAGE_WIDTH = 56;

export function Review({ save }: { save: SavedGame }): ReactNode {
  const { navigation } = useServices();
  const review = useReview(save);
  useScreenKeys('sensei', (key) => key === 'w' && navigation.push({ to: 'replay', save }));

  const title = gameTitle(save);
  if (review?.kind === 'scores') return <ScoresReview title={title} players={review.players} />;
  if (review && review.kind !== 'tooLarge' && reviewedMoves(review).length > 0) {
    return (
      <MovesReview
        title={title}
        save={save}
        battles={review.kind === 'run' ? review.battles : [review.battle]}
      />
    );
  }
  const rows = (review ? reviewSummary(review) : [THINKING]).flatMap((line) => wrapped(line, MESSAGE_WIDTH));
  return (
    <ScenicPage
      title="Review"
      subtitle={title}
      scene={gateScene}
      contentHeight={4}
      prompt={review && 'There are no moves to weigh.'}
      keys={[['w', 'watch'], ...BACK_KEYS]}
    >
      <Rows width={MESSAGE_WIDTH} rows={rows} />
    </ScenicPage>
  );
}
