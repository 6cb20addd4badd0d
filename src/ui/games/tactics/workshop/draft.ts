import { enlist, parseCaptains, parseNinjas } from '#engine/games/battle/fighters.js';
import {
  MAX_DAYS,
  type Blueprint,
  type Captain,
  type GameMap,
  type Ninja,
  type TacticsSetup,
} from '#engine/games/battle/model.js';
import { postCaptains } from '#engine/games/tactics/stronghold.js';

/** A castle being made. What is hidden is kept, such as the captain of a section emptied by mistake. */
export interface Draft extends Pick<Blueprint, 'belt' | 'days' | 'about'> {
  name: string;
  opponents: number[];
  /** By section. */
  captains: Captain[];
  ninjas: Ninja[];
  /** How many of them are in the team. With none, it is dealt. */
  teamSize: number;
}

const CAPTAIN: Captain = { performance: 12, ability: 30 };
const USUAL_TEAM = enlist(parseNinjas('9/27,12/24,15/21,18/18,21/15,24/12'));

export const FIRST_CASTLE: Blueprint = {
  map: { name: 'New castle', sections: [1, 1, 0, 0, 2, 0, 0, 0, 0] },
  captains: parseCaptains('12/30+archer,14/36,9/26'),
  team: enlist(parseNinjas('10/26,15/21,21/15')),
  belt: 'green',
  days: 1,
};

export function draftOf(source: Blueprint | GameMap): Draft {
  const { map, captains, team, ...rest }: Blueprint =
    'map' in source ? source : { map: source, captains: [], belt: 'white', days: MAX_DAYS };
  return {
    ...rest,
    name: map.name,
    opponents: map.sections,
    captains: postCaptains(map, captains).map(({ captain }) => captain ?? CAPTAIN),
    ninjas: USUAL_TEAM.map((ninja, index) => team?.at(index) ?? ninja),
    teamSize: team?.length ?? 0,
  };
}

export function castleOf({ name, opponents, captains, ninjas, teamSize, ...rest }: Draft): Blueprint {
  return {
    ...rest,
    map: { name, sections: opponents },
    captains: captains.filter((_, section) => opponents[section] > 0),
    team: teamSize > 0 ? ninjas.slice(0, teamSize) : undefined,
  };
}

/** Where the team is to be dealt, a usual one stands in for it. */
export function trialOf(draft: Draft): TacticsSetup {
  const castle = castleOf(draft);
  return { ...castle, team: castle.team ?? USUAL_TEAM };
}
