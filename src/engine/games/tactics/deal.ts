import type { Dealer } from '../../game.js';
import type { Bounds, Random } from '../../luck/random.js';
import { range } from '../../util/lists.js';
import type { Fighter } from '../battle/duel.js';
import { enlist } from '../battle/fighters.js';
import type { GameMap, Ninja, TacticsSetup } from '../battle/model.js';
import { occupiedCount } from '../battle/queries.js';
import { checkStronghold } from './stronghold.js';

// The daily must never change and draws from these too. To rebalance Tactics, first give it its own copy.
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

export interface TacticsOptions {
  map: GameMap;
  days: number;
  team?: Ninja[];
  captains?: Fighter[];
}

export function drawTeam(random: Random): Ninja[] {
  const performances = PERFORMANCE_BANDS.map((band) => random.int(...band));
  return enlist(performances.map((performance) => ({ performance, ability: SCORE_TOTAL - performance })));
}

/** Draws whatever `options` leaves open. */
export function drawSetup({ map, days, team, captains }: TacticsOptions, random: Random): TacticsSetup {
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

interface Redeal {
  label: string;
  /** A count, never a time, so that every machine ends on the same deal. */
  tries: number;
  odds: Bounds;
  draw(random: Random): TacticsSetup;
}

/** The first candidate whose best-play odds lie within `odds`, or else the one that came closest. */
export function redeal(dealer: Dealer, { label, tries, odds: [min, max], draw }: Redeal): TacticsSetup {
  const candidate = (number: number): { setup: TacticsSetup; miss: number } => {
    const setup = draw(dealer.random(`${label} ${number}`));
    const odds = dealer.odds(setup);
    return { setup, miss: Math.max(min - odds, odds - max, 0) };
  };
  let closest = candidate(1);
  for (let number = 2; number <= tries && closest.miss > 0; number++) {
    const next = candidate(number);
    if (next.miss < closest.miss) closest = next;
  }
  return closest.setup;
}

export function dealTactics(options: TacticsOptions, dealer: Dealer): TacticsSetup {
  checkStronghold(options);
  return redeal(dealer, {
    label: 'deal',
    tries: 8,
    odds: [0.5, 1],
    draw: (random) => drawSetup(options, random),
  });
}
