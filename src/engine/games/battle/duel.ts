import type { Random } from '../../luck/random.js';

export interface Fighter {
  performance: number;
  ability: number;
}

export interface Blow {
  round: number;
  striker: 'ninja' | 'opponent';
  damage: number;
  /** What the one who was struck has left. It may be below zero. */
  ability: number;
}

/** Both scores of a drawn fighter run from 1 to this. */
export const MAX_DRAWN_SCORE = 30;

export function drawFighter(random: Random): Fighter {
  return { performance: random.int(1, MAX_DRAWN_SCORE), ability: random.int(1, MAX_DRAWN_SCORE) };
}

export function isStanding(fighter: Fighter): boolean {
  return fighter.ability > 0;
}

/** Every blow of a duel, and the ninja as it leaves them. The ninja strikes first. */
export function duel(ninja: Fighter, opponent: Fighter): { blows: Blow[]; ninja: Fighter } {
  const fighters = { ninja: { ...ninja }, opponent: { ...opponent } };
  const blows: Blow[] = [];
  for (let round = 1; isStanding(fighters.ninja) && isStanding(fighters.opponent); round++) {
    const striker = round % 2 === 1 ? 'ninja' : 'opponent';
    const struck = striker === 'ninja' ? fighters.opponent : fighters.ninja;
    const damage = fighters[striker].performance;
    struck.ability -= damage;
    blows.push({ round, striker, damage, ability: struck.ability });
  }
  return { blows, ninja: fighters.ninja };
}

/** The ability a ninja loses in beating `opponent`: one blow for each of its own but the last. */
export function costOfBeating(ninja: Fighter, opponent: Fighter): number {
  return (Math.ceil(opponent.ability / ninja.performance) - 1) * opponent.performance;
}
