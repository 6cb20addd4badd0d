import type { Advice } from '#engine/advice.js';
import type { GameTypes } from '#engine/types.js';
import type { JobRunner } from '#play/jobs/jobs.js';
import type { Launcher } from '#play/launcher.js';
import type { SavedGame } from '#saves/format.js';
import type { PlainConsole } from './console.js';

export interface Odds<Move> {
  /** Whether the player wants to see odds at all. */
  areShown: boolean;
  advice?: Advice<Move>;
}

export interface Asking {
  /** Whatever was typed after the question. */
  subject: string;
  chance?: number | null;
  par?: number;
}

export interface Questions<T extends GameTypes> {
  status(state: T['state'], asking: Asking): string[];
  map(state: T['state'], asking: Asking): string[];
  team(state: T['state'], asking: Asking): string[];
  odds(state: T['state'], asking: Asking): string[];
}

export const QUESTIONS = ['status', 'map', 'team', 'odds'] as const;
export type Question = (typeof QUESTIONS)[number];

export interface SharedPencil<Move = unknown> {
  read(): Move[];
  show(pencil: Move[]): void;
}

/** How one game is laid out in lines, and how its answers are typed. */
export interface PlainView<T extends GameTypes = GameTypes> {
  readonly id: T['id'];
  /** Whether Sensei is sure to be quick enough to ask before every prompt. */
  readonly quotesAdvice: boolean;
  /** Said ahead of everything, even the questions that set a game up. */
  readonly welcome?: string;
  /** Whether a game ends by offering another. */
  readonly offersAgain?: boolean;
  /** Asks for whatever a new game has not been given. */
  setUp(out: PlainConsole, given: Partial<T['options']>, launcher: Launcher): Promise<T['options']>;
  /** Said once, when a game starts or is resumed. */
  introduce(state: T['state']): string[];
  /** Said before each prompt. */
  situation(state: T['state'], odds: Odds<T['move']>): string[];
  /** In place of `situation` with `--brief`. Each line is said only when it is new. */
  facts(state: T['state'], odds: Odds<T['move']>): string[];
  /** The answers to what can be asked at a prompt. */
  questions: Questions<T>;
  /** For a game with commands of its own that play no move. One is made for each prompt, and may keep a pencil. */
  extraCommands?(
    state: T['state'],
    pencil?: SharedPencil<T['move']>,
  ): ((answer: string) => string[] | undefined) | undefined;
  /** Sensei's account of what has just ended, for a game that goes on after it. */
  recap?(save: SavedGame<T>, state: T['state'], runner: JobRunner): Promise<string[]>;
  /** The moves that `finish` plays out, once the win is certain. */
  finishes?(move: T['move']): boolean;

  /** Said when the game is over, ahead of its last line. */
  summary?(state: T['state'], review: T['review']): string[];
  /** What may be typed now. It is the reply to a bad answer. */
  expected(state: T['state']): string;
  parse(state: T['state'], answer: string): T['move'] | undefined;
  /** The whole review, move by move. */
  review(out: PlainConsole, review: T['review'], save: SavedGame<T>): string[];
}
