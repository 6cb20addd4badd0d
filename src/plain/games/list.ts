import type { GameId } from '../../engine/game.js';
import type { Dialect } from '../dialect.js';
import { questDialect, tacticsDialect } from './battle/lines.js';
import { campaignDialect } from './campaign/dialect.js';
import { trailDialect } from './trail/dialect.js';

export const dialects: Record<GameId, Dialect> = {
  quest: questDialect,
  trail: trailDialect,
  tactics: tacticsDialect,
  campaign: campaignDialect,
};
