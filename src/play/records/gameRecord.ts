import type { Belt } from '../../engine/belts.js';
import type { Outcome } from '../../engine/game.js';
import type { GameId } from '../../engine/games/list.js';

export interface GameRecord {
  file: string;
  game: GameId;
  subject: string;
  belt: Belt | null;
  seed: string;
  finished: boolean;
  outcome: Outcome | null;
  /** By name, in a game that has names. */
  winners: string[];
  /** Whose board it is, in a contest. */
  contestant: string | null;
  moves: number;
  hints: number;
  practice: boolean;
  daily: string | null;
  puzzle: string | null;
  lastPlayedAt: string;
}
