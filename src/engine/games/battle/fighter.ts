import type { Random } from '#engine/luck/random.js';

export interface Fighter {
  performance: number;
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
