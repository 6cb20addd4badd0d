import type { Game, GameId } from '../game.js';
import { campaign } from './campaign/campaign.js';
import { quest } from './quest/quest.js';
import { tactics } from './tactics/tactics.js';
import { trail } from './trail/trail.js';

export const games: Record<GameId, Game> = { quest, trail, tactics, campaign };
