import type { Belt } from '../../../belts.js';
import type { Dealer } from '../../../dealer.js';
import { shuffle, type Bounds, type Random } from '../../../luck/random.js';
import type { Art } from '../../battle/effects/arts.js';
import type { Fighter } from '../../battle/fighter.js';
import { enlist } from '../../battle/fighters.js';
import { CENTRE, SECTIONS } from '../../battle/grid.js';
import { CAPTAIN_LIMITS, TEAM_SIZE, type Ninja, type Stronghold } from '../../battle/model.js';
import { drawCaptains } from '../../tactics/beltDeal.js';
import { dealOdds, oddsByPolicy } from '../../tactics/sensei/advice.js';
import { planner } from '../../tactics/sensei/policies.js';
import { CLAN_SIZE } from '../setup.js';
import type { Holder } from './content.js';

export type RoadBelt = Exclude<Belt, 'white'>;

const LEGS = [
  { opponents: [1, 1, 2, 2], days: 1, roles: 1 },
  { opponents: [1, 1, 2, 3], days: 1, roles: 2 },
  { opponents: [1, 1, 1, 2, 2], days: 1, roles: 2 },
  { opponents: [1, 1, 1, 2, 2], days: 1, roles: 3 },
  { opponents: [1, 1, 1, 1, 1, 1, 2, 2], days: 2, roles: 3 },
];
export const LEG_COUNT = LEGS.length;

/** The captains' strength on each leg. A step is 1 performance and 2 ability. */
const STEPS: Record<RoadBelt, number[]> = {
  green: [3, 4, 6, 8, 9],
  brown: [3, 5, 7, 8, 10],
  black: [4, 7, 9, 10, 12],
};
const EXTRA_ROLES: Record<RoadBelt, number> = { green: 0, brown: 1, black: 1 };
const CAPTAINS: Record<keyof Fighter, Bounds> = { performance: [7, 15], ability: [22, 36] };
const LORDS_EXTRA_ABILITY = 6;

/** A castle is redealt until a team that has grown as most do would take it this often. */
const LEAST_ODDS: Record<RoadBelt, number> = { green: 0.8, brown: 0.7, black: 0.6 };
/** And until the planner, with that team, would take it no more often than this. */
const MOST_FOR_PLANNER: Record<RoadBelt, number> = { green: 0.9, brown: 0.6, black: 0.4 };
/** By days, since a castle of two takes far longer to solve. */
const TRIES = [0, 10, 3];

function usualTeam(leg: number): Ninja[] {
  const performances = [12, 15, 17, 20, 23, 19].slice(0, leg < 2 ? CLAN_SIZE : TEAM_SIZE);
  const arts: Art[] = ['iron', 'pincer', 'ambush', 'evade', 'tide', 'shelter'];
  return enlist(
    performances.map((performance, index) => ({
      performance: performance + leg,
      ability: 38 - performance + leg,
      ...(index < 2 + leg && { arts: [arts[index]] }),
    })),
  );
}

function drawStronghold(
  belt: RoadBelt,
  leg: number,
  { name, posts, roles, lord }: Holder,
  random: Random,
): Stronghold {
  const { opponents, days } = LEGS[leg];
  const free = shuffle(
    SECTIONS.filter((section) => !posts.includes(section)),
    random,
  );
  const occupied = [...posts, ...free];
  const counts = shuffle(opponents, random);
  const map = { name, sections: SECTIONS.map((section) => counts[occupied.indexOf(section)] ?? 0) };

  const step = STEPS[belt][leg];
  const raised = ([min, max]: Bounds, gain: number): Bounds => [min + gain, max + gain];
  const bounds = {
    performance: raised(CAPTAINS.performance, step),
    ability: raised(CAPTAINS.ability, 2 * step),
  };
  const dealt = shuffle(roles, random).slice(0, LEGS[leg].roles + EXTRA_ROLES[belt]);
  const captains = drawCaptains(map, bounds, dealt, random, lord && CENTRE);
  if (!lord) return { map, captains, days };

  const seat = map.sections.slice(0, CENTRE).filter(Boolean).length;
  const ability = Math.min(captains[seat].ability + LORDS_EXTRA_ABILITY, CAPTAIN_LIMITS.ability);
  return { map, captains: captains.with(seat, { ...captains[seat], ability, role: lord }), days };
}

/** Castles do not grow with the team that the player builds, or building would be pointless. */
export function dealStronghold(belt: RoadBelt, leg: number, holder: Holder, dealer: Dealer): Stronghold {
  const effects = holder.rule ? [holder.rule] : [];
  return dealer.search({
    label: `castle ${holder.name}`,
    tries: TRIES[LEGS[leg].days],
    draw: (random) => drawStronghold(belt, leg, holder, random),
    miss(stronghold) {
      const setup = { ...stronghold, belt, effects, team: usualTeam(leg) };
      const tooHard = LEAST_ODDS[belt] - dealOdds(setup);
      // Too easy a castle is the lesser evil.
      return tooHard > 0 ? 1 + tooHard : oddsByPolicy(setup, planner) - MOST_FOR_PLANNER[belt];
    },
  });
}
