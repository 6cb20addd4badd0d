import type { JobRunner } from '#play/jobs/jobs.js';
import type { PlayerControls } from '#play/matches/controls.js';
import type { Match } from '#play/matches/match.js';
import type { Answerer } from './answers.js';
import type { SharedPencil } from './view.js';

/** What follows a position: any lines, and then the question, if there is one for this player. */
export interface Cue {
  lines: string[];
  prompt?: string;
  /** Whether where things stand is said first. */
  showsPosition?: boolean;
}

/** Where plain mode plays: at one keyboard, or at a hosted table. */
export interface PlainSession {
  readonly match?: Match;
  readonly controls: PlayerControls;
  readonly runner: JobRunner;
  /** Once it is, what has happened is still told, but nothing more is asked. */
  readonly isClosed: boolean;
  /** Between games, the end of the input means quitting, and is no error. */
  readonly isBetweenGames: boolean;
  /** While this is true, a line that was typed ahead is kept for the next question. */
  readonly isAwaitingOthers?: boolean;
  /** Whether lines are read while nothing is asked, as chat needs. If not, a whole script can be typed ahead. */
  readonly listensOutOfTurn: boolean;
  subscribe(listener: () => void): () => void;
  /** Whatever is new, apart from the moves. */
  news(): string[];
  /** Whatever follows the end of a game, once. */
  results?(): string[];
  /** Around the game's own introduction. */
  introduce(match: Match, lines: string[]): string[];
  cue(): Cue;
  /** What is worth saying before a question, but not worth asking it again for. */
  progress?(): string[];
  /** `lines` are those of the last move. */
  sayEnding(match: Match, lines: string[]): Promise<void>;
  /** Says whether the position has changed. */
  handleLine(typed: string, answerer?: Answerer): Promise<boolean>;
  /** Where a pencil is seen by others, and lasts from move to move. */
  pencil?: SharedPencil;
}
