import type { GameId } from '../../engine/game.js';
import type { GameView } from '../table/view.js';
import { questView, tacticsView } from './battle/views.js';
import { campaignView } from './campaign/view.js';
import { trailView } from './trail/view.js';

export const views: Record<GameId, GameView> = {
  quest: questView,
  trail: trailView,
  tactics: tacticsView,
  campaign: campaignView,
};
