import type { GameId } from '../../engine/games/list.js';
import { COMMON_ACTIONS, type Action } from '../input/actions.js';
import type { GameView } from '../table/view.js';
import { campaignView } from './campaign/view.js';
import { questView } from './quest/view.js';
import { raceView } from './race/view.js';
import { tacticsView } from './tactics/view.js';
import { trailView } from './trail/view.js';

export const views: Record<GameId, GameView> = {
  quest: questView,
  trail: trailView,
  tactics: tacticsView,
  campaign: campaignView,
  race: raceView,
};

export const ACTIONS: Action[] = [
  ...new Set([...COMMON_ACTIONS, ...Object.values(views).flatMap((view) => view.actions ?? [])]),
];
