import { loadFortunes } from '../../engine/content/fortunes.js';
import { loadLore } from '../../engine/content/lore.js';
import { MAX_DAYS, type GameMap, type Ninja } from '../../engine/games/battle/model.js';
import type { TrailTypes } from '../../engine/games/trail/model.js';
import type { Fortunes } from '../../engine/luck/fortune.js';
import type { SavedGame } from '../../saves/format.js';
import type { GameRequest } from './lobby.js';
import type { Match } from './match.js';

/** What the player has asked for. Each front end carries it out in its own way, asking for what is missing. */
export type Intent =
  | { to: 'menu' }
  | { to: 'quest'; map?: GameMap; team?: Ninja[]; seed?: string }
  | { to: 'trail'; lines: Fortunes; names?: string[]; seed?: string }
  | { to: 'start'; request: GameRequest }
  | { to: 'daily'; date?: string }
  | { to: 'play'; match: Match }
  | { to: 'replay'; save: SavedGame }
  | { to: 'review'; save: SavedGame }
  | { to: 'records' };

export function tacticsRequest(map: GameMap): GameRequest {
  return { game: 'tactics', options: { map, days: MAX_DAYS } };
}

export function campaignRequest(hard: boolean, lines: Fortunes = loadFortunes()): GameRequest {
  return { game: 'campaign', options: { hard, lore: loadLore(), good: lines.good, bad: lines.bad } };
}

/** Another game on the same event lines. It asks for the players again unless they are kept. */
export function trailAgain(
  { names, good, bad }: TrailTypes['setup'],
  seed: string,
  keepsPlayers: boolean,
): Extract<Intent, { to: 'trail' }> {
  return { to: 'trail', lines: { good, bad }, seed, names: keepsPlayers ? names : undefined };
}
