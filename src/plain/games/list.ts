import type { GameId, TypesOf } from '../../engine/games/list.js';
import type { Dialect } from '../dialect.js';
import { campaignDialect } from './campaign/dialect.js';
import { questDialect } from './quest/dialect.js';
import { raceDialect } from './race/dialect.js';
import { tacticsDialect } from './tactics/dialect.js';
import { trailDialect } from './trail/dialect.js';

const LIST: { [Id in GameId]: Dialect<TypesOf[Id]> } = {
  quest: questDialect,
  trail: trailDialect,
  tactics: tacticsDialect,
  campaign: campaignDialect,
  race: raceDialect,
};

export const dialects: Record<GameId, Dialect> = LIST;
