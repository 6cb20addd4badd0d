import { PARRIED_BLOW, type Term } from './effects/effect.js';
import type { EffectName } from './effects/list.js';
import type { Fighter } from './fighter.js';
import { influencing, type Terms } from './terms.js';

export interface Blow {
  round: number;
  striker: 'ninja' | 'opponent';
  damage: number;
  /** What the one who was struck has left. It may be below zero. */
  ability: number;
  /** Those that shaped this blow, if any did. */
  effects?: EffectName[];
}

/** How one kind of opponent is fought on a visit's terms. */
export interface Exchange {
  firstBlow: number;
  laterBlows: number;
  isStruckFirst: boolean;
}

function softened(blow: number, armour: number): number {
  return Math.max(1, blow - armour);
}

export function exchangeWith({ ninja, changes }: Terms, isCaptain: boolean): Exchange {
  if (!isCaptain)
    return { firstBlow: ninja.performance, laterBlows: ninja.performance, isStruckFirst: false };
  const blow = softened(ninja.performance, changes.captainArmour);
  const most = changes.parries > 0 ? PARRIED_BLOW : Infinity;
  return {
    firstBlow: Math.min(most, blow * (1 + changes.ambush)),
    laterBlows: Math.min(most, blow),
    isStruckFirst: changes.captainStrikesFirst > 0,
  };
}

export function blowOnNinja({ changes }: Terms, performance: number): number {
  return softened(performance, changes.armour);
}

/** How many blows an opponent of this ability aims before he falls: one between each two of hers. */
export function blowsAimed({ firstBlow, laterBlows, isStruckFirst }: Exchange, ability: number): number {
  return Math.ceil(Math.max(0, ability - firstBlow) / laterBlows) + Number(isStruckFirst);
}

/** What a ninja carries from one duel of a visit to the next. */
export interface Stamina {
  ability: number;
  dodges: number;
}

/** Every blow of a duel, and what the ninja has left after it. */
export function duel(
  terms: Terms,
  before: Stamina,
  opponent: Fighter,
  isCaptain: boolean,
): [Blow[], Stamina] {
  const { firstBlow, laterBlows, isStruckFirst } = exchangeWith(terms, isCaptain);
  const left = { ...before, opponent: opponent.ability };
  const blows: Blow[] = [];
  const land = (striker: Blow['striker'], damage: number, shapedBy: (Term | false)[]): void => {
    const ability = (left[striker === 'ninja' ? 'opponent' : 'ability'] -= damage);
    const effects = influencing(terms, ...shapedBy.filter((term) => term !== false)).map(
      ({ effect }) => effect,
    );
    blows.push({ round: blows.length + 1, striker, damage, ability, ...(effects.length > 0 && { effects }) });
  };

  for (let isHers = !isStruckFirst; left.ability > 0 && left.opponent > 0; isHers = !isHers) {
    const isFirst = blows.length < 2;
    if (isHers) {
      land(
        'ninja',
        isFirst ? firstBlow : laterBlows,
        isCaptain ? ['captainArmour', 'parries', isFirst && 'ambush'] : [],
      );
      continue;
    }
    const isDodged = left.dodges > 0;
    if (isDodged) left.dodges--;
    const damage = isDodged ? 0 : blowOnNinja(terms, opponent.performance);
    land('opponent', damage, [blows.length === 0 && 'captainStrikesFirst', isDodged ? 'dodges' : 'armour']);
  }
  return [blows, { ability: left.ability, dodges: left.dodges }];
}
