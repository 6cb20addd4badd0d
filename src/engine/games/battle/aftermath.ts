import { TERMS, type Changes } from './effects/effect.js';
import type { Battle, Send } from './model.js';
import { unclaimedSections } from './queries.js';
import { afterSuccess } from './rules.js';
import { termsFor } from './terms.js';

/** How claiming one section would change another that stays open. */
export interface Aftermath {
  section: number;
  /** What it would add to each of the terms there, for any ninja. */
  changes: Changes;
  guardsFelled: number;
}

export function aftermathOf(battle: Battle, move: Send): Aftermath[] {
  const after = afterSuccess(battle, move);
  return unclaimedSections(after).flatMap((section) => {
    const was = termsFor(battle, section).changes;
    const changes = termsFor(after, section).changes;
    // One gate of two opens nothing.
    const opens = was.shut > 0 && changes.shut === 0;
    for (const term of TERMS) changes[term] -= was[term];
    changes.shut = opens ? -1 : 0;
    const guardsFelled = battle.sections[section].numOpponents - after.sections[section].numOpponents;
    return guardsFelled > 0 || TERMS.some((term) => changes[term] !== 0)
      ? { section, changes, guardsFelled }
      : [];
  });
}
