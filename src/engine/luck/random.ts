import Chance from 'chance';

export interface Random {
  /** Uniform, both ends included. */
  int(min: number, max: number): number;
}

export type Bounds = readonly [min: number, max: number];

/**
 * One stream per seed and purpose (a deal, or a move's number), so nothing done between moves can change a
 * roll. Chance gets one string because it confuses different lists of arguments.
 */
export function randomFor(seed: string, purpose: string | number): Random {
  return randomWith(new Chance(`${seed}#${purpose}`));
}

/** `next` gives numbers from 0 up to but not including 1. */
export function randomFrom(next: () => number): Random {
  return randomWith(new Chance(next));
}

function randomWith(chance: Chance.Chance): Random {
  return { int: (min, max) => chance.integer({ min, max }) };
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[random.int(0, items.length - 1)];
}

export function shuffle<Item>(items: readonly Item[], random: Random): Item[] {
  const left = [...items];
  return items.map(() => left.splice(random.int(0, left.length - 1), 1)[0]);
}
