import type { Game } from '../game.js';
import { campaign } from './campaign/campaign.js';
import { quest } from './quest/quest.js';
import { race } from './race/race.js';
import { tactics } from './tactics/tactics.js';
import { trail } from './trail/trail.js';

const LIST = { quest, trail, tactics, campaign, race };

export type GameId = keyof typeof LIST;
export const games: Record<GameId, Game> = LIST;
export const GAME_IDS = Object.keys(LIST) as GameId[];

/** It deals the daily, given the options `{ daily: date }`. */
export const DAILY_GAME: GameId = 'tactics';

/** It plays castle files, and so the puzzles and what the workshop makes. */
export const CASTLE_GAME: GameId = 'tactics';
