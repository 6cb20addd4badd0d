import type { GameId, TypesOf } from '#engine/games/list.js';
import type { GameView } from '../gameScreen/view.js';
import { COMMON_ACTIONS, type Action } from '../input/actions.js';
import { campaignView } from './campaign/view.js';
import { questView } from './quest/view.js';
import { raceView } from './race/view.js';
import { Puzzles } from './tactics/Puzzles.js';
import { tacticsView } from './tactics/view.js';
import { Workshop } from './tactics/workshop/Workshop.js';
import { trailView } from './trail/view.js';

const LIST: { [Id in GameId]: GameView<TypesOf[Id]> } = {
  quest: questView,
  trail: trailView,
  tactics: tacticsView,
  campaign: campaignView,
  race: raceView,
};

export const views: Record<GameId, GameView> = LIST;

export const ACTIONS: Action[] = [
  ...new Set([...COMMON_ACTIONS, ...Object.values(views).flatMap((view) => view.actions ?? [])]),
];

/** The screens that are one game's own, by their routes. */
export const GAME_SCREENS = { puzzle: Puzzles, edit: Workshop };
