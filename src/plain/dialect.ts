import type { Advice } from '../engine/advice.js';
import type { GameTypes } from '../engine/game.js';
import type { Intent } from '../play/matches/intent.js';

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
  /** Said once, when a game starts or is resumed. */
  introduce(state: T['state']): string[];
  /** Said before each prompt. */
  situation(state: T['state'], odds: Odds<T['move']>): string[];
  /** Said when the game is over, ahead of its last line. */
  summary?(state: T['state']): string[];
  /** What may be typed now. It is the reply to a bad answer. */
  expected(state: T['state']): string;
  parse(state: T['state'], answer: string): T['move'] | undefined;
  /** Where "play again" leads, in a game that asks it. */
  again?(setup: T['setup'], seed: string, keepsPlayers: boolean): Intent;
}
