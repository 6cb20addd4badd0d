import type { Game } from '../game.js';
import type { GameTypes } from '../types.js';
import { campaign } from './campaign/campaign.js';
import type { CampaignTypes } from './campaign/types.js';
import { quest, type QuestTypes } from './quest/quest.js';
import type { RaceTypes } from './race/model.js';
import { race } from './race/race.js';
import { tactics, type TacticsTypes } from './tactics/tactics.js';
import type { TrailTypes } from './trail/model.js';
import { trail } from './trail/trail.js';

/** Every list of the games maps over this, so that each entry has to be its own game's. */
export interface TypesOf {
  quest: QuestTypes;
  trail: TrailTypes;
  tactics: TacticsTypes;
  campaign: CampaignTypes;
  race: RaceTypes;
}
export type GameId = keyof TypesOf;

const LIST: { [Id in GameId]: Game<TypesOf[Id]> } = { quest, trail, tactics, campaign, race };

export const games: Record<GameId, Game> = LIST;
export const GAME_IDS = Object.keys(LIST) as GameId[];

/** The game of this name, for a caller that knows its types. */
export function gameNamed<T extends GameTypes>(id: GameId & T['id']): Game<T> {
  return games[id] as Game<T>;
}

/** It deals the daily, given the options `{ daily: date, belt }`. */
export const DAILY_GAME: GameId = 'tactics';

/** Contests and challenges are played at it. */
export const CONTEST_GAME = 'tactics';
export type ContestTypes = TypesOf[typeof CONTEST_GAME];
