import type { Refusal } from '../../engine/game.js';
import type { Match } from './match.js';

export const NOT_YOUR_TURN = 'It is not your turn.';

/** One keyboard's place at a match. */
export interface Chair {
  readonly mayMove: boolean;
  /** `after` is how many moves had been played when this one was chosen. */
  play(move: unknown, after: number): Refusal | undefined;
}

/** With only one keyboard, every person's seat is played from it. */
export function onlyChair(match: Match): Chair {
  return {
    get mayMove() {
      return match.personToMove !== undefined;
    },
    play: (move, after) =>
      match.personToMove === undefined
        ? { refused: NOT_YOUR_TURN }
        : match.play(move, match.personToMove, after),
  };
}
