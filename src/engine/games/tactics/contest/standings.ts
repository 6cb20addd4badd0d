import type { Belt } from '#engine/belts.js';
import type { Battle } from '#engine/games/battle/model.js';
import type { BattleReview } from '#engine/games/battle/review.js';
import type { Bounds } from '#engine/luck/random.js';

/** Enough for a class. */
export const MAX_CONTESTANTS = 40;
export const CASTLE_COUNTS: Bounds = [1, 5];
export const CASTLE_SECONDS: Bounds = [5, 3600];

/** How long a contest is. With neither, it is one castle with no clock. */
export interface ContestTerms {
  castles?: number;
  /** For each castle. */
  seconds?: number;
}

/** Someone's accuracy, added up over the castles so far. */
export interface Total {
  name: string;
  total: number;
  /** For each castle, and null where they made no move. Version 2.0 saved only the total. */
  scores?: (number | null)[];
}

export type Overall = Total & { place: number; hasPlayed: boolean };

/** Someone in a contest, apart from how they played. */
export interface Entrant {
  name: string;
  /** A computer rival's. */
  belt?: Belt;
  hints: number;
  isSecondGo?: boolean;
}

export interface BoardReview extends BattleReview {
  /** The board before each move. */
  boards: Battle[];
}

/** A finished board, once Sensei has scored it. */
export interface Entry extends Entrant {
  /** In points out of 100, to a tenth. */
  accuracy: number;
  /** How many sections they held at the end. */
  held: number;
  moves: number;
  isWon: boolean;
  isOutOfTime?: boolean;
  review: BoardReview;
}

export interface Standing extends Entry {
  place: number;
}

/** Choices count before dice: accuracy, and only then the sections held. Equal scores share a place. */
export function rankEntries(entries: Entry[]): Standing[] {
  const compare = (a: Entry, b: Entry): number =>
    Math.sign(b.moves) - Math.sign(a.moves) || b.accuracy - a.accuracy || b.held - a.held;
  return entries
    .toSorted(compare)
    .map((entry) => ({ ...entry, place: 1 + entries.filter((other) => compare(other, entry) < 0).length }));
}

/** The totals after one more castle, the highest first. Equal ones share a place, and whoever has never moved is last. */
export function rankOverall(earlier: Total[], standings: Standing[]): Overall[] {
  const totals = standings.map(({ name, accuracy, moves }) => {
    const { total = 0, scores = [] } = earlier.find((other) => other.name === name) ?? {};
    const all = [...scores, moves > 0 ? accuracy : null];
    const hasPlayed = total > 0 || all.some((score) => score !== null);
    return { name, total: Math.round(10 * (total + accuracy)) / 10, scores: all, hasPlayed };
  });
  const worthOf = ({ total, hasPlayed }: (typeof totals)[number]): number => (hasPlayed ? total : -1);
  return totals
    .map((own) => ({ ...own, place: 1 + totals.filter((other) => worthOf(other) > worthOf(own)).length }))
    .sort((a, b) => a.place - b.place);
}

/** What one castle of a contest came to. */
export interface CastleResult {
  /** From 1. */
  castle: number;
  castles: number;
  standings: Standing[];
  overall: Overall[];
}

/** Someone's place in the contest so far. In a single castle, a tie goes to whoever holds more sections. */
export function placeIn({ castles, standings, overall }: CastleResult, name?: string): number | undefined {
  return (castles === 1 ? standings : overall).find((entrant) => entrant.name === name)?.place;
}

/** Those who lead, unless nobody else has played or they have kept no chance at all. */
export function leadersOf(result: CastleResult): string[] {
  const players = result.overall.filter(({ hasPlayed }) => hasPlayed);
  const firsts = players.filter(({ name, total }) => placeIn(result, name) === 1 && total > 0);
  return players.length > 1 ? firsts.map(({ name }) => name) : [];
}
