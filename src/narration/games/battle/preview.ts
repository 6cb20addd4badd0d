import { aftermathOf, type Aftermath } from '#engine/games/battle/aftermath.js';
import { EFFECTS, isRole, isTheirs, roleOf } from '#engine/games/battle/effects/list.js';
import { formatFighter } from '#engine/games/battle/fighters.js';
import { sectionName } from '#engine/games/battle/grid.js';
import type { Battle, Send } from '#engine/games/battle/model.js';
import { isForLanterns, isLordBeaten, lanternsLost } from '#engine/games/battle/queries.js';
import {
  blowsAgainst,
  captainsToll,
  chancesToTake,
  claimChance,
  oddsOn,
} from '#engine/games/battle/sensei/fight.js';
import { termsFor, termsOf, type Terms } from '#engine/games/battle/terms.js';
import { counted, listed, percent, signed } from '#narration/words.js';
import { captainsTitle, nameOf } from './names.js';

// What a move would do, before it is made.

const SHUT = 'shut';

export function whyOrWhyNot(terms: Terms, claims: number): string {
  const { ninja, captain, guards } = terms;
  if (!captain || claims > 0) {
    if (captain && guards === 0)
      return `wins with ${ninja.ability - captainsToll(terms, captain)} ability left`;
    return claims === 1 ? 'nothing can stop her' : `the ${guards === 1 ? 'guard is' : 'guards are'} the risk`;
  }
  const { needed, landed } = blowsAgainst(terms, captain);
  return landed === 0 ? 'falls before she strikes' : `needs ${needed} blows, gets only ${landed}`;
}

/** Her chance to take the section, and what decides it. */
export function prospectOf(terms: Terms): string {
  const { claims } = oddsOn(terms);
  return `${percent(claims)}: ${whyOrWhyNot(terms, claims)}`;
}

function changePhrases({ changes, guardsFelled }: Aftermath): string[] {
  const figure = (name: string, change: number): string | false =>
    change !== 0 && `${name} ${signed(change)}`;
  return [
    changes.shut < 0 && 'the way opens',
    figure('your performance', changes.performance),
    figure('your ability', changes.ability - changes.arrows),
    figure("captain's performance", changes.captainPerformance),
    figure("captain's ability", changes.captainAbility),
    figure('blows on the captain', -changes.captainArmour),
    figure('blows on you', -changes.armour),
    changes.captainStrikesFirst < 0 && 'you strike first',
    changes.parries < 0 && 'blows are not parried',
    changes.dodges > 0 && 'a blow on you misses',
    changes.ambush > 0 && 'your first blow is doubled',
    changes.flees > 0 && 'a guard will flee',
    guardsFelled > 0 && `${counted(guardsFelled, 'guard falls', 'guards fall')}`,
  ].filter((phrase) => phrase !== false);
}

/** What claiming the section would change elsewhere. Sections that change alike are named together. */
export function aftermathSentence(battle: Battle, move: Send): string | undefined {
  const places = new Map<string, string[]>();
  for (const change of aftermathOf(battle, move)) {
    const phrases = changePhrases(change).join(', ');
    if (phrases) places.set(phrases, [...(places.get(phrases) ?? []), sectionName(change.section)]);
  }
  const parts = [...places].map(([phrases, names]) => `at ${listed(names)}: ${phrases}`);
  return parts.length > 0 ? `If taken, ${parts.join('; ')}.` : undefined;
}

/** A move's chance to claim its section, or that the section is shut to her. */
export function chanceWord(battle: Battle, move: Omit<Send, 'type'>): string {
  return termsOf(battle, move).changes.shut > 0 ? SHUT : percent(claimChance(battle, move));
}

/** Who has a chance at a section, best first. */
export function takersSentence(battle: Battle, section: number): string {
  const takers = chancesToTake(battle, section)
    .sort((a, b) => b.chance - a.chance)
    .map(({ ninja, chance }) => `${nameOf(ninja)} ${percent(chance)}`);
  return takers.length > 0 ? `${takers.join(', ')}.` : 'Nobody can take it yet.';
}

/** A section's garrison, with all that bears on it from elsewhere. */
export function garrisonSentence(battle: Battle, section: number): string {
  const { captain, numOpponents } = battle.sections[section];
  const terms = termsFor(battle, section);
  if (!captain || !terms.captain) return `${counted(numOpponents, 'opponent')}.`;
  const causes = terms.influences
    .filter(({ effect, from, cancelledBy }) => isTheirs(effect) && !cancelledBy && !from.includes(section))
    .map(({ effect, from }) =>
      isRole(effect) && !roleOf(effect).sources
        ? `${roleOf(effect).noun} at ${listed(from.map(sectionName))}`
        : EFFECTS[effect].label,
    );
  const [own, real] = [captain, terms.captain].map(formatFighter);
  const guards = numOpponents > 1 ? `, with ${counted(numOpponents - 1, 'guard')}` : '';
  const help = causes.length > 0 ? ` Helped by ${listed(causes)}.` : '';
  return `${captainsTitle(captain)} ${real}${own === real ? '' : ` (${own} alone)`}${guards}.${help}`;
}

/** How a battle that has ended in pencil would end. */
export function imaginedEnding(battle: Battle): string {
  return isForLanterns(battle) && battle.result === 'lost'
    ? `${counted(lanternsLost(battle), 'lantern')} out`
    : (battle.result ?? '');
}

/** What winning is. */
export function battleGoal(battle: Battle): string {
  const { stakes } = battle;
  if (isLordBeaten(battle)) return 'The lord has fallen. Keep a lantern lit';
  if (stakes?.lord !== undefined)
    return `Beat the lord at ${sectionName(stakes.lord)}, and keep a lantern lit`;
  return stakes ? 'Each section left open puts out a lantern' : 'Claim all nine to win';
}
