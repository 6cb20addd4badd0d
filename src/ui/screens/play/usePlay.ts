import { narrators } from '#narration/games/list.js';
import { hintSentence, ideaSentence, type Narrator } from '#narration/narrator.js';
import type { Match } from '#play/matches/match.js';
import type { Visitor } from '#play/room/visitor.js';
import { views } from '#ui/games/list.js';
import { THINKING } from '#ui/gameScreen/ShortReview.js';
import type { GameScreen } from '#ui/gameScreen/view.js';
import { useGameState, type GameState } from '#ui/hooks/gameState/useGameState.js';
import { CONFIRM, ENDS, HELP, HINT, NO, PAGES, SKIP, SPEED, YES, type KeyHint } from '#ui/input/actions.js';
import { useConfirmation } from '#ui/input/useConfirmation.js';
import { useKeys } from '#ui/input/useKeys.js';
import { useMouse } from '#ui/input/useMouse.js';
import { strong, tint } from '#ui/text/row.js';

/** These work as usual during an animation. Every other key finishes it first. */
export const NON_SKIPPING_ACTIONS = [...SPEED, ...PAGES, ...ENDS];

function confirmationFooter(
  { unconfirmed, latest }: GameState,
  narrator: Narrator,
): GameScreen['footer'] | undefined {
  if (!unconfirmed) return undefined;
  const warning = unconfirmed.reason ?? narrator.warning?.(latest, unconfirmed.move);
  return {
    prompt: strong('theirs', warning ?? 'That loses on the spot. Are you sure?'),
    keys: warning
      ? [
          [YES, 'play it'],
          [NO, 'leave it'],
        ]
      : [
          [YES, 'give up'],
          [NO, 'play on'],
        ],
  };
}

interface Playing {
  game: GameState;
  /** Whether the end has been shown, and not only reached. */
  isOver: boolean;
  /** Sensei's answer, if the player has asked. */
  note?: string;
  footer: GameScreen['footer'];
}

/** What playing is alone and at a hosted table alike: skipping, hints, refusals, and asking before a fatal move. */
export function usePlay(match: Match, commonKeys: KeyHint[], visitor?: Visitor): Playing {
  const id = match.save.game;
  const game = useGameState(match, {
    timingOf: views[id].timingOf,
    from: match.moves === 0 ? 0 : match.timeline.length,
    visitor,
  });
  const { isAnimating, advice, hintRequest, refusal } = game;
  useConfirmation(game.unconfirmed?.settle);

  const skip = (): void => game.seek(match.timeline.length);
  useKeys(({ is }) => {
    if (isAnimating && !is(...NON_SKIPPING_ACTIONS, HELP)) skip();
    if (is(HINT)) game.askSensei();
    if (is(CONFIRM) && hintRequest && !advice && !isAnimating) game.playHint();
  });
  useMouse(({ action }) => action === 'click' && isAnimating && skip());

  const asked =
    hintRequest && (advice ? hintSentence('screen', narrators[id], game.latest, advice) : THINKING);
  const footer: GameScreen['footer'] = isAnimating
    ? { keys: [[SKIP, 'skip'], ...commonKeys] }
    : { prompt: refusal && tint('theirs', refusal) };
  return {
    game,
    isOver: match.outcome !== undefined && !isAnimating,
    note: game.idea ? ideaSentence(game.idea) : asked,
    footer: confirmationFooter(game, narrators[id]) ?? footer,
  };
}
