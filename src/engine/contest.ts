import type { Belt } from './belts.js';

/** Someone in a contest, apart from how they played. */
export interface Entrant {
  name: string;
  /** A computer rival's. */
  belt?: Belt;
  hints: number;
  isSecondGo?: boolean;
}

/** A finished board, once Sensei has weighed it. */
export interface Entry<Review = unknown> extends Entrant {
  /** The win chance that their choices gave up, in points, to a tenth. */
  gaveUp: number;
  isWon: boolean;
  review: Review;
}

export interface Standing<Review = unknown> extends Entry<Review> {
  place: number;
}

/** Play counts before dice: the least given up, and only then the win. Equal scores share a place. */
export function rankEntries<Review>(entries: Entry<Review>[]): Standing<Review>[] {
  const compare = (a: Entry, b: Entry): number => a.gaveUp - b.gaveUp || Number(b.isWon) - Number(a.isWon);
  return entries
    .toSorted(compare)
    .map((entry) => ({ ...entry, place: 1 + entries.filter((other) => compare(other, entry) < 0).length }));
}
