import { useState } from 'react';
import { LOST_CAUSE } from '#play/matches/finish.js';
import type { Match } from '#play/matches/match.js';
import { MENU_KEYS } from '#ui/components/Frame.js';
import { Text } from '#ui/components/Text.js';
import type { Footer } from '#ui/gameScreen/view.js';
import type { GameState } from '#ui/hooks/gameState/useGameState.js';
import { NO, REVIEW, YES } from '#ui/input/actions.js';
import { useInputCapture } from '#ui/input/useKeys.js';
import { useServices } from '#ui/services.js';

/**
 * Says once, in each battle, that it can no longer be won. With `onResigned`, it offers to give up for the review or
 * for another go. Any other key plays on.
 */
export function useLostCause(
  { mode }: Match,
  game: GameState,
  onResigned?: (wish: 'review' | 'again') => void,
): Footer | undefined {
  const { settings } = useServices();
  const isLost =
    settings.showOdds && mode.showsWinChance && game.advice && game.advice.resignation !== undefined;
  const [hasHeard, setHasHeard] = useState(false);
  if (hasHeard && isLost === false) setHasHeard(false);
  const isShown = Boolean(isLost) && !hasHeard && !game.isAnimating;
  useInputCapture((_input, press) => {
    setHasHeard(true);
    if (!press?.is(REVIEW, YES) || !onResigned) return press?.is(NO) ?? false;
    game.resign(() => onResigned(press.is(YES) ? 'again' : 'review'));
    return true;
  }, isShown);

  if (!isShown) return undefined;
  const prompt = (
    <Text tone="theirs" bold>
      {LOST_CAUSE}
    </Text>
  );
  return onResigned
    ? { prompt, keys: [[REVIEW, 'review'], [YES, 'another go'], [NO, 'play on'], ...MENU_KEYS] }
    : { prompt };
}
