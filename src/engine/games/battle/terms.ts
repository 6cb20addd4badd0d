import { NO_CHANGES, type Changes, type Site, type Term } from './effects/effect.js';
import { EFFECTS, roleOf, type EffectName } from './effects/list.js';
import type { Role } from './effects/roles.js';
import type { Fighter } from './fighter.js';
import { SECTION_COUNT } from './grid.js';
import type { Battle, Ninja, Send } from './model.js';
import { ninjaById } from './queries.js';

/** An effect that bears on a visit. */
export interface Influence {
  effect: EffectName;
  /** The sections that it comes from. */
  from: number[];
  /** All that it gives here. */
  gives: Partial<Changes>;
  cancelledBy?: EffectName;
}

/** What a visit is fought on, fixed as the ninja enters. */
export interface Terms {
  influences: Influence[];
  changes: Changes;
  /** As she comes to the first blow. */
  ninja: Fighter;
  /** As he will step up. */
  captain?: Fighter;
  fled: number;
  /** Those left to fight. */
  guards: number;
}

function influenceOf(effect: EffectName, from?: number[]): Influence {
  const gives = { ...EFFECTS[effect].gives };
  for (const term in gives) gives[term as Term] = (gives[term as Term] ?? 0) * (from?.length ?? 1);
  return { effect, from: from ?? [], gives };
}

function influencesOn(battle: Battle, { arts = [] }: Ninja, section: number): Influence[] {
  const guards = Math.max(0, battle.sections[section].numOpponents - 1);
  const site: Site = { section, guards, isHeld: (other) => battle.sections[other].playerOwns };
  const found: Influence[] = [];
  for (const effect of [...battle.effects, ...arts]) {
    const from = EFFECTS[effect].sources?.(site);
    if (from?.length !== 0 && (EFFECTS[effect].where?.(site) ?? true)) found.push(influenceOf(effect, from));
  }
  const posts = new Map<Role, number[]>();
  battle.sections.forEach(({ captain, playerOwns }, post) => {
    const role = playerOwns ? undefined : captain?.role;
    if (role && roleOf(role).reach(post).includes(section))
      posts.set(role, [...(posts.get(role) ?? []), post]);
  });
  for (const [role, held] of posts) {
    const from = roleOf(role).sources?.(site) ?? held;
    if (from.length > 0) found.push(influenceOf(role, from));
  }

  const cancellerOf = ({ effect }: Influence): Influence | undefined =>
    found.find((other) => EFFECTS[other.effect].cancels?.includes(effect) && !cancellerOf(other));
  for (const influence of found) influence.cancelledBy = cancellerOf(influence)?.effect;
  return found;
}

export function sumOf(influences: Influence[]): Changes {
  const changes = { ...NO_CHANGES };
  for (const { gives, cancelledBy } of influences) {
    if (!cancelledBy) for (const term in gives) changes[term as Term] += gives[term as Term] ?? 0;
  }
  return changes;
}

export function ninjaWith({ performance, ability }: Fighter, changes: Changes): Fighter {
  return {
    performance: Math.max(1, performance + changes.performance),
    ability: Math.max(1, ability + changes.ability - changes.arrows),
  };
}

export function termsUnder(
  influences: Influence[],
  ninja: Fighter,
  opponents: number,
  captain?: Fighter,
): Terms {
  const changes = sumOf(influences);
  const guards = Math.max(0, captain ? opponents - 1 : opponents);
  const fled = Math.min(guards, changes.flees);
  return {
    influences,
    changes,
    ninja: ninjaWith(ninja, changes),
    captain:
      captain && opponents > 0
        ? {
            performance: Math.max(1, captain.performance + changes.captainPerformance),
            ability: Math.max(1, captain.ability + changes.captainAbility),
          }
        : undefined,
    fled,
    guards: guards - fled,
  };
}

/** A board asks for the same few again at every move of the cursor. */
let latest: { battle?: Battle; terms: Terms[] } = { terms: [] };

/**
 * The one source of a fight's terms, for the duel, for Sensei and for both front ends. A ninja moves once a day
 * and heals overnight, so she always sets out at full ability.
 */
export function termsOf(battle: Battle, { ninja, section }: Omit<Send, 'type'>): Terms {
  if (latest.battle !== battle) latest = { battle, terms: [] };
  return (latest.terms[ninja * SECTION_COUNT + section] ??= termsFor(
    battle,
    section,
    ninjaById(battle.originalTeam, ninja),
  ));
}

const ARTLESS: Ninja = { id: 0, performance: 1, ability: 1 };

/** With no ninja given, they are what the section holds for anyone. */
export function termsFor(battle: Battle, section: number, ninja: Ninja = ARTLESS): Terms {
  const { numOpponents, captain } = battle.sections[section];
  return termsUnder(influencesOn(battle, ninja, section), ninja, numOpponents, captain);
}

/** The influences at work that change any of these. */
export function influencing({ influences }: Terms, ...terms: Term[]): Influence[] {
  return influences.filter(({ gives, cancelledBy }) => !cancelledBy && terms.some((term) => gives[term]));
}

/** The influences at work that keep another from working. */
export function cancelling({ influences }: Terms): Influence[] {
  return influences.filter(({ effect }) => influences.some(({ cancelledBy }) => cancelledBy === effect));
}

/** How many of a neighbour's opponents fall when a section is claimed on these terms. Its captain never does. */
export function felledBy(splash: number, opponents: number): number {
  return Math.min(splash, Math.max(0, opponents - 1));
}
