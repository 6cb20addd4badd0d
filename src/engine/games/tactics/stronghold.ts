import { InputError } from '#engine/util/errors.js';
import { sum } from '#engine/util/lists.js';
import { NEIGHBOURS, sectionName, SECTIONS } from '../battle/grid.js';
import {
  TEAM_SIZE,
  type Battle,
  type Captain,
  type GameMap,
  type Ninja,
  type Section,
  type TacticsSetup,
} from '../battle/model.js';
import { occupiedCount } from '../battle/queries.js';

export const MAX_TACTICS_OPPONENTS = 18;

interface Plan {
  map: GameMap;
  days: number;
  captains?: Captain[];
  team?: Ninja[];
}

export function movesIn({ days, team }: Plan): number {
  return days * (team?.length ?? TEAM_SIZE);
}

export function postCaptains(map: GameMap, captains: Captain[]): Section[] {
  const unposted = [...captains];
  return map.sections.map((numOpponents) =>
    numOpponents > 0
      ? { playerOwns: false, numOpponents, captain: unposted.shift() }
      : { playerOwns: true, numOpponents },
  );
}

/** Two neighbours that would each keep the other shut. */
export function facingGates(map: GameMap, captains: Captain[]): number[] | undefined {
  const sections = postCaptains(map, captains);
  const gates = SECTIONS.filter((section) => sections[section].captain?.role === 'gatekeeper');
  return gates.flatMap((gate) =>
    gates.filter((other) => NEIGHBOURS[gate].includes(other)).map((other) => [gate, other]),
  )[0];
}

/** Why Tactics cannot be played this way, if it cannot. */
export function strongholdProblem(plan: Plan): string | undefined {
  const { map, captains } = plan;
  const total = sum(map.sections);
  const occupied = occupiedCount(map);
  const moves = movesIn(plan);
  if (total === 0) return `${map.name} holds no opponent, and Tactics needs at least one.`;
  if (total > MAX_TACTICS_OPPONENTS) {
    return `${map.name} holds ${total} opponents, and Tactics allows at most ${MAX_TACTICS_OPPONENTS}.`;
  }
  if (occupied > moves)
    return `${map.name} has ${occupied} occupied sections, but there ${moves === 1 ? 'is only 1 move' : `are only ${moves} moves`}.`;
  if (captains && captains.length !== occupied) {
    return `${map.name} needs one captain for each occupied section: ${occupied}, not ${captains.length}.`;
  }
  const gates = captains && facingGates(map, captains);
  return (
    gates && `Two gatekeepers may not be neighbours, as those at ${gates.map(sectionName).join(' and ')} are.`
  );
}

export function checkStronghold(plan: Plan): void {
  const problem = strongholdProblem(plan);
  if (problem) throw new InputError(problem);
}

export function startTactics({
  map,
  team,
  captains,
  days,
  belt = 'white',
  effects = [],
  about,
  stakes,
}: TacticsSetup): Battle {
  return {
    rules: ['freeOrder'],
    effects: belt === 'white' ? effects : ['flanking', ...effects],
    belt,
    about,
    ...(stakes && { stakes }),
    map,
    originalTeam: team,
    team,
    sections: postCaptains(map, captains),
    day: 0,
    days,
    sent: [],
  };
}
