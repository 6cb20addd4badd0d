import { maxBy, sum } from '../../../util/lists.js';
import { memoize } from '../../../util/memoize.js';
import { evolveRun, onTile } from '../evolve.js';
import type { Run } from '../model.js';
import { isGoodTile, tileAt } from '../road.js';
import { allRolls, stride, type Stride } from '../rules/dice.js';
import { raiseAlarm, reachTile, relicsAtGate } from '../rules/walk.js';
import type { Tile } from '../setup.js';
import { afterChoosing, outlookOf, settledRun, type Outlook } from './outlook.js';

/** Where only the castle ahead is weighed, a rough guess at what a tile adds to the odds at each later castle. */
const LASTING_GAIN = 0.04;
const LASTING_LOSS = -0.015;
/** What a space gained by the rider costs, as a share of an alarm. */
const ALARMS_PER_SPACE = 0.12;

function total(changes: Outlook[], weight: number = 1): Outlook {
  return {
    chance: weight * sum(changes.map(({ chance }) => chance)),
    worth: weight * sum(changes.map(({ worth }) => worth)),
  };
}

function best(changes: Outlook[]): Outlook {
  return maxBy(changes, ({ worth }) => worth);
}

export interface RoadEstimator {
  ofStride(step: Stride): Outlook;
  /** Of the rest of the leg from here, before the dice are rolled. */
  ofRolling(there: Run): Outlook;
}

/**
 * Judges the rest of the leg over all future dice, as a change from the outlook now. It is an estimate because
 * each tile and alarm is priced once, against today's team, and the prices are then simply added.
 */
export function roadEstimator(run: Run, judge: (run: Run) => Outlook = outlookOf): RoadEstimator {
  const now = judge(run);
  const changeTo = (after: Run): Outlook => total([judge(after), total([now], -1)]);
  const alarm = changeTo(raiseAlarm(run).reduce(evolveRun, run));

  const priceOf = (tile: Tile): Outlook => {
    const there = onTile(run, tile, reachTile(run, tile, ''));
    if (there.step.phase === 'crossroads') {
      const outcomes = there.step.offers.map(({ boon }, option) => ({
        after: afterChoosing(there, option),
        delay: boon.rider ?? 0,
      }));
      return best(
        outcomes.map(({ after, delay }) =>
          total([changeTo(after), total([alarm], delay * ALARMS_PER_SPACE)]),
        ),
      );
    }
    const after = settledRun(there);
    if (after === there && !('boon' in tile)) return total([]);
    const allowance =
      run.rules.weighsWholeRun || 'art' in tile ? 0 : isGoodTile(tile) ? LASTING_GAIN : LASTING_LOSS;
    return total([changeTo(after), { chance: 0, worth: (run.forks.length - 1 - run.leg) * allowance }]);
  };
  const priceAt = memoize(Infinity, ({ space }: Tile) => String(space), priceOf);

  const ofRolling = (there: Run): Outlook => {
    const rolls = allRolls(run).map(([a, b]) =>
      best([ofStride(stride(there, a, b)), ofStride(stride(there, b, a))]),
    );
    return total(rolls, 1 / rolls.length);
  };
  const ofStride = memoize(
    Infinity,
    ({ space, rider, isExact }: Stride) => `${space} ${rider} ${isExact}`,
    (step): Outlook => {
      const { space, rider, raisesAlarm } = step;
      const tile = tileAt(run, space);
      return tile
        ? total([priceAt(tile), ofRolling({ ...run, space, rider }), ...(raisesAlarm ? [alarm] : [])])
        : total(relicsAtGate(run, step).map((event) => changeTo(evolveRun(run, event))));
    },
  );
  return { ofStride, ofRolling };
}

/** What it costs to let the rider gain so many spaces. */
export function costOfDelay(run: Run, spaces: number): number {
  return spaces === 0
    ? 0
    : spaces *
        ALARMS_PER_SPACE *
        (outlookOf(run).worth - outlookOf(raiseAlarm(run).reduce(evolveRun, run)).worth);
}
