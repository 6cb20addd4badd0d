import { InputError } from '../../util/errors.js';
import { sum } from '../../util/lists.js';
import type { Fighter } from '../battle/duel.js';
import { TEAM_SIZE, type Battle, type GameMap, type TacticsSetup } from '../battle/model.js';
import { occupiedCount } from '../battle/queries.js';

const MAX_TACTICS_OPPONENTS = 18;

interface Plan {
  map: GameMap;
  days: number;
  captains?: Fighter[];
}

/** Why Tactics cannot be played this way, if it cannot. */
export function strongholdProblem({ map, days, captains }: Plan): string | undefined {
  const total = sum(map.sections);
  const occupied = occupiedCount(map);
  const moves = days * TEAM_SIZE;
  if (total === 0) return `${map.name} holds no opponent, and Tactics needs at least one.`;
  if (total > MAX_TACTICS_OPPONENTS) {
    return `${map.name} holds ${total} opponents, and Tactics allows at most ${MAX_TACTICS_OPPONENTS}.`;
  }
  if (occupied > moves)
    return `${map.name} has ${occupied} occupied sections, but there are only ${moves} moves.`;
  if (captains && captains.length !== occupied) {
    return `${map.name} needs one captain for each occupied section: ${occupied}, not ${captains.length}.`;
  }
  return undefined;
}

export function checkStronghold(plan: Plan): void {
  const problem = strongholdProblem(plan);
  if (problem) throw new InputError(problem);
}

export function startTactics({ map, team, captains, days }: TacticsSetup): Battle {
  const unposted = [...captains];
  const sections = map.sections.map((numOpponents) =>
    numOpponents > 0
      ? { playerOwns: false, numOpponents, captain: unposted.shift() }
      : { playerOwns: true, numOpponents },
  );
  return { rules: ['freeOrder'], map, originalTeam: team, team, sections, day: 0, days, sent: [] };
}
