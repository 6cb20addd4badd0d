import { useState, type ReactNode } from 'react';
import { narrators } from '../../../narration/games/list.js';
import { hintSentence, PLAY_AGAIN_PROMPT } from '../../../narration/narrator.js';
import { playAgain, type Sitting } from '../../../play/matches/intent.js';
import { MENU_KEYS } from '../../components/Frame.js';
import { views } from '../../games/list.js';
import { useGameState } from '../../hooks/useGameState.js';
import { useScreenKeys } from '../../hooks/useKeys.js';
import { useMouse } from '../../hooks/useMouse.js';
import { useServices } from '../../services.js';
import { COMMON_KEYS, LOG_KEY } from '../../table/GameFrame.js';
import { THINKING } from '../../table/ShortReview.js';
import { useTable } from '../../table/useTable.js';
import type { Table } from '../../table/view.js';
import { strong, tint } from '../../text/row.js';
import { useSharedResult } from './useSharedResult.js';

/** These work as usual during an animation. Every other key finishes it first. */
const PATIENT_KEYS = new Set(['+', '-', 'pageUp', 'pageDown', 'home', 'end']);

const ANIMATING: Table['footer'] = { keys: [['Space', 'skip'], ...COMMON_KEYS] };
const OVER: Table['footer'] = {
  prompt: strong('text', PLAY_AGAIN_PROMPT),
  keys: [['y', 'again'], ['r', 'review'], ['w', 'watch'], LOG_KEY, ...MENU_KEYS],
};

export function Play({ match, given, coach }: Sitting): ReactNode {
  const { navigation } = useServices();
  const id = match.save.game;
  const view = views[id];
  const game = useGameState(match, {
    beatOf: view.beatOf,
    from: match.moves === 0 ? 0 : match.timeline.length,
  });

  const { save, isAnimating, advice, hintRequest, refusal } = game;
  const isOver = match.outcome !== undefined && !isAnimating;
  useSharedResult(match);

  // A refusal is shown until the next key.
  const [lastKey, setLastKey] = useState('');
  const end = match.timeline.length;
  const press = (key: string): void => {
    setLastKey(key);
    if (isAnimating && !PATIENT_KEYS.has(key)) game.seek(end);
    if (key === 's') game.askSensei();
    if (key === 'enter' && hintRequest && !advice && !isAnimating) game.playHint();
    if (!match.outcome) return;
    if (key === 'y') navigation.go(playAgain({ match, given }));
    if (key === 'n') navigation.back();
    if (key === 'r') navigation.push({ to: 'review', save });
    if (key === 'w') navigation.push({ to: 'replay', save });
  };
  useScreenKeys(id, press);
  useMouse(({ action }) => action === 'click' && press('click'));

  const waiting =
    refusal && (lastKey === 'enter' || lastKey === 'click') ? { prompt: tint('theirs', refusal) } : {};
  const asked = hintRequest && (advice ? hintSentence(narrators[id], game.latest, advice) : THINKING);
  const table = useTable(match, game, {
    canMove: match.personToMove !== undefined,
    note: asked ?? coach?.(match.timeline.stateAfterMove(game.movesShown)),
    footer: isAnimating ? ANIMATING : isOver ? OVER : waiting,
  });
  return <view.Board table={table} />;
}
