import { ART_NAMES } from '#engine/games/battle/effects/arts.js';
import { DEALT_RELICS } from '#engine/games/battle/effects/relics.js';
import { ROLE_NAMES } from '#engine/games/battle/effects/roles.js';
import type { GameId, TypesOf } from '#engine/games/list.js';
import type { DailyNarrator, Narrator } from '../narrator.js';
import { campaignNarrator } from './campaign/narrator.js';
import { questNarrator } from './quest/narrator.js';
import { raceNarrator } from './race/narrator.js';
import { tacticsDaily } from './tactics/dailyResult.js';
import { tacticsNarrator } from './tactics/narrator.js';
import { trailNarrator } from './trail/narrator.js';

const LIST: { [Id in GameId]: Narrator<TypesOf[Id]> } = {
  quest: questNarrator,
  trail: trailNarrator,
  tactics: tacticsNarrator,
  campaign: campaignNarrator,
  race: raceNarrator,
};

export const narrators: Record<GameId, Narrator> = LIST;

/** By kind, all that a player can meet, for the records to count. */
export const COLLECTIONS: Record<string, string[]> = {
  Arts: ART_NAMES,
  Roles: ROLE_NAMES,
  Relics: DEALT_RELICS,
};

export const dailyNarrator: DailyNarrator = tacticsDaily;
