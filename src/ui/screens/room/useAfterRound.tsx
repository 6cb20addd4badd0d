import { useState } from 'react';
import { AWAITING_HOST, WHAT_NEXT } from '#narration/room.js';
import type { Visitor } from '#play/room/visitor.js';
import { yesOrNo } from '#ui/components/Frame.js';
import type { BottomLines } from '#ui/components/pinned.js';
import { Text } from '#ui/components/Text.js';
import { NEXT, NO, REVIEW, YES, type KeyHint } from '#ui/input/actions.js';
import { useConfirmation } from '#ui/input/useConfirmation.js';
import { useKeys } from '#ui/input/useKeys.js';
import { useServices } from '#ui/services.js';
import { useChallengeKey } from '../play/useChallengeKey.js';
import { roomKeys } from './otherPlayers.js';

/** The keys and the bottom lines of a round whose end is on show. */
export function useAfterRound(visitor: Visitor, isOver: boolean, onLeave?: () => void): BottomLines {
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

  if (unconfirmed) return yesOrNo('Take everyone away from the podium?', 'go on', 'stay');
  if (!mayChoose) return { prompt: AWAITING_HOST, keys: [...challenge, ...roomKeys(visitor)] };
  const review: KeyHint[] = mayReview ? [[REVIEW, 'review']] : [];
  return {
    prompt: <Text bold>{WHAT_NEXT}</Text>,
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
