import type { Belt } from '#engine/belts.js';
import type { Art } from '#engine/games/battle/effects/arts.js';
import type { Fighter } from '#engine/games/battle/fighter.js';
import { enlist } from '#engine/games/battle/fighters.js';
import { CENTRE, SECTIONS } from '#engine/games/battle/grid.js';
import {
  CAPTAIN_LIMITS,
  TEAM_SIZE,
  type Captain,
  type Ninja,
  type Stronghold,
} from '#engine/games/battle/model.js';
import { drawCaptains } from '#engine/games/tactics/beltDeal.js';
import { shuffle, type Bounds, type Random } from '#engine/luck/random.js';
import { clamp } from '#engine/util/lists.js';
import { withGuards } from '../rules/castles.js';
import { roughPar } from '../sensei/strength.js';
import { CLAN_SIZE, type PrizeKind } from '../setup.js';
import { RECRUITING_LEG, ROAD_PLANS } from './belts.js';
import type { Holder } from './content.js';
import type { Hardships } from './hardships.js';

/** Where the search for the captains' level begins, and what each leg adds to that. */
const LEVEL = { first: 6, perLeg: 2 };
/** In rough par. The castle that has the relic is the harder of its fork. */
const PRIZES_PRICE: Record<PrizeKind, number> = { relic: 0.1, art: -0.1, recruit: 0 };
/** A level is 1 ability and half a point of performance. It is worth about this much rough par at each section. */
const LEVELS_WORTH = 0.024;

const CAPTAINS: Record<keyof Fighter, Bounds> = { performance: [7, 15], ability: [25, 33] };
const LORDS_EXTRA_ABILITY = 2;

function usualTeam(leg: number): Ninja[] {
  const performances = [12, 15, 17, 20, 23, 19].slice(0, leg <= RECRUITING_LEG ? CLAN_SIZE : TEAM_SIZE);
  const arts: Art[] = ['iron', 'pincer', 'ambush', 'evade', 'tide', 'shelter'];
  return enlist(
    performances.map((performance, index) => ({
      performance: performance + leg,
      ability: 38 - performance + leg,
      ...(index < 2 + leg && { arts: [arts[index]] }),
    })),
  );
}

function raised(captains: Captain[], level: number): Captain[] {
  return captains.map((captain) => ({
    ...captain,
    performance: clamp(captain.performance + Math.round(level / 2), 1, CAPTAIN_LIMITS.performance),
    ability: clamp(captain.ability + level, 1, CAPTAIN_LIMITS.ability),
  }));
}

/** Those who hit hardest last least, so that each captain has his own kind of match. */
function balanced(captain: Captain): Captain {
  const [least, most] = CAPTAINS.performance;
  return {
    ...captain,
    ability: captain.ability + Math.round(1.5 * ((least + most) / 2 - captain.performance)),
  };
}

interface Order {
  belt: Belt;
  leg: number;
  holder: Holder;
  prize?: PrizeKind;
  hardships: Hardships;
}

/** Nothing is solved, so a run begins at once. Castles do not grow with the player's team, or building it would be pointless. */
export function dealStronghold({ belt, leg, holder, prize, hardships }: Order, random: Random): Stronghold {
  const { name, posts, roles, lord, rule } = holder;
  const plan = ROAD_PLANS[belt].legs[leg];
  const days = 1;
  const occupied = [
    ...posts,
    ...shuffle(
      SECTIONS.filter((section) => !posts.includes(section)),
      random,
    ),
  ];
  const counts = shuffle(plan.opponents, random);
  const map = { name, sections: SECTIONS.map((section) => counts[occupied.indexOf(section)] ?? 0) };

  const usualRoles = plan.roles;
  const dealt = shuffle(roles, random).slice(0, usualRoles + hardships.roles);
  const seat = lord && map.sections.slice(0, CENTRE).filter(Boolean).length;
  const drawn = drawCaptains(map, CAPTAINS, dealt, random, lord && CENTRE)
    .map(balanced)
    .map((captain, index) =>
      index === seat ? { ...captain, ability: captain.ability + LORDS_EXTRA_ABILITY, role: lord } : captain,
    );

  // A dan's hardships come on top, so the captains are matched without them.
  const usual = drawn.map((captain) => ({
    ...captain,
    role: captain.role && dealt.lastIndexOf(captain.role) >= usualRoles ? undefined : captain.role,
  }));
  const target = plan.par + (prize ? PRIZES_PRICE[prize] : 0);
  const setup = { map, days, belt, effects: rule ? [rule] : [], team: usualTeam(leg) };
  const corrected = (level: number): number =>
    level +
    Math.round(
      (target - roughPar({ ...setup, captains: raised(usual, level) })) / (LEVELS_WORTH * drawn.length),
    );
  const captains = raised(drawn, corrected(corrected(LEVEL.first + LEVEL.perLeg * leg))).map(
    (captain, index) => ({
      ...captain,
      ability: Math.min(
        CAPTAIN_LIMITS.ability,
        captain.ability + hardships.captainAbility + (index === seat ? hardships.lordAbility : 0),
      ),
    }),
  );
  return { map: { name, sections: withGuards(map.sections, hardships.guards) }, captains, days };
}
