import type { Belt } from '#engine/belts.js';
import type { Dealer } from '#engine/dealer.js';
import { pick, shuffle, type Bounds, type Random } from '#engine/luck/random.js';
import { range } from '#engine/util/lists.js';
import type { Art } from '../battle/effects/arts.js';
import { EFFECTS, roleOf, type EffectName } from '../battle/effects/list.js';
import type { Role } from '../battle/effects/roles.js';
import type { Fighter } from '../battle/fighter.js';
import { SECTIONS } from '../battle/grid.js';
import {
  MAX_DAYS,
  TEAM_SIZE,
  type Captain,
  type GameMap,
  type Ninja,
  type TacticsSetup,
} from '../battle/model.js';
import { occupiedCount } from '../battle/queries.js';
import { drawTeam, type TacticsOptions } from './deal.js';
import { dealOdds, oddsByPolicy } from './sensei/advice.js';
import { greedy, planner, type Policy } from './sensei/policies.js';
import { checkStronghold, facingGates } from './stronghold.js';

interface BeltPlan {
  opponents: number[];
  days: number;
  roles: number;
  arts: number;
  captains: Record<keyof Fighter, Bounds>;
  /** A deal is kept only if this way of playing wins so much less often than best play. */
  lags: [Policy, number];
}

const PLANS: Record<Exclude<Belt, 'white'>, BeltPlan> = {
  green: {
    opponents: [1, 1, 2, 2, 3],
    days: 1,
    roles: 2,
    arts: 2,
    captains: { performance: [7, 17], ability: [20, 39] },
    lags: [greedy, 0.2],
  },
  brown: {
    opponents: [1, 1, 1, 1, 2, 2],
    days: 1,
    roles: 4,
    arts: 4,
    captains: { performance: [8, 18], ability: [22, 41] },
    lags: [greedy, 0.4],
  },
  black: {
    opponents: [1, 1, 1, 1, 2, 2, 2, 2, 3],
    days: 2,
    roles: 6,
    arts: 5,
    captains: { performance: [9, 19], ability: [24, 43] },
    lags: [planner, 0.5],
  },
};

const DEALT_ROLES: Role[] = ['archer', 'drummer', 'monk', 'gatekeeper', 'swift', 'armoured'];
const DEALT_ARTS: Art[] = ['ambush', 'evade', 'iron', 'stealth', 'shuriken', 'pincer', 'ghost'];

export const TACTICS_EFFECTS: EffectName[] = ['flanking', ...DEALT_ROLES, ...DEALT_ARTS];

const LEAST_ODDS = 0.85;
/** Striking first is by far the strongest role. */
const SWIFT_HANDICAP = 3;
/** The player's own map or fighters may allow no good deal at all, so the search for one is kept short. */
const TRIES = { free: 200, constrained: 24 };

function scatter(opponents: number[], random: Random): number[] {
  return shuffle(
    SECTIONS.map((index) => opponents[index] ?? 0),
    random,
  );
}

/** A role that touches no other section's fight would be only a label. */
function suits(role: Role, post: number, map: GameMap): boolean {
  return roleOf(role)
    .reach(post)
    .some((section) => map.sections[section] > 0);
}

/** Draws a captain for each occupied section, and hands out those of `roles` that it can place, none to `reserved`. */
export function drawCaptains(
  map: GameMap,
  bounds: BeltPlan['captains'],
  roles: Role[],
  random: Random,
  reserved?: number,
): Captain[] {
  const posts = SECTIONS.filter((section) => map.sections[section] > 0);
  let captains = posts.map((): Captain => ({
    performance: random.int(...bounds.performance),
    ability: random.int(...bounds.ability),
  }));
  for (const role of roles) {
    const given = (index: number): Captain[] => {
      const { performance, ability } = captains[index];
      return captains.with(index, {
        performance: performance - (role === 'swift' ? SWIFT_HANDICAP : 0),
        ability,
        role,
      });
    };
    const free = range(posts.length).filter(
      (index) =>
        !captains[index].role &&
        posts[index] !== reserved &&
        suits(role, posts[index], map) &&
        !facingGates(map, given(index)),
    );
    if (free.length > 0) captains = given(pick(free, random));
  }
  return captains;
}

/** Ghost is dealt only where there is something to slip past. */
function drawArtists(count: number, captains: Captain[], random: Random): Ninja[] {
  const isOfUse = (art: Art): boolean =>
    EFFECTS[art].cancels?.some((name) => captains.some(({ role }) => role === name)) ?? true;
  const arts = shuffle(DEALT_ARTS.filter(isOfUse), random).slice(0, count);
  const places = shuffle(range(TEAM_SIZE), random);
  return drawTeam(random).map((ninja, index) =>
    places[index] < arts.length ? { ...ninja, arts: [arts[places[index]]] } : ninja,
  );
}

/** One day for a map that six moves can take, if the belt has only one. */
function daysFor({ belt, map, days }: BeltOptions): number {
  return days ?? (map && occupiedCount(map) > TEAM_SIZE ? MAX_DAYS : PLANS[belt].days);
}

type BeltOptions = TacticsOptions & { belt: keyof typeof PLANS };

export function checkBeltOptions(options: BeltOptions): void {
  const { belt, map, captains } = options;
  const sections = SECTIONS.map((index) => PLANS[belt].opponents[index] ?? 0);
  // Where the sections are yet to be placed, only the number of captains can be wrong.
  checkStronghold({
    map: map ?? { name: `With no map given, ${belt} belt`, sections },
    days: daysFor(options),
    team: options.team,
    captains: map ? captains : captains?.map((captain) => ({ ...captain, role: undefined })),
  });
}

export function dealBelt(options: BeltOptions, dealer: Dealer): TacticsSetup {
  checkBeltOptions(options);
  const { belt } = options;
  const plan = PLANS[belt];
  const name = pick(dealer.asset('strongholds.txt'), dealer.random('name'));
  const draw = (random: Random): TacticsSetup => {
    const map = options.map ?? { name, sections: scatter(plan.opponents, random) };
    // Black may have a role twice. Below it, each is new to the deal.
    const deck = belt === 'black' ? [...DEALT_ROLES, ...DEALT_ROLES] : DEALT_ROLES;
    const captains =
      options.captains ??
      drawCaptains(map, plan.captains, shuffle(deck, random).slice(0, plan.roles), random);
    return {
      belt,
      map,
      days: daysFor(options),
      team: options.team ?? drawArtists(plan.arts, captains, random),
      captains,
    };
  };

  const [policy, lag] = plan.lags;
  const miss = (setup: TacticsSetup): number => {
    if (facingGates(setup.map, setup.captains)) return Infinity;
    // A policy is far quicker to solve than best play, and often settles the matter.
    const lazy = oddsByPolicy(setup, policy);
    if (lazy + lag > 1) return lazy + lag - 1;
    return Math.max(LEAST_ODDS, lazy + lag) - dealOdds(setup);
  };
  const given = [options.map, options.team, options.captains].filter(Boolean).length;
  const setup =
    given === 3
      ? draw(dealer.random('deal'))
      : dealer.search({ label: belt, tries: given > 0 ? TRIES.constrained : TRIES.free, draw, miss });
  checkStronghold(setup);
  return setup;
}
