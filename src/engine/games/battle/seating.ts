import type { Seating } from '../../seating.js';
import type { GameTypes } from '../../types.js';
import { range } from '../../util/lists.js';
import { TEAM_SIZE, type BattleMove } from './model.js';

/** The ninjas are dealt round the table, and anyone may end the day. */
export function battleShare(move: BattleMove): number | undefined {
  return move.type === 'send' ? move.ninja - 1 : undefined;
}

/** One team for several people. `shareOf` gives a move's number in the round of the table, unless it is anyone's. */
export function sharedTeam<T extends GameTypes>(
  shareOf: (move: T['move'], earlier: T['move'][]) => number | undefined,
): Seating<T> {
  return {
    about: 'The six ninjas are shared out.',
    mostRivals: 0,
    room: () => [1, TEAM_SIZE],
    players: () => [],
    ownerOf(move, { earlier, present }) {
      const share = shareOf(move, earlier);
      return share === undefined ? undefined : present[share % present.length];
    },
    ninjasFor: (people) =>
      range(people).map((place) =>
        range(TEAM_SIZE).flatMap((index) => (index % people === place ? index + 1 : [])),
      ),
    pointsOutOfTurn: true,
    standIn: { belt: 'black', isHint: true },
    botMove: () => undefined,
  };
}
