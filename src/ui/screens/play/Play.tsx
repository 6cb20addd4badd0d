import { useState, type ReactNode } from 'react';
import { hintSentence, narrators } from '../../../narration/games/list.js';
import { PLAY_AGAIN_PROMPT } from '../../../narration/games/trail/narrator.js';
import type { Match } from '../../../play/matches/match.js';
import { nextSeed } from '../../../play/matches/newGame.js';
import { MENU_KEYS } from '../../components/Frame.js';
import { THINKING } from '../../games/battle/reviewParts.js';
import { views } from '../../games/list.js';
import { useGameState } from '../../hooks/useGameState.js';
import { useScreenKeys } from '../../hooks/useKeys.js';
import { useMouse } from '../../hooks/useMouse.js';
import { useServices } from '../../services.js';
import { COMMON_KEYS, LOG_KEY } from '../../table/GameFrame.js';
import { useTable } from '../../table/useTable.js';
import type { Table } from '../../table/view.js';
import { strong, tint } from '../../text/row.js';
import { useDailyResult } from './useDailyResult.js';

/** These work as usual during an animation. Every other key finishes it first. */
const PATIENT_KEYS = new Set(['+', '-', 'pageUp', 'pageDown', 'home', 'end']);

const ANIMATING: Table['footer'] = { keys: [['Space', 'skip'], ...COMMON_KEYS] };
const OVER: Table['footer'] = {
  prompt: strong('text', PLAY_AGAIN_PROMPT),
  keys: [['y', 'again'], ['r', 'review'], ['w', 'watch'], LOG_KEY, ...MENU_KEYS],
};

interface PlayProps {
  match: Match;
  /** Whether "play again" skips asking for the players. */
  keepsPlayers?: boolean;
  /** What Sensei says unasked at each position, as in the lesson. */
  coach?(state: unknown): string;
}

export function Play({ match, keepsPlayers = false, coach }: PlayProps): ReactNode {
  const { navigation, settings } = useServices();
  const { id } = match.game;
  const view = views[id];
  const game = useGameState(match, {
    beatOf: view.beatOf,
    from: match.moves === 0 ? 0 : match.timeline.length,
  });
  const table = useTable(match, game);
  const { save, isAnimating, advice, hintRequest, refusal } = game;
  const isOver = match.outcome !== undefined && !isAnimating;
  useDailyResult(match);

  // A refusal, or a new speed, is shown until the next key.
  const [lastKey, setLastKey] = useState('');
  const end = match.timeline.length;
  const press = (key: string): void => {
    setLastKey(key);
    if (isAnimating && !PATIENT_KEYS.has(key)) game.seek(end);
    if (key === 's') game.askSensei();
    if (key === 'enter' && hintRequest && !advice && !isAnimating) game.playHint();
    if (!match.outcome) return;
    if (key === 'y')
      navigation.go(
        save.daily
          ? { to: 'daily', date: save.daily }
          : view.again(save.setup, nextSeed(save.seed), keepsPlayers),
      );
    if (key === 'n') navigation.back();
    if (key === 'r') navigation.push({ to: 'review', save });
    if (key === 'w') navigation.push({ to: 'replay', save });
  };
  useScreenKeys(id, press);
  useMouse(({ action }) => action === 'click' && press('click'));

  const waiting =
    refusal && (lastKey === 'enter' || lastKey === 'click') ? { prompt: tint('theirs', refusal) } : {};
  const speed = (lastKey === '+' || lastKey === '-') && tint('accent', `speed ${settings.speed}`);
  const hint = hintRequest && { request: hintRequest, move: advice?.choices[0].move };
  const asked = hintRequest && (advice ? hintSentence(narrators[id], game.latest, advice) : THINKING);
  const note = asked ?? coach?.(match.timeline.stateAfterMove(game.movesShown));
  return (
    <view.Board
      table={{
        ...table,
        canMove: !match.outcome,
        hint,
        feed: { ...table.feed, note },
        marks: [speed, ...table.marks],
        footer: isAnimating ? ANIMATING : isOver ? OVER : waiting,
      }}
    />
  );
}
