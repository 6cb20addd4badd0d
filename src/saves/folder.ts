import { existsSync, lstatSync, readdirSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { dailySeed } from '../engine/luck/seeds.js';
import { causeOf, errorCode, InputError } from '../engine/util/errors.js';
import { openSave, type OpenedSave } from './format.js';
import { Shortcuts } from './shortcuts.js';
import { fileNameOf, SaveSlot } from './slot.js';

/** The player's saved games. A damaged one is reported, left alone, and passed over. */
export class SaveFolder {
  private readonly shortcuts: Shortcuts;

  constructor(
    readonly path: string,
    private readonly report: (problem: string) => void,
  ) {
    this.shortcuts = new Shortcuts(path);
  }

  /** One at a time, so that thousands are never in memory at once. */
  *all(): Generator<OpenedSave> {
    yield* this.open(this.names());
  }

  /** What a search learns is noted, so that the next start need not search. */
  latestUnfinished(): OpenedSave | undefined {
    const last = this.shortcuts.lastPlayed();
    const finished = this.shortcuts.finished();
    const mayGoOn = last !== undefined && !finished.has(last) && existsSync(join(this.path, last));
    const played = mayGoOn ? this.firstUnfinished([last]) : undefined;
    if (played) return played;

    const others = this.names().filter((name) => name !== last && !finished.has(name));
    const found = this.firstUnfinished(this.latestFirst(others));
    if (found) this.shortcuts.notePlayed(basename(found.file));
    return found;
  }

  /** Trusts no shortcut, so it also finds a game that was put back from a backup. */
  latest(isFinished: boolean): OpenedSave | undefined {
    for (const opened of this.open(this.latestFirst(this.names()))) {
      if (isFinished === (opened.outcome !== undefined)) return opened;
    }
    return undefined;
  }

  /** The attempt at a date's daily that counts, if one was made. */
  firstAttempt(date: string): OpenedSave | undefined {
    const attempts = [...this.open(this.names().filter((name) => name.includes(dailySeed(date))))];
    const counted = attempts.filter(({ save }) => save.daily === date && !save.practice);
    return counted.find(({ outcome }) => outcome) ?? counted[0];
  }

  /**
   * A save from elsewhere is never written to: play goes on in a copy in this folder. Opening it again finds
   * that copy, so no move is lost. If it has been played to its end here, another go is practice.
   */
  furthestCopyOf(opened: OpenedSave): OpenedSave {
    if (this.holds(opened)) return opened;
    const { seed, setup, turns } = opened.save;
    const stem = basename(fileNameOf(opened.save), '.json');
    const copies = [
      ...this.open(this.latestFirst(this.names().filter((name) => name.startsWith(stem)))),
    ].filter(({ save }) =>
      isDeepStrictEqual([seed, setup, turns], [save.seed, save.setup, save.turns.slice(0, turns.length)]),
    );
    if (copies.length === 0) return opened;
    return copies.find(({ outcome }) => !outcome) ?? { ...opened, save: { ...opened.save, practice: true } };
  }

  get hasBeenPlayedIn(): boolean {
    return this.shortcuts.lastPlayed() !== undefined;
  }

  slotFor(opened?: OpenedSave): SaveSlot {
    return new SaveSlot(this.path, opened && this.holds(opened) ? opened : undefined);
  }

  noteSaved(file: string, isFinished: boolean): void {
    this.shortcuts.notePlayed(basename(file));
    if (isFinished) this.shortcuts.noteFinished(basename(file));
  }

  private holds({ file }: OpenedSave): boolean {
    return dirname(resolve(file)) === this.path;
  }

  private names(): string[] {
    try {
      return readdirSync(this.path).filter((name) => name.endsWith('.json'));
    } catch (error) {
      // No folder just means no games. If one cannot be made, the first save will say so.
      const isAbsent = errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR';
      if (!isAbsent) this.report(`Cannot list the saved games in ${this.path}: ${causeOf(error)}.`);
      return [];
    }
  }

  private latestFirst(names: string[]): string[] {
    return names
      .map((name) => ({
        name,
        time: lstatSync(join(this.path, name), { throwIfNoEntry: false })?.mtimeMs ?? 0,
      }))
      .sort((a, b) => b.time - a.time)
      .map(({ name }) => name);
  }

  private firstUnfinished(names: string[]): OpenedSave | undefined {
    for (const opened of this.open(names)) {
      if (!opened.outcome) return opened;
      this.shortcuts.noteFinished(basename(opened.file));
    }
    return undefined;
  }

  private *open(names: string[]): Generator<OpenedSave> {
    for (const name of names) {
      try {
        yield openSave(join(this.path, name));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        this.report(`Skipped ${error.message}`);
      }
    }
  }
}
