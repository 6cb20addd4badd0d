import type { Belt } from '#engine/belts.js';
import type { EffectName } from '#engine/games/battle/effects/list.js';

// All that sets one belt's road apart from another's.

export interface LegPlan {
  /** For each occupied section. There is one for each ninja, so that nobody is spare. Guards make its odds a slope. */
  opponents: number[];
  roles: number;
  /** The rough par that captains are raised or lowered to, against a team that has grown as most do. */
  par: number;
}

export interface RoadPlan {
  /** The last is the lord's. */
  legs: LegPlan[];
  /** The schools' rules and the roles that are not dealt. */
  leftOut: EffectName[];
}

/** The prize of this leg's castle is a sixth ninja. */
export const RECRUITING_LEG = 1;

const LONG_ROAD = [
  { opponents: [2, 3, 3, 3, 3], roles: 1 },
  { opponents: [2, 3, 3, 3, 3], roles: 2 },
  { opponents: [2, 2, 3, 3, 3, 3], roles: 2 },
  { opponents: [2, 2, 3, 3, 3, 3], roles: 3 },
  { opponents: [2, 3, 3, 3, 3, 3], roles: 2 },
];

function longRoad(extraRoles: number, pars: number[]): RoadPlan {
  return {
    legs: LONG_ROAD.map(({ opponents, roles }, leg) => ({
      opponents,
      roles: roles + extraRoles,
      par: pars[leg],
    })),
    leftOut: [],
  };
}

export const ROAD_PLANS: Record<Belt, RoadPlan> = {
  white: {
    legs: [
      { opponents: [2, 2, 2, 2, 3], roles: 0, par: 2.55 },
      { opponents: [2, 2, 2, 3, 3], roles: 1, par: 2.8 },
      { opponents: [2, 2, 2, 2, 3, 3], roles: 1, par: 3.45 },
    ],
    // White belt has no flanking, so it does without whatever is about that, and without the subtler roles.
    leftOut: ['vigil', 'sentry', 'eclipse', 'gatekeeper', 'warden', 'smith', 'fencer', 'mirror'],
  },
  green: longRoad(0, [2.6, 2.45, 2.75, 2.75, 3.3]),
  brown: longRoad(1, [2.75, 2.6, 2.9, 2.9, 3.6]),
  black: longRoad(1, [2.85, 2.7, 3.1, 3.1, 3.85]),
};
