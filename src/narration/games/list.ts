import type { GameId } from '../../engine/games/list.js';
import type { Narrator } from '../narrator.js';
import { campaignNarrator } from './campaign/narrator.js';
import { questNarrator } from './quest/narrator.js';
import { raceNarrator } from './race/narrator.js';
import { tacticsNarrator } from './tactics/narrator.js';
import { trailNarrator } from './trail/narrator.js';

export const narrators: Record<GameId, Narrator> = {
  quest: questNarrator,
  trail: trailNarrator,
  tactics: tacticsNarrator,
  campaign: campaignNarrator,
  race: raceNarrator,
};
