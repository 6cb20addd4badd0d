import { isDeepStrictEqual } from 'node:util';
import { useCallback, useContext, useEffect, useState } from 'react';
import type { Advice } from '../../engine/advice.js';
import type { GameTypes } from '../../engine/types.js';
import { driveBots, playBots } from '../../play/matches/bots.js';
import { onlyChair } from '../../play/matches/chair.js';
import { finishIfCertain, resignIfLost } from '../../play/matches/finish.js';
import { NOT_YOUR_TURN, type Match } from '../../play/matches/match.js';
import type { Visitor } from '../../play/party/visitor.js';
import type { SavedGame } from '../../saves/format.js';
import type { Settings } from '../../saves/settings.js';
import { useGuard } from '../input/useKeys.js';
import { ActiveContext, useServices } from '../services.js';
import { momentAt, settled, type BeatOf, type Moment, type Playhead } from './playhead.js';
import { useAnswer } from './useAnswer.js';
import { useStore } from './useStore.js';
import { useTimer } from './useTimer.js';

const FRAME_MS: Record<Settings['speed'], number | undefined> = {
  slow: 120,
  normal: 72,
  fast: 32,
  instant: undefined,
};

/** Just long enough for the last move to be taken in. */
const BOT_PAUSE_FRAMES = 8;

const MAX_MOVES_BEHIND = 2;

export interface GameState<T extends GameTypes = GameTypes> {
  save: SavedGame<T>;
  /** What to draw. */
  moment: Moment<T>;
  /** Where the game really stands. The screen may still be catching up with it. */
  latest: T['state'];
  /** How many moves `latest` takes in. */
  moves: number;
  isReplay: boolean;
  /** How many moves have been shown in full. */
  movesShown: number;
  isAnimating: boolean;
  /** For the last move shown in full, so it never gives away a fight. Absent while Sensei thinks. */
  advice?: Advice<T['move']>;
  /** A new object each time the player asks about the present position. */
  hintRequest?: object;
  /** The hint that the player has just asked for, if it is not a move. */
  idea?: string;
  /** Why the last move was not played. */
  refusal?: string;
  /** A move that loses on the spot, or else would spoil what `reason` says, and is played only if it is meant. */
  doubt?: { move: T['move']; reason?: string; settle(isMeant: boolean): void };
  play(move: T['move']): void;
  finish(isWanted: (move: T['move']) => boolean): void;
  /** Gives up a battle that can no longer be won, with no animation. */
  resign(then: () => void): void;
  /** Plays the moves that the computer is pausing over, and then does this. Later keys wait behind it. */
  hurryRivals(then: () => void): void;
  askSensei(): void;
  /** Goes back to the position after so many moves, where that is allowed. */
  takeBack(moves: number): void;
  /** Plays Sensei's move as soon as it is known. Later keys wait behind it. */
  playHint(): void;
  /** Shows the position after so many events, with no animation. */
  seek(count: number): void;
}

interface Options<T extends GameTypes> {
  beatOf: BeatOf<T>;
  /** Where to begin, in events. */
  from: number;
  /** Where to stop, if short of the end. Moving this by hand is all that makes a replay. */
  until?: number;
  /** At a hosted table, which also moves the bots. */
  visitor?: Visitor;
}

