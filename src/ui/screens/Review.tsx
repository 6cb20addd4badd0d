import type { ReactNode } from 'react';
import type { SavedGame } from '#saves/format.js';
import { views } from '../games/list.js';
import { ShortReview } from '../gameScreen/ShortReview.js';
import { useReview } from '../hooks/useAsync.js';
import { WATCH } from '../input/actions.js';
import { useScreenKeys } from '../input/useScreenKeys.js';
import { useServices } from '../services.js';

export function Review({ save }: { save: SavedGame }): ReactNode {
  const { navigation } = useServices();
  const review = useReview(save);
  useScreenKeys('sensei', ({ is }) => is(WATCH) && navigation.push({ to: 'replay', save }));
  const Page = review ? views[save.game].Review : ShortReview;
  return <Page save={save} review={review} />;
}
