import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { dailySeed } from '../engine/luck/seeds.js';
import { serializeSave, type OpenedSave, type SavedGame } from './format.js';
import { replaceFile } from './replaceFile.js';

/** A game's file name. The same game has the same one on every machine, unless it is taken. */
export function fileNameOf(save: SavedGame, copy: number = 1): string {
  const time = new Date(save.startedAt).toISOString().replace(/\D/g, '');
  const label = save.daily ? dailySeed(save.daily) : save.game;
  return `${time.slice(0, 8)}-${time.slice(8)}-${label}${copy > 1 ? `-copy${copy}` : ''}.json`;
}

/** The file that one game in play is saved to. It never overwrites what it did not write or read itself. */
export class SaveSlot {
  constructor(
    private readonly folder: string,
    private held?: Pick<OpenedSave, 'file' | 'bytes'>,
  ) {}

  /** `hasForked` means that something else changed the file, so the game goes on in a new one. */
  store(save: SavedGame): { file: string; hasForked: boolean } {
    const bytes = serializeSave(save);
    const write = (file: string, expected?: Buffer): boolean => {
      const isUnchanged = (): boolean => !existsSync(file) || expected?.equals(readFileSync(file)) === true;
      const isWritten = replaceFile(file, bytes, isUnchanged);
      if (isWritten) this.held = { file, bytes };
      return isWritten;
    };

    const { held } = this;
    if (held && write(held.file, held.bytes)) return { file: held.file, hasForked: false };
    for (let copy = held ? 2 : 1; ; copy++) {
      const file = join(this.folder, fileNameOf(save, copy));
      if (!existsSync(file) && write(file)) return { file, hasForked: held !== undefined };
    }
  }
}
