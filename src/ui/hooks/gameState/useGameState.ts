import { isDeepStrictEqual } from 'node:util';
import { useReducer } from 'react';
import type { Advice } from '#engine/advice.js';
import type { GameTypes } from '#engine/types.js';
import { playBots } from '#play/matches/bots.js';
import { localControls } from '#play/matches/controls.js';
import { finishIfCertain, resignIfLost } from '#play/matches/finish.js';
import { NOT_YOUR_TURN, type Match } from '#play/matches/match.js';
import type { Visitor } from '#play/room/visitor.js';
import type { SavedGame } from '#saves/format.js';
import { useServices } from '#ui/services.js';
import { useStore } from '../useStore.js';
import type { Moment, TimingOf } from './playhead.js';
import { useBots } from './useBots.js';
import { useHints } from './useHints.js';
import { useMoveConfirmation, type UnconfirmedMove } from './useMoveConfirmation.js';
import { usePlayhead } from './usePlayhead.js';
import { useRefusal } from './useRefusal.js';

export interface GameState<T extends GameTypes = GameTypes> {
  match: Match<T>;
  save: SavedGame<T>;
  /** What to draw. */
  moment: Moment<T>;
  /** Where the game really stands. The screen may still be catching up with it. */
  latest: T['state'];
  /** How many moves `latest` takes in. */
  moves: number;
  /** Changes whenever this player moves, or steps through a replay. */
  ownMoves: number;
  isReplay: boolean;
  /** How many moves have been shown in full. */
  movesShown: number;
  isAnimating: boolean;
  /** Whether the end has been shown, and not only reached. */
  isOver: boolean;
  /** For the last move shown in full, so it never gives away a fight. Absent while Sensei thinks. */
  advice?: Advice<T['move']>;
  /** A new object each time the player asks about the present position. */
  hintRequest?: object;
  /** The hint that the player has just asked for, if it is not a move. */
  idea?: string;
  /** Why the last move was not played. */
  refusal?: string;
  unconfirmed?: UnconfirmedMove<T['move']>;
  play(move: T['move']): void;
  /** Plays a move, and with it the answer to the question that it leads to. */
  playBoth(move: T['move'], answer: T['move']): void;
  /** Plays out a certain win, for as long as Sensei's moves are wanted. */
  finish(isWanted?: (move: T['move']) => boolean): void;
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
  timingOf: TimingOf<T>;
  /** Where to stop, if short of the end. Moving this by hand is all that makes a replay. */
  until?: number;
  /** At a hosted table, which also moves the bots. */
  visitor?: Visitor;
}

/** The one bridge between the components and a match. It knows no game by name. */
export function useGameState<T extends GameTypes>(
  match: Match<T>,
  { timingOf, until, visitor }: Options<T>,
): GameState<T> {
  const { launcher, terminal } = useServices();
  const save = useStore(match.subscribe, () => match.save);
  const { timeline } = match;
  const end = until ?? timeline.length;
  const isReplay = until !== undefined;
  const controls = visitor ?? localControls(match);

  const { frameMs, ...playhead } = usePlayhead(timeline, timingOf, {
    // A game that is taken up again starts where it stands.
    from: until ?? (match.moves === 0 ? 0 : timeline.length),
    end,
    keepsUp: visitor !== undefined,
  });
  const { advice, hintRequest, idea, ...hints } = useHints(match, controls, playhead.movesShown);
  const [refusal, refuse] = useRefusal(match, controls);
  const [ownMoves, noteOwnMove] = useReducer((count: number) => count + 1, 0);
  const commit = (move: T['move'], after: number = save.turns.length): boolean => {
    playhead.seek(end);
    const refusal = controls.play(move, after, match);
    refuse(refusal?.refused);
    if (!refusal) noteOwnMove();
    return !refusal;
  };
  const { unconfirmed, play } = useMoveConfirmation(match, controls, commit);
  useBots(match, !playhead.isAnimating && !visitor && !isReplay, frameMs);

  /** Later keys wait until this work is done. */
  const holdingKeys = (work: () => Promise<unknown>): void => {
    const release = terminal.queue.hold();
    void work().finally(release);
  };

  return {
    ...playhead,
    match,
    save,
    isOver: match.outcome !== undefined && !playhead.isAnimating,
    latest: timeline.states[end],
    moves: timeline.movesWithin(end),
    ownMoves: until ?? ownMoves,
    isReplay,
    advice,
    hintRequest,
    idea,
    refusal,
    unconfirmed,
    play: (move) => play(move, hintRequest !== undefined && isDeepStrictEqual(move, advice?.choices[0].move)),
    playBoth: (move, answer) => void (commit(move) && commit(answer, save.turns.length + 1)),
    finish(isWanted = () => true) {
      if (!controls.mayMove) return refuse(NOT_YOUR_TURN);
      noteOwnMove();
      holdingKeys(async () =>
        refuse((await finishIfCertain(match, controls, launcher.runner, isWanted))?.refused),
      );
    },
    resign: (then) =>
      holdingKeys(async () => {
        await resignIfLost(match, launcher.runner);
        terminal.schedule(() => {
          playhead.seek(match.timeline.length);
          then();
        });
      }),
    playHint: () =>
      holdingKeys(() => hints.question().then((answer) => answer && commit(answer.choices[0].move))),
    hurryRivals: (then) =>
      holdingKeys(async () => {
        await playBots(match, launcher.runner);
        // This waits behind the updates that their moves have scheduled, so that `then` finds those rendered.
        await new Promise<void>((resolve) => terminal.schedule(resolve));
        terminal.schedule(then);
      }),
    askSensei: () => refuse(hints.ask()),
    takeBack(moves) {
      if (!match.takeBack(moves)) return;
      hints.forget();
      noteOwnMove();
      playhead.seek(match.timeline.length);
    },
  };
}
