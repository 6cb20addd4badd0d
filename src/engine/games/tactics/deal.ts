import type { Dealer } from '#engine/dealer.js';
import type { Bounds, Random } from '#engine/luck/random.js';
import { range } from '#engine/util/lists.js';
import type { Fighter } from '../battle/fighter.js';
import { enlist } from '../battle/fighters.js';
import type { Ninja, TacticsSetup } from '../battle/model.js';
import { occupiedCount } from '../battle/queries.js';
import { dealOdds } from './sensei/advice.js';
import { checkStronghold } from './stronghold.js';

// Frozen: white belt and the daily deal the same games for ever.
const PERFORMANCE_BANDS: Bounds[] = [
  [8, 10],
  [11, 13],
  [14, 16],
  [17, 19],
  [20, 22],
  [23, 25],
];
const SCORE_TOTAL = 36;
const CAPTAIN_PERFORMANCE: Bounds = [5, 15];
const CAPTAIN_ABILITY: Bounds = [16, 35];

/** White belt needs its map. Above that, whatever is left out is dealt. */
export interface TacticsOptions extends Partial<TacticsSetup> {
  daily?: string;
  /** Whether the rest came from a castle file, and so is played again as it is. */
  isCastle?: boolean;
}

type WhiteOptions = TacticsOptions & Pick<TacticsSetup, 'map' | 'days'>;

export function drawTeam(random: Random): Ninja[] {
  const performances = PERFORMANCE_BANDS.map((band) => random.int(...band));
  return enlist(performances.map((performance) => ({ performance, ability: SCORE_TOTAL - performance })));
}

/** Draws whatever `options` leaves open. */
export function drawSetup({ map, days, team, captains }: WhiteOptions, random: Random): TacticsSetup {
  const drawCaptain = (): Fighter => ({
    performance: random.int(...CAPTAIN_PERFORMANCE),
    ability: random.int(...CAPTAIN_ABILITY),
  });
  return {
    map,
    days,
    team: team ?? drawTeam(random),
    captains: captains ?? range(occupiedCount(map)).map(drawCaptain),
  };
}

/** How far best play's odds lie outside these bounds. */
export function oddsOutside(min: number, max: number): (setup: TacticsSetup) => number {
  return (setup) => Math.max(min - dealOdds(setup), dealOdds(setup) - max);
}

export function dealWhite(options: WhiteOptions, dealer: Dealer): TacticsSetup {
  checkStronghold(options);
  const draw = (random: Random): TacticsSetup => drawSetup(options, random);
  return dealer.search({ label: 'deal', tries: 8, draw, miss: oddsOutside(0.5, 1) });
}
