import type { Belt } from '#engine/belts.js';
import type { Outcome } from '#engine/game.js';
import type { GameId } from '#engine/games/list.js';

export interface GameRecord {
  file: string;
  game: GameId;
  subject: string;
  belt: Belt | null;
  dan: number | null;
  /** On the road, those still lit. */
  lanterns: number | null;
  /** On the road, those that are behind the team, and the sections that it has claimed. */
  castles: number | null;
  sections: number | null;
  seed: string;
  finished: boolean;
  outcome: Outcome | null;
  /** By name, in a game that has names. */
  winners: string[];
  /** Whose board it is, in a contest. */
  contestant: string | null;
  /** Who sent it, if it is a challenge. */
  challenger: string | null;
  /** In the whole contest, as things stood after this castle. Boards from before version 2.1 do not have it. */
  place: number | null;
  moves: number;
  hints: number;
  /** Whether it stays out of the totals. */
  practice: boolean;
  /** Whether it was hosted here, and the host had no seat in it. */
  guestsOnly: boolean;
  /** Whether it was hosted here, and the host made no move, or fewer than the computer made for them. */
  notPlayed: boolean;
  daily: string | null;
  puzzle: string | null;
  lastPlayedAt: string;
}
