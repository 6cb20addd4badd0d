import type { GameId } from '#engine/games/list.js';
import type { SavedGame } from '#saves/format.js';

/** A new game. The front end asks the game's own questions for whatever is not `given`. */
export interface NewGamePlan {
  game: GameId;
  given: object;
  seed?: string;
  metadata?: SaveMetadata;
}

/** What sets a new game apart from an ordinary one. */
export type SaveMetadata = Partial<
  Pick<SavedGame, 'startedAt' | 'practice' | 'daily' | 'puzzle' | 'diceKey' | 'contest'>
>;
