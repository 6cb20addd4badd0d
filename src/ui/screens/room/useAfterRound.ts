import { useState } from 'react';
import { AWAITING_HOST, helpLines, WHAT_NEXT } from '#narration/room.js';
import type { Visitor } from '#play/room/visitor.js';
import type { GameScreen } from '#ui/gameScreen/view.js';
import { NEXT, NO, REVIEW, YES, type KeyHint } from '#ui/input/actions.js';
import { useConfirmation } from '#ui/input/useConfirmation.js';
import { useKeys } from '#ui/input/useKeys.js';
import { useServices } from '#ui/services.js';
import { dim, strong } from '#ui/text/row.js';
import { useChallengeKey } from '../play/useChallengeKey.js';
import { roomKeys } from './otherPlayers.js';

/** The keys and the bottom lines of a round whose end is on show. */
export function useAfterRound(
  visitor: Visitor,
  isOver: boolean,
  onLeave?: () => void,
): Required<Pick<GameScreen['footer'], 'prompt' | 'keys'>> {
  const { navigation } = useServices();
  const { room, person, contest } = visitor;
  const match = room.round?.matchOf(person);
  const challenge = useChallengeKey(match, isOver, person?.name);
  const mayChoose = visitor.may('choose');
  const mayReview = visitor.isHost && match && !contest;

  // Others may still be reading the podium, so no one key takes it from them.
  const [unconfirmed, setUnconfirmed] = useState<{ act(): void }>();
  const carefully = (act: () => void): void => (contest ? setUnconfirmed({ act }) : act());
  const settle = (isMeant: boolean): void => {
    setUnconfirmed(undefined);
    if (isMeant) unconfirmed?.act();
  };
  useConfirmation(unconfirmed && settle);
  useKeys(({ is }) => {
    if (!visitor.may('choose')) return;
    if (is(YES)) carefully(() => visitor.playNext());
    if (is(NEXT)) carefully(() => visitor.backToChoosing());
    if (is(NO)) onLeave?.();
    if (is(REVIEW) && mayReview) navigation.push({ to: 'review', save: match.save });
  }, isOver);

  const hints = helpLines(room).map((line) => dim(` ${line}`));
  if (unconfirmed)
    return {
      prompt: strong('theirs', 'Take everyone away from the podium?'),
      keys: [
        [YES, 'go on'],
        [NO, 'stay'],
      ],
    };
  if (!mayChoose)
    return { prompt: hints.length > 0 ? hints : AWAITING_HOST, keys: [...challenge, ...roomKeys(visitor)] };
  const review: KeyHint[] = mayReview ? [[REVIEW, 'review']] : [];
  return {
    prompt: [strong('text', WHAT_NEXT), hints],
    keys: [
      [YES, 'again'],
      [NEXT, 'another game'],
      [NO, 'close'],
      ...review,
      ...challenge,
      ...roomKeys(visitor),
    ],
  };
}
