import type { GameId } from '../../engine/games/list.js';
import { upgradeRun, type Upgraded } from './older/road.js';

/** Brings the history in an older save to today's shape. Only a run has to change. */
export function upgradeHistory({ game, format }: { game: GameId; format: number }, json: unknown): Upgraded {
  return game === 'campaign' && format <= 3 ? upgradeRun(json) : { json };
}
