import { DIE_FACES } from '../../../luck/dice.js';
import { clamp, maxBy, range, sum } from '../../../util/lists.js';
import { memoize } from '../../../util/memoize.js';
import type { Ninja } from '../../battle/model.js';
import { unclaimedSections } from '../../battle/queries.js';
import { fightOdds } from '../../battle/sensei/fight.js';
import { dealOdds } from '../../tactics/sensei/advice.js';
import { tactics } from '../../tactics/tactics.js';
import type { Run, Tile } from '../model.js';
import {
  afterTile,
  battleAhead,
  castleAhead,
  stride,
  takersOf,
  tileAt,
  withAlarm,
  withNinja,
  type Stride,
} from '../road.js';

/** A rough guess at what a tile adds to the odds at each later castle, since its effect stays with the team. */
const LASTING_GAIN = 0.04;
const LASTING_LOSS = -0.015;

export interface Prospect {
  /** The expected change in the odds at the castle ahead. */
  change: number;
  /** The same, with an allowance for later castles. Dice are chosen by this. */
  worth: number;
}

/** A ninja's claim chances summed over the castle ahead: a cheap stand-in for solving it. */
function strengthAhead(run: Run, ninja: Ninja): number {
  const battle = tactics.start(battleAhead(run));
  const sections = unclaimedSections(battle).map((section) => battle.sections[section]);
  return sum(sections.map(({ numOpponents, captain }) => fightOdds(ninja, numOpponents, captain).claims));
}

export function gainFromTile(run: Run, ninja: Ninja, tile: Tile): number {
  return strengthAhead(run, afterTile(ninja, tile)) - strengthAhead(run, ninja);
}

function prospectOfTile(run: Run, tile: Tile, odds: number): Prospect {
  const takers = takersOf(run.team, tile);
  if (takers.length === 0) return { change: 0, worth: 0 };
  const taker = maxBy(takers, (ninja) => gainFromTile(run, ninja, tile));
  const change = dealOdds(battleAhead(withNinja(run, afterTile(taker, tile)))) - odds;
  const laterCastles = run.castles.length - 1 - run.leg;
  return { change, worth: change + laterCastles * (tile.change > 0 ? LASTING_GAIN : LASTING_LOSS) };
}

function total(prospects: Prospect[], weight: number = 1): Prospect {
  return {
    change: weight * sum(prospects.map((prospect) => prospect.change)),
    worth: weight * sum(prospects.map((prospect) => prospect.worth)),
  };
}

/**
 * Judges a stride by the rest of the leg, over all future dice. It is an estimate because each tile and alarm
 * is priced once, against today's team, and the prices are then simply added.
 */
export function roadEstimator(run: Run): (step: Stride) => { gateOdds: number; worth: number } {
  const odds = dealOdds(battleAhead(run));
  const alarmChange = dealOdds(battleAhead(withAlarm(run))) - odds;
  const alarm = { change: alarmChange, worth: alarmChange };
  const faces = range(DIE_FACES).map((index) => index + 1);

  const ofStride = memoize(
    Infinity,
    ({ space, rider }: Stride) => `${space} ${rider}`,
    ({ space, rider, raisesAlarm }): Prospect => {
      const tile = tileAt(run, space);
      if (!tile || space === castleAhead(run).space) return total([]);
      const there = { ...run, space, rider };
      const betterOf = (a: number, b: number): Prospect =>
        maxBy(
          [stride(there, a, b), stride(there, b, a)].map((step) => ofStride(step)),
          ({ worth }) => worth,
        );
      const rolls = faces.flatMap((a) => faces.map((b) => betterOf(a, b)));
      return total([
        prospectOfTile(run, tile, odds),
        total(rolls, 1 / rolls.length),
        ...(raisesAlarm ? [alarm] : []),
      ]);
    },
  );

  return (step) => {
    const { change, worth } = ofStride(step);
    // Only the gate itself is known exactly, so nothing short of it may look certain.
    return { gateOdds: tileAt(run, step.space) ? clamp(odds + change, 0.01, 0.99) : odds, worth };
  };
}
