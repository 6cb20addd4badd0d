import type { CampaignTypes } from '#engine/games/campaign/types.js';
import type { GameId } from '#engine/games/list.js';
import type { History } from '#engine/types.js';
import { upgradeRun, type Upgraded } from './older/road.js';
import { withStakes } from './older/roadStakes.js';

/** Brings the history in an older save to today's shape. Only a run has to change. */
export function upgradeHistory({ game, format }: { game: GameId; format: number }, json: unknown): Upgraded {
  return game === 'campaign' && format <= 3 ? upgradeRun(json) : { json };
}

/** Brings the position at which a history stops under today's rules. A history that is cut short needs this again. */
export function upgradePosition<Save extends History & { game: GameId }>(save: Save): Save {
  return save.game === 'campaign' ? { ...save, ...withStakes(save as History<CampaignTypes>) } : save;
}
