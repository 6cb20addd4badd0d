import { MAX_PLAYERS, playersOf, roomForPeople } from '#engine/players.js';
import type { Seating } from '#engine/seating.js';
import type { GameTypes } from '#engine/types.js';
import type { Trail } from './model.js';

type WalkTypes = GameTypes & { state: Trail };

/** A seat for each player, in turn. One who has been removed leaves when their turn comes. */
export function seatEach<T extends WalkTypes>(
  fewest: number,
  botMove: Seating<T>['botMove'],
  winners: (state: T['state']) => number[],
): Seating<T> {
  return {
    about: 'Each player has a seat.',
    mostRivals: MAX_PLAYERS - 1,
    playerRange: (rivals) => roomForPeople(fewest, rivals),
    players: playersOf,
    ownerOf: (_move, { state }) => state.seat,
    ninjasFor: () => [],
    winners: ({ state }) => winners(state),
    standIn: { belt: 'brown', isHint: false },
    botMove,
  };
}
