import { gameNamed, games, type GameId } from '../../engine/games/list.js';
import { deriveSeed } from '../../engine/luck/seeds.js';
import type { GameTypes } from '../../engine/types.js';
import { NEWEST_FORMAT, type SavedGame } from '../../saves/format.js';
import { diceOf } from '../dice.js';
import type { SaveMetadata } from './plan.js';

export function freshSeed(): string {
  return deriveSeed(`${Date.now()} ${Math.random()}`, 'fresh');
}

/** The seed for "play again", so that a whole sitting follows from its first seed. */
export function nextSeed(seed: string): string {
  return deriveSeed(seed, 'again');
}

/** A game just dealt: its opening has happened and no move has. */
export function newSave<T extends GameTypes = GameTypes>(
  id: GameId & T['id'],
  seed: string,
  setup: T['setup'],
  metadata: SaveMetadata = {},
): SavedGame<T> {
  const game = gameNamed<T>(id);
  const now = new Date().toISOString();
  return {
    format: NEWEST_FORMAT,
    game: id,
    seed,
    startedAt: now,
    lastPlayedAt: now,
    hints: 0,
    practice: false,
    ...metadata,
    setup,
    opening: game.open(game.start(setup), diceOf({ seed, ...metadata }, 0)),
    turns: [],
  };
}

/** The same for any two games that were dealt alike. */
export function dealFingerprint({ game, setup }: Pick<SavedGame, 'game' | 'setup'>): string {
  return games[game].tally(games[game].start(setup)).deal ?? '';
}
