import type { Advice } from '../engine/advice.js';
import type { GameTypes } from '../engine/game.js';
import type { PlainConsole } from './console.js';

export interface Odds<Move> {
  /** Whether the player wants to see odds at all. */
  areShown: boolean;
  advice?: Advice<Move>;
}

/** How one game is laid out in lines, and how its answers are typed. */
export interface Dialect<T extends GameTypes = GameTypes> {
  /** Whether Sensei is sure to be quick enough to ask before every prompt. */
  readonly quotesAdvice: boolean;
  /** Said ahead of everything, even the questions that set a game up. */
  readonly welcome?: string;
  /** Whether a game ends by offering another. */
  readonly offersAgain?: boolean;
  /** Asks for whatever a new game has not been given. */
  setUp(out: PlainConsole, given: Partial<T['options']>): Promise<T['options']>;
  /** Said once, when a game starts or is resumed. */
  introduce(state: T['state']): string[];
  /** Said before each prompt. */
  situation(state: T['state'], odds: Odds<T['move']>): string[];
  /** Said when the game is over, ahead of its last line. */
  summary?(state: T['state']): string[];
  /** What may be typed now. It is the reply to a bad answer. */
  expected(state: T['state']): string;
  parse(state: T['state'], answer: string): T['move'] | undefined;
  /** The whole review, move by move. */
  review(out: PlainConsole, review: T['review']): string[];
}
