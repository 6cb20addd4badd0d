import type { Refusal } from '#engine/game.js';
import { NOT_YOUR_TURN, type Match } from './match.js';
import { awaitsPerson, playInTurn } from './turns.js';

export const NO_HINTS = 'There are no hints in this game.';

/** One keyboard's place at a match. */
export interface PlayerControls {
  readonly mayMove: boolean;
  /** The name under which their moves are saved, where several people play one game. */
  readonly signature?: string;
  /** `after` is how many moves had been played on this match when the move was chosen. */
  play(move: unknown, after: number, match: Match): Refusal | undefined;
  /** Counts a hint, or refuses it. */
  takeHint(): Refusal | undefined;
  /** What to ask before a move that would spoil something of someone else's. */
  pencilClash?(move: unknown): string | undefined;
}

/** With only one keyboard, every person's seat is played from it. */
export function localControls(match: Match): PlayerControls {
  return {
    get mayMove() {
      return awaitsPerson(match);
    },
    play: (move, after) =>
      awaitsPerson(match) ? playInTurn(match, move, after) : { refused: NOT_YOUR_TURN },
    takeHint: () => (match.mode.allowsHints ? void match.noteHint() : { refused: NO_HINTS }),
  };
}
