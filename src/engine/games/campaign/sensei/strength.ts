import { blowOnNinja, exchangeWith } from '#engine/games/battle/duel.js';
import { MAX_DRAWN_SCORE } from '#engine/games/battle/fighter.js';
import { formatFighters } from '#engine/games/battle/fighters.js';
import { NEIGHBOURS } from '#engine/games/battle/grid.js';
import type { Battle, Ninja, TacticsSetup } from '#engine/games/battle/model.js';
import { unclaimedSections, withOthersHeld } from '#engine/games/battle/queries.js';
import { felledBy, termsOf } from '#engine/games/battle/terms.js';
import { startTactics } from '#engine/games/tactics/stronghold.js';
import { sum } from '#engine/util/lists.js';
import { memoize } from '#engine/util/memoize.js';

// A rough, smooth measure of a team against the castles to come. Exact odds will not do for that: there are too
// many castles to solve, and odds near 100% say nothing of what a team has in hand.

/** The ability in hand that makes a fight about three times as likely to be won as lost. */
const MARGIN = 6;
const AVERAGE_SCORE = (MAX_DRAWN_SCORE + 1) / 2;
/** Most fights come after some neighbours have fallen. */
const EARLY_SHARE = 0.4;
/** What a felled guard is worth to the team, as ability. */
const GUARDS_WORTH = 5;

function ease(battle: Battle, section: number): number {
  const terms = termsOf(battle, { ninja: 1, section });
  const { ninja, captain, guards, changes } = terms;
  if (!captain || changes.shut > 0) return 0;
  const { firstBlow, laterBlows, isStruckFirst } = exchangeWith(terms, true);
  const fromCaptain = Math.max(0, (captain.ability - firstBlow) / laterBlows + 0.5) + Number(isStruckFirst);
  const fromGuards = guards * Math.max(0.1, AVERAGE_SCORE / ninja.performance - 0.35);
  const blows = Math.max(fromCaptain + fromGuards, Number.EPSILON);
  const damage =
    fromCaptain * blowOnNinja(terms, captain.performance) + fromGuards * blowOnNinja(terms, AVERAGE_SCORE);
  const felled = sum(NEIGHBOURS[section].map((next) => felledBy(changes.splash, battle.map.sections[next])));
  const inHand = ninja.ability - damage * Math.max(0, 1 - changes.dodges / blows) + felled * GUARDS_WORTH;
  return 1 / (1 + Math.exp(-inHand / MARGIN));
}

/** From 0 to 1: how easy a team of one finds each of a castle's sections, taken first and taken last. */
const easesAt = memoize(
  4096,
  (setup: TacticsSetup) =>
    `${setup.map.sections} ${setup.effects} ${formatFighters(setup.team)} ${formatFighters(setup.captains)}`,
  (setup): number[] => {
    const first = startTactics(setup);
    const sections = unclaimedSections(first);
    return sections.map(
      (section) =>
        EARLY_SHARE * ease(first, section) +
        (1 - EARLY_SHARE) * ease(withOthersHeld(first, section), section),
    );
  },
);

function easesOf(setup: TacticsSetup, ninja: Ninja): number[] {
  return easesAt({ ...setup, team: [{ ...ninja, id: 1 }] });
}

/** The sections left open if every move went where it is easiest. It is smooth, and so only runs in step with par. */
export function roughPar(setup: TacticsSetup): number {
  const count = setup.captains.length;
  const moves = setup.team.flatMap((ninja) => Array<number[]>(setup.days).fill(easesOf(setup, ninja)));
  // The most ease that the moves so far can have, for each set of sections that they go to.
  const best = new Float64Array(1 << count);
  for (const eases of moves) {
    for (let taken = best.length - 1; taken > 0; taken--) {
      for (let section = 0; section < count; section++) {
        if (taken & (1 << section))
          best[taken] = Math.max(best[taken], best[taken ^ (1 << section)] + eases[section]);
      }
    }
  }
  return count - best[best.length - 1];
}
