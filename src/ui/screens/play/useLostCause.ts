import { useState } from 'react';
import { LOST_CAUSE } from '../../../play/matches/finish.js';
import type { Match } from '../../../play/matches/match.js';
import { MENU_KEYS } from '../../components/Frame.js';
import type { GameScreen } from '../../gameScreen/view.js';
import type { GameState } from '../../hooks/gameState/useGameState.js';
import { NO, REVIEW, YES } from '../../input/actions.js';
import { useInputCapture } from '../../input/useKeys.js';
import { useServices } from '../../services.js';
import { strong } from '../../text/row.js';

/**
 * Says once, in each battle, that it can no longer be won. With `onResigned`, it offers to give up for the review or
 * for another go. Any other key plays on.
 */
export function useLostCause(
  { mode }: Match,
  game: GameState,
  onResigned?: (wish: 'review' | 'again') => void,
): GameScreen['footer'] | undefined {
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
  const prompt = strong('theirs', LOST_CAUSE);
  return onResigned
    ? { prompt, keys: [[REVIEW, 'review'], [YES, 'another go'], [NO, 'play on'], ...MENU_KEYS] }
    : { prompt };
}
