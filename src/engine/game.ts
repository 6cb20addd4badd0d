import type { TacticsSetup } from './games/battle/model.js';
import type { Random } from './luck/random.js';
import type { Result, Schema } from './util/schemas.js';

export const GAME_IDS = ['quest', 'trail', 'tactics', 'campaign'] as const;
export type GameId = (typeof GAME_IDS)[number];

/** The five types that make up a game. Code that serves every game leaves them unknown. */
export interface GameTypes {
  options: unknown;
  setup: unknown;
  state: unknown;
  move: unknown;
  event: unknown;
}

/** Why a move cannot be played, in words that say what is expected instead. */
export interface Refusal {
  refused: string;
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === 'object' && value !== null && 'refused' in value;
}

/** A game between several players has no single winner or loser, so it is only "finished". */
export type Outcome = Result | 'finished';

export interface Dealer {
  /** The stream of one candidate deal. The same label always gives the same stream. */
  random(label: string): Random;
  /** The chance that best play wins a battle. */
  odds(setup: TacticsSetup): number;
}

/** The bookkeeping that any true history obeys, whichever release's rules produced it. */
export interface Audit<T extends GameTypes> {
  canFollow(state: T['state'], event: T['event']): boolean;
  /** Whether `event`, the first of its turn, is what `move` would begin with. */
  begins(move: T['move'], event: T['event']): boolean;
  /** Whether the game is over or waits for a move, with nothing left half done. */
  isAtRest(state: T['state']): boolean;
}

/** What the records take from a game. */
export interface Tally {
  /** What sets this game apart from others of its kind: its map, its players or its difficulty. */
  subject: string;
  /** How often each face came up. */
  dice?: number[];
  scores?: { name: string; score: number }[];
}

export interface Game<T extends GameTypes = GameTypes> {
  readonly id: GameId;
  /** A deal that consults `dealer.odds` takes long enough to belong off the main thread. */
  readonly dealNeedsOdds: boolean;
  readonly schemas: { setup: Schema<T['setup']>; move: Schema<T['move']>; event: Schema<T['event']> };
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
  legalMoves(state: T['state']): T['move'][];
  outcome(state: T['state']): Outcome | undefined;
  tally(state: T['state']): Tally;
}
