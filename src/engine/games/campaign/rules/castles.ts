import { relicOf, type Relic } from '#engine/games/battle/effects/relics.js';
import type { SchoolRule } from '#engine/games/battle/effects/schools.js';
import { CENTRE, SECTIONS } from '#engine/games/battle/grid.js';
import type { Captain, TacticsSetup } from '#engine/games/battle/model.js';
import { MAX_TACTICS_OPPONENTS } from '#engine/games/tactics/stronghold.js';
import { maxBy, sum } from '#engine/util/lists.js';
import type { Run } from '../model.js';
import { battleAt, castleAhead, lordOf } from '../road.js';
import type { Castle } from '../setup.js';

export function effectsAt(run: Run, { rule }: Castle): (SchoolRule | Relic)[] {
  const isAtWork = (relic: Relic): boolean =>
    !relicOf(relic).road && (relicOf(relic).when?.(run.lanterns) ?? true);
  return [...(rule ? [rule] : []), ...run.relics.filter(isAtWork)];
}

/** The battle that the castle ahead would be, as things stand. */
export function battleAhead(run: Run, castle: Castle = castleAhead(run)): TacticsSetup {
  return battleAt(run, castle, effectsAt(run, castle), {
    lanterns: run.lanterns,
    ...(lordOf(castle) && { lord: CENTRE }),
  });
}

export function captainsRaisedBy(run: Run, gain: number): Captain[] {
  return castleAhead(run).captains.map((captain) => ({
    ...captain,
    performance: Math.max(1, captain.performance + gain),
  }));
}

/** Three guards to a captain keep Sensei quick. */
const MOST_IN_A_SECTION = 4;

/** Guards come to the emptiest sections, and go from the fullest, in reading order. */
export function withGuards(opponents: number[], change: number): number[] {
  const step = Math.sign(change);
  const posts = SECTIONS.filter(
    (section) =>
      opponents[section] > 0 &&
      opponents[section] + step >= 1 &&
      opponents[section] + step <= MOST_IN_A_SECTION,
  );
  if (change === 0 || posts.length === 0 || sum(opponents) + step > MAX_TACTICS_OPPONENTS) return opponents;
  const post = maxBy(posts, (section) => -step * opponents[section]);
  return withGuards(opponents.with(post, opponents[post] + step), change - step);
}
