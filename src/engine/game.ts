import type { Advice } from './advice.js';
import type { Belt } from './belts.js';
import type { Dealer } from './dealer.js';
import type { Random } from './luck/random.js';
import type { Seating } from './seating.js';
import type { GameTypes, History } from './types.js';
import type { Result, Schema } from './util/schemas.js';

/** Why a move cannot be played, in words that say what is expected instead. */
export interface Refusal {
  refused: string;
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === 'object' && value !== null && 'refused' in value;
}

/** A game between several players has no single winner or loser, so it is only "finished". */
export type Outcome = Result | 'finished';

/** The bookkeeping that any true history obeys, whichever release's rules produced it. */
export interface Audit<T extends GameTypes> {
  canFollow(state: T['state'], event: T['event']): boolean;
  /** Whether `event`, the first of its turn, is what `move` would begin with. */
  begins(move: T['move'], event: T['event']): boolean;
  /** Whether a turn may end here, with nothing left half done. */
  isAtRest(state: T['state']): boolean;
  /** Whether only a move can bring this event about. Without this, that is any event that follows a rest. */
  needsMove?(state: T['state'], event: T['event']): boolean;
}

export interface Schemas<T extends GameTypes> {
  setup: Schema<T['setup']>;
  move: Schema<T['move']>;
  event: Schema<T['event']>;
}

/** What the records take from a game. */
export interface Tally {
  /** What sets this game apart from others of its kind: its map, its players or its difficulty. */
  subject: string;
  belt?: Belt;
  /** How often each face came up. */
  dice?: number[];
  scores?: { name: string; score: number }[];
  /** The names of the effects that it has shown the player. */
  met?: string[];
  /** The same for two games that were dealt alike, so that having played one helps in the other. */
  deal?: string;
  /** In a game with a ladder for each of several teams: whose it was, on which rung, and with what score. */
  climb?: { by: string; belt: Belt; dan?: number; score: number };
  /** In a game of several castles: how many are behind the team, and all the sections that it has claimed. */
  progress?: { castles: number; sections: number };
}

/** How well one battle was played. */
export interface Grade {
  /** The win chance that the player's choices gave up, added together. */
  skillLost: number;
  accuracy: number;
}

export interface Game<T extends GameTypes = GameTypes> {
  readonly id: T['id'];
  /** A deal that has to solve its candidates belongs off the main thread. */
  isSlowToDeal(options: T['options']): boolean;
  readonly schemas: Schemas<T>;

  readonly audit: Audit<T>;
  /** Everything dealt or read before play, so that a save needs no other file. */
  deal(options: T['options'], dealer: Dealer): T['setup'];

  start(setup: T['setup']): T['state'];
  /** What happens before the first move. */
  open(state: T['state'], random: Random): T['event'][];
  /** The rules. */
  decide(state: T['state'], move: T['move'], random: Random): T['event'][] | Refusal;
  /** Bookkeeping only: no rules and no randomness, so old saves outlive changes to both. */
  evolve(state: T['state'], event: T['event']): T['state'];
  /** The seats, from 0, that may move now. A game for one team has only seat 0. */
  seatsToMove(state: T['state']): number[];
  readonly seating: Seating<T>;
  legalMoves(state: T['state']): T['move'][];
  /** A move that a saved game may still wait for, although it is no choice. Resuming the game plays it. */
  overdueMove?(state: T['state']): T['move'] | undefined;
  /** Whether a move loses on the spot and for certain, so that the full screen should ask first. */
  forfeits(state: T['state'], move: T['move']): boolean;
  outcome(state: T['state']): Outcome | undefined;
  tally(state: T['state']): Tally;
  /** From nothing but what the player can see. A game without choices has none. */
  advise?(state: T['state']): Advice<T['move']>;
  review(history: History<T>): T['review'];
  /** One for each of its battles. Where several people played, `ownMoves` has the numbers of the moves that count. */
  grades(history: History<T>, ownMoves?: number[]): Grade[];

  /** What "play again" keeps of a game, and of what was `given` before its setup questions. */
  again(setup: T['setup'], given: Partial<T['options']>): Partial<T['options']>;
}
