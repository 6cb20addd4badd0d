import type { GameId } from '../../engine/games/list.js';

/** A new game. The front end asks the game's own questions for whatever is not `given`. */
export interface Plan {
  game: GameId;
  given: object;
  seed?: string;
}
