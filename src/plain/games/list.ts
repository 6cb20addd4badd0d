import type { GameId, TypesOf } from '#engine/games/list.js';
import type { PlainView } from '../view.js';
import { campaignPlainView } from './campaign/view.js';
import { questPlainView } from './quest/view.js';
import { racePlainView } from './race/view.js';
import { tacticsPlainView } from './tactics/view.js';
import { trailPlainView } from './trail/view.js';

const LIST: { [Id in GameId]: PlainView<TypesOf[Id]> } = {
  quest: questPlainView,
  trail: trailPlainView,
  tactics: tacticsPlainView,
  campaign: campaignPlainView,
  race: racePlainView,
};

export const plainViews: Record<GameId, PlainView> = LIST;
