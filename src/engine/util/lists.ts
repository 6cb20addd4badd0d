/** 0, 1, ... up to but not including `length`. */
export function range(length: number): number[] {
  // Every frame calls it hundreds of times, and Array.from is several times slower.
  const numbers: number[] = [];
  for (let number = 0; number + 1 <= length; number++) numbers.push(number);
  return numbers;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

export function chunk<Item>(items: readonly Item[], size: number): Item[][] {
  return range(Math.ceil(items.length / size)).map((index) => items.slice(index * size, (index + 1) * size));
}

/** The first of the items that score highest. */
export function maxBy<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}

/** The next of `items` after `current`, going round in either direction. */
export function cycled<Item>(items: readonly Item[], current: Item, step: number): Item {
  return items[(items.indexOf(current) + step + items.length) % items.length];
}

/** Every index of a list of `length`, or if there are more than `most`, an even sample with both ends. */
export function sampledIndexes(length: number, most: number): number[] {
  const count = Math.min(length, most);
  return range(count).map((index) => Math.round((index * (length - 1)) / Math.max(1, count - 1)));
}

/** A share as a number of `steps`. Only nothing is none of them, and only the whole is all. */
export function inSteps(share: number, steps: number): number {
  if (share <= 0 || share >= 1) return share <= 0 ? 0 : steps;
  return clamp(Math.round(share * steps), Math.min(1, steps), Math.max(1, steps - 1));
}