/** The one bridge between the components and a match. It knows no game by name. */
export function useGameState<T extends GameTypes>(
  match: Match<T>,
  { beatOf, from, until, visitor }: Options<T>,
): GameState<T> {
  const { lobby, settings, terminal } = useServices();
  const save = useStore(match.subscribe, () => match.save);
  const { timeline, game } = match;
  const end = until ?? timeline.length;

  const [stored, setHead] = useState<Playhead>({ count: from, frame: 0 });
  const frameMs = FRAME_MS[settings.speed];
  // The others do not wait for this screen, so it is never left far behind them.
  const earliest = visitor ? (timeline.rests.at(-1 - MAX_MOVES_BEHIND) ?? 0) : 0;
  const start = stored.count < earliest ? { count: earliest, frame: 0 } : stored;
  const head = frameMs === undefined ? { count: end, frame: 0 } : settled(timeline, beatOf, start, end);
  if (head.count !== stored.count) setHead(head);
  const isAnimating = head.count < end;
  useTimer(isAnimating ? frameMs : undefined, (frames) =>
    setHead(({ count, frame }) => ({ count, frame: frame + frames })),
  );
  const moment = isAnimating
    ? momentAt(timeline, beatOf, head)
    : { state: timeline.states[end], landed: end };
  const movesShown = timeline.movesWithin(head.count);

  const [asked, setAsked] = useState<{ moves: number; idea?: string }>();
  const request = asked?.moves === save.turns.length ? asked : undefined;
  const hintRequest = request?.idea ? undefined : request;
  const hasAdvice = game.advise !== undefined;
  const position = timeline.stateAfterMove(movesShown);
  const question = useCallback(
    (signal?: AbortSignal) => lobby.runner.run('advise', { game: save.game, state: position }, signal),
    [lobby, save.game, position],
  );
  const advice = useAnswer(hasAdvice && (settings.showOdds || hintRequest) ? question : undefined);

  const chair = visitor ?? onlyChair(match);
  const isActive = useContext(ActiveContext);
  const movesBots = isActive && !isAnimating && !visitor && until === undefined;
  useEffect(
    () => (movesBots ? driveBots(match, lobby.runner, () => (frameMs ?? 0) * BOT_PAUSE_FRAMES) : undefined),
    [movesBots, match, lobby, frameMs],
  );

  // A refusal is shown until the next key or click, or until what it was about has changed.
  const standing = `${match.moves} ${chair.mayMove}`;
  const [refused, setRefused] = useState<{ text?: string; standing: string }>();
  if (refused && refused.standing !== standing) setRefused(undefined);
  const refusal = refused?.text;
  const setRefusal = (text?: string): void =>
    setRefused(text ? { text, standing: `${match.moves} ${chair.mayMove}` } : undefined);
  useGuard(() => {
    setRefusal(undefined);
    return false;
  }, refusal !== undefined);
  const [doubt, setDoubt] = useState<{ move: T['move']; after: number; reason?: string }>();
  const commit = (move: T['move'], after: number = save.turns.length): void => {
    setHead({ count: end, frame: 0 });
    setRefusal(chair.play(move, after)?.refused);
  };

  return {
    save,
    moment,
    latest: timeline.states[end],
    moves: timeline.movesWithin(end),
    isReplay: until !== undefined,
    movesShown,
    isAnimating,
    advice,
    hintRequest,
    idea: request?.idea,
    refusal,
    doubt: doubt && {
      ...doubt,
      settle(isMeant) {
        setDoubt(undefined);
        if (isMeant) commit(doubt.move, doubt.after);
      },
    },
    play(move) {
      const isAdvised = hintRequest && isDeepStrictEqual(move, advice?.choices[0].move);
      const isFatal = chair.mayMove && !match.mode.mayTakeBack && game.forfeits(match.state, move);
      const reason = chair.mayMove && !isFatal ? chair.doubtAbout?.(move) : undefined;
      if (reason || (isFatal && !isAdvised)) setDoubt({ move, reason, after: save.turns.length });
      else commit(move);
    },
    finish(isWanted) {
      if (!chair.mayMove) return setRefusal(NOT_YOUR_TURN);
      const release = terminal.queue.hold();
      void finishIfCertain(match, chair, lobby.runner, isWanted)
        .then((refused) => setRefusal(refused?.refused))
        .finally(release);
    },
    resign(then) {
      const release = terminal.queue.hold();
      void resignIfLost(match, lobby.runner)
        .then(() =>
          terminal.inTurn(() => {
            setHead({ count: match.timeline.length, frame: 0 });
            then();
          }),
        )
        .finally(release);
    },
    playHint() {
      const release = terminal.queue.hold();
      void question()
        .then((answer) => answer && commit(answer.choices[0].move))
        .finally(release);
    },
    hurryRivals(then) {
      const release = terminal.queue.hold();
      // The second turn comes once the screen has heard of their moves.
      const inTurn = (): Promise<void> => new Promise((resolve) => terminal.inTurn(resolve));
      void playBots(match, lobby.runner)
        .then(inTurn)
        .then(() => terminal.inTurn(then))
        .finally(release);
    },
    askSensei() {
      if (!hasAdvice || match.outcome) return;
      if (!chair.mayMove) return setRefusal(NOT_YOUR_TURN);
      const { moves, nextIdea: idea } = match;
      const refused = chair.takeHint();
      if (refused) setRefusal(refused.refused);
      else setAsked({ moves, idea });
    },
    takeBack(moves) {
      if (!match.takeBack(moves)) return;
      setAsked(undefined);
      setHead({ count: match.timeline.length, frame: 0 });
    },
    seek: (count) => setHead({ count, frame: 0 }),
  };
}
