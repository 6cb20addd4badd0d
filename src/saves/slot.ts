import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { dailySeedOf, parseSave, serializeSave, type OpenedSave, type SavedGame } from './format.js';
import { makePrivateFolder } from './ownFolder.js';
import { replaceFile, type ReplaceOptions } from './replaceFile.js';

/** A game's file name. The same game has the same one on every machine, unless it is taken. */
export function fileNameOf(save: SavedGame, copy: number = 1): string {
  const time = new Date(save.startedAt).toISOString().replace(/\D/g, '');
  const label = dailySeedOf(save) ?? save.game;
  return `${time.slice(0, 8)}-${time.slice(8)}-${label}${copy > 1 ? `-copy${copy}` : ''}.json`;
}

/** The game as this copy of the program last read or wrote it. */
interface Held {
  file: string;
  save: Pick<SavedGame, 'turns' | 'hints'>;
  bytes?: Buffer;
}

export interface Stored {
  /** With any hints that another copy took, and marked as practice if it no longer counts. */
  save: SavedGame;
  file?: string;
  /** Something else changed the file, so the game goes on in a new one. */
  hasForked: boolean;
}

function readIfThere(file: string): Buffer | undefined {
  return existsSync(file) ? readFileSync(file) : undefined;
}

/** The hints in a file's bytes, provided that its moves are still the ones held. */
function hintsIn(bytes: Buffer | undefined, held: Held): number | undefined {
  if (!bytes || held.bytes?.equals(bytes)) return held.save.hints;
  try {
    const { turns, hints } = parseSave(bytes).save;
    return isDeepStrictEqual(turns, JSON.parse(JSON.stringify(held.save.turns))) ? hints : undefined;
  } catch {
    return undefined;
  }
}

/** The file that one game in play is saved to. It never overwrites a move that it has not seen. */
export class SaveSlot {
  constructor(
    private readonly folder: string,
    /** The attempt that counts at the daily of this seed, if one was made. */
    private readonly firstAttempt: (seed: string) => OpenedSave | undefined,
    private held?: Held,
  ) {}

  store(save: SavedGame): Stored {
    makePrivateFolder(this.folder);
    for (;;) {
      // A daily begun in another copy meanwhile is this same game, from before its first move.
      const begun = this.held ? undefined : this.countedAttempt(save);
      if (begun) this.held = { file: begun.file, save: { turns: [], hints: 0 } };
      const stored = this.held ? this.update(this.held, save) : this.create(save, false);
      if (stored) return stored;
    }
  }

  private countedAttempt(save: SavedGame): OpenedSave | undefined {
    const daily = dailySeedOf(save);
    return daily && !save.practice ? this.firstAttempt(daily) : undefined;
  }

  private update(held: Held, save: SavedGame): Stored | undefined {
    const bytes = readIfThere(held.file);
    const hints = hintsIn(bytes, held);
    if (hints === undefined) {
      // The file was changed elsewhere. A new move goes to a new file, and a hint alone waits for the next move.
      if (save.turns.length === held.save.turns.length) return { save, hasForked: false };
      return this.create({ ...save, practice: save.practice || save.daily !== undefined }, true);
    }
    const merged = { ...save, hints: save.hints + Math.max(0, hints - held.save.hints) };
    const holds = (): boolean => isDeepStrictEqual(readIfThere(held.file), bytes);
    return this.write(held.file, merged, { holds })
      ? { save: merged, file: held.file, hasForked: false }
      : undefined;
  }

  private create(save: SavedGame, hasForked: boolean): Stored | undefined {
    let copy = 1;
    while (existsSync(join(this.folder, fileNameOf(save, copy)))) copy++;
    const file = join(this.folder, fileNameOf(save, copy));
    const holds = (): boolean => !existsSync(file) && !this.countedAttempt(save);
    const lockName = save.practice ? undefined : dailySeedOf(save);
    return this.write(file, save, { holds, lockName }) ? { save, file, hasForked } : undefined;
  }

  private write(file: string, save: SavedGame, options: ReplaceOptions): boolean {
    const bytes = serializeSave(save);
    const isWritten = replaceFile(file, bytes, options);
    if (isWritten) this.held = { file, save, bytes };
    return isWritten;
  }
}
