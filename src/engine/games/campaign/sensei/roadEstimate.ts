import { sum } from '#engine/util/lists.js';
import { memoize } from '#engine/util/memoize.js';
import { evolveRun, onTile } from '../evolve.js';
import type { Run } from '../model.js';
import { gateOf, tileAt } from '../road.js';
import { ALL_ROLLS, stride, type Stride } from '../rules/dice.js';
import { raiseAlarm, reachTile, relicsAtGate } from '../rules/walk.js';
import type { Tile } from '../setup.js';
import { afterChoosing, roughLanterns, settledRun } from './outlook.js';

/** What a space gained by the rider costs, as a share of an alarm. */
const ALARMS_PER_SPACE = 0.12;

/**
 * Gives what the rest of a leg is worth from any point of it, in lanterns, over all the dice to come. It is an estimate
 * because each tile and alarm is priced once, against today's team, and the prices are then simply added.
 */
export function restOfLeg(run: Run): (there: Run) => number {
  const now = roughLanterns(run);
  const changeTo = (after: Run): number => roughLanterns(after) - now;
  const alarm = changeTo(raiseAlarm(run).reduce(evolveRun, run));

  const priceOf = (tile: Tile): number => {
    const there = onTile(run, tile, reachTile(run, tile, ''));
    if (there.step.phase !== 'crossroads') return changeTo(settledRun(there));
    return Math.max(
      ...there.step.offers.map(
        ({ boon }, option) =>
          changeTo(afterChoosing(there, option)) + alarm * (boon.rider ?? 0) * ALARMS_PER_SPACE,
      ),
    );
  };
  const priceAt = memoize(Infinity, ({ space }: Tile) => String(space), priceOf);

  const ofRolling = (there: Run): number =>
    sum(ALL_ROLLS.map(([a, b]) => Math.max(ofStride(stride(there, a, b)), ofStride(stride(there, b, a))))) /
    ALL_ROLLS.length;
  const ofStride = memoize(
    Infinity,
    ({ space, rider, isExact }: Stride) => `${space} ${rider} ${isExact}`,
    (step): number => {
      const { space, rider, raisesAlarm } = step;
      const tile = tileAt(run, space);
      if (!tile) return sum(relicsAtGate(run, step).map((event) => changeTo(evolveRun(run, event))));
      return priceAt(tile) + ofRolling({ ...run, space, rider }) + (raisesAlarm ? alarm : 0);
    },
  );
  return (there) => (there.space < gateOf(run) ? ofRolling(there) : 0);
}
