import { games } from '#engine/games/list.js';
import type { CheckedSave } from '#saves/format.js';

/** Why a saved game cannot be one that a room was playing, if it cannot. A room saves who has each seat. */
export function misfitOf({ save, state }: Pick<CheckedSave, 'save' | 'state'>): string | undefined {
  const { party = [], contest, puzzle } = save;
  if (puzzle) return 'a puzzle, which is for one person';
  if (contest) {
    const isSeated = party.length === 1 && party[0].name === contest.name;
    return isSeated ? undefined : `a board whose one seat is not that of ${contest.name}`;
  }
  // A game from one keyboard has no party until the room has seated it.
  if (party.length === 0) return undefined;
  const { seating } = games[save.game];
  const people = seating.players(state).filter(({ belt }) => !belt).length;
  const fits = people > 0 ? party.length === people : party.length <= seating.playerRange(0)[1];
  return fits ? undefined : 'a game whose seats do not match its players';
}
