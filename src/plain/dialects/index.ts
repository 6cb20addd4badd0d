import type { GameId } from '../../engine/game.js';
import type { Dialect } from '../dialect.js';
import { questDialect, tacticsDialect } from './battle.js';
import { campaignDialect } from './campaign.js';
import { trailDialect } from './trail.js';

export const dialects: Record<GameId, Dialect> = {
  quest: questDialect,
  trail: trailDialect,
  tactics: tacticsDialect,
  campaign: campaignDialect,
};
