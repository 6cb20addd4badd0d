import { type Belt } from './belts.js';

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
  /** In points out of 100, to a tenth. */
  accuracy: number;
  /** How many sections they held at the end. */
  held: number;
  hasMoved: boolean;
  isWon: boolean;
  isOutOfTime?: boolean;
  review: Review;
}

export interface Standing<Review = unknown> extends Entry<Review> {
  place: number;
}

/** Choices count before dice: accuracy, and only then the sections held. Equal scores share a place. */
export function rankEntries<Review>(entries: Entry<Review>[]): Standing<Review>[] {
  const compare = (a: Entry, b: Entry): number =>
    Number(b.hasMoved) - Number(a.hasMoved) || b.accuracy - a.accuracy || b.held - a.held;
  return entries
    .toSorted(compare)
    .map((entry) => ({ ...entry, place: 1 + entries.filter((other) => compare(other, entry) < 0).length }));
}

/** Those in first place, unless they had no opponent or kept no chance at all. */
export function contestWinners(standings: Standing[]): Standing[] {
  return standings.length > 1 ? standings.filter(({ place, accuracy }) => place === 1 && accuracy > 0) : [];
}
