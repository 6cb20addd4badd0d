import type { GameId } from '../../engine/games/list.js';
import type { SavedGame } from '../../saves/format.js';
import type { Match } from './match.js';
import { nextSeed } from './newGame.js';

/** A new game. The front end asks the game's own questions for whatever is not `given`. */
export interface Plan {
  game: GameId;
  given: object;
  seed?: string;
}

export interface Sitting {
  match: Match;
  /** What its plan gave, which "play again" may keep. */
  given?: object;
  /** What Sensei says unasked after so many moves, as in a lesson. */
  coach?(moves: number): string;
}

/** What the player has asked for. Each front end carries it out in its own way. */
export type Intent =
  | { to: 'menu' }
  | { to: 'records' }
  | ({ to: 'new' } & Plan)
  | ({ to: 'play' } & Sitting)
  | { to: 'daily'; date?: string }
  | { to: 'replay' | 'review'; save: SavedGame };

export function playAgain({ match: { game, save }, given = {} }: Sitting): Intent {
  if (save.daily) return { to: 'daily', date: save.daily };
  return { to: 'new', game: save.game, given: game.again(save.setup, given), seed: nextSeed(save.seed) };
}
