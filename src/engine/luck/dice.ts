import { range } from '../util/lists.js';
import type { Random } from './random.js';

export const DIE_FACES = 6;
export const FACES = range(DIE_FACES).map((index) => index + 1);

export function rollDie(random: Random): number {
  return random.int(1, DIE_FACES);
}

/** A count for each face, before any die is rolled. */
export const NO_DICE = range(DIE_FACES).map(() => 0);

export function countDice(counts: number[], faces: number[]): number[] {
  return counts.map((count, index) => count + faces.filter((face) => face === index + 1).length);
}
const PIPS = ['...|.o.|...', 'o..|...|..o', 'o..|.o.|..o', 'o.o|...|o.o', 'o.o|.o.|o.o', 'o.o|o.o|o.o'];

/** Three rows of three: where a die's face has its pips. */
export function pipsOf(face: number): boolean[][] {
  return PIPS[face - 1].split('|').map((row) => [...row].map((mark) => mark === 'o'));
}
