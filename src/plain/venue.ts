import type { JobRunner } from '../play/jobs/jobs.js';
import type { Chair } from '../play/matches/chair.js';
import type { Match } from '../play/matches/match.js';
import type { Answerer } from './answers.js';

/** What follows a position: any lines, and then the question, if there is one for this player. */
export interface Cue {
  lines: string[];
  prompt?: string;
}

/** Where plain mode plays: at one keyboard, or at a hosted table. */
export interface Venue {
  readonly match?: Match;
  readonly chair: Chair;
  readonly runner: JobRunner;
  /** Once it is, what has happened is still told, but nothing more is asked. */
  readonly isClosed: boolean;
  /** Otherwise a line waits until something is asked, so that a script can be typed ahead. */
  readonly listensOutOfTurn: boolean;
  subscribe(listener: () => void): () => void;
  /** Whatever is new, apart from the moves. */
  news(): string[];
  /** Around the game's own introduction. */
  introduce(match: Match, lines: string[]): string[];
  cue(match: Match): Cue;
  /** `lines` are those of the last move. */
  sayEnding(match: Match, lines: string[]): Promise<void>;
  /** Says whether the position has changed. */
  obey(typed: string, answerer?: Answerer): Promise<boolean>;
  showPencil?(pencil: unknown[]): void;
}
