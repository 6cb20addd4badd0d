import { gameNamed, games, type GameId } from '#engine/games/list.js';
import { deriveSeed } from '#engine/luck/seeds.js';
import type { GameTypes } from '#engine/types.js';
import { NEWEST_FORMAT, type SavedGame } from '#saves/format.js';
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

/** The names of the options that "play again" would keep. With the setup, they are enough to deal alike later. */
export function namesOfKept(game: GameId, setup: unknown, options: unknown): string[] {
  const kept = Object.entries(games[game].again(setup, options as object));
  return kept.flatMap(([name, value]) => (value === undefined ? [] : name));
}

/** What the next castle of a saved contest, or the next game like a saved one, is dealt from. */
export function keptOptions({ game, setup, contest }: SavedGame): object {
  const fixed = Object.entries({ ...(setup as object), isCastle: true });
  return games[game].again(
    setup,
    Object.fromEntries(fixed.filter(([name]) => contest?.keeps?.includes(name))),
  );
}
