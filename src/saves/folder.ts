import { existsSync, lstatSync, readdirSync, realpathSync, renameSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { causeOf, errorCode, ignoringFailure, InputError } from '#engine/util/errors.js';
import {
  dailySeedOf,
  hasCastleToCome,
  isOwnGame,
  openSave,
  peekAt,
  type CheckedSave,
  type OpenedSave,
  type SavedGame,
} from './format.js';
import { inSlices } from './inSlices.js';
import { makePrivateFolder } from './ownFolder.js';
import { SaveIndex } from './saveIndex.js';
import { fileNameOf, SaveSlot } from './slot.js';

const OPENED_AT_ONCE = 20;
/** Where deleted games go. */
const REMOVED = 'removed';

export type Found = OpenedSave | undefined | Promise<OpenedSave | undefined>;

/** What a command opens when it is given no file. Only reopening a table may take a game of the guests'. */
export type Wanted = 'finished' | 'unfinished' | "anyone's unfinished";

type Filter = (save: Omit<SavedGame, 'turns'>) => boolean;

/** The player's saved games. A damaged one is reported, left alone, and passed over. */
export class SaveFolder {
  readonly index: SaveIndex;

  constructor(
    readonly path: string,
    private readonly report: (problem: string, error?: Error) => void,
  ) {
    this.index = new SaveIndex(path);
  }

  names(): string[] {
    try {
      return readdirSync(this.path).filter((name) => name.endsWith('.json'));
    } catch (error) {
      // No folder just means no games. If one cannot be made, the first save will say so.
      const isAbsent = errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR';
      if (!isAbsent) this.report(`Cannot list the saved games in ${this.path}: ${causeOf(error)}.`);
      return [];
    }
  }

  open(name: string): OpenedSave | undefined {
    try {
      return openSave(join(this.path, name));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.report(`Skipped ${error.message}`, error);
      return undefined;
    }
  }

  /** The game last played, if it is unfinished. This takes no search. */
  lastPlayedIfUnfinished(): OpenedSave | undefined {
    const name = this.lastPlayedName();
    return name === undefined ? undefined : this.firstUnfinished([name]);
  }

  /** It comes later if the search is long. What a search learns is noted, so that the next start need not search. */
  latestUnfinished(): Found {
    const lastPlayed = this.lastPlayedIfUnfinished();
    if (lastPlayed) return lastPlayed;
    const finished = this.index.finished();
    const names = this.latestFirst(this.names().filter((name) => !finished.has(name)));
    const found = this.firstUnfinished(names.slice(0, OPENED_AT_ONCE));
    return found || names.length <= OPENED_AT_ONCE ? found : this.searchOn(names.slice(OPENED_AT_ONCE));
  }

  /** Does not trust the index, so it also finds a game that was put back from a backup. */
  async latest(wanted: Wanted): Promise<OpenedSave | undefined> {
    const isFinished = wanted === 'finished';
    const known = this.index.finished();
    const unlikelyLast = (a: string, b: string): number =>
      isFinished ? 0 : Number(known.has(a)) - Number(known.has(b));
    for await (const name of inSlices(this.latestFirst(this.names()).sort(unlikelyLast))) {
      const opened = this.open(name);
      if (!opened || !(isFinished ? opened.outcome : this.isUnfinished(opened))) continue;
      if (wanted === "anyone's unfinished" || isOwnGame(opened.save)) return opened;
    }
    return undefined;
  }

  /** A contest goes on after a board has ended, until that board is ranked and the next one is on the disk. */
  isUnfinished({ save, outcome }: CheckedSave): boolean {
    if (!outcome || save.contest?.place === null) return true;
    return hasCastleToCome(save) && !this.boardAfter(save) && !this.removed().boardAfter(save);
  }

  /** The same player's board at the next castle of a contest. */
  boardAfter(save: SavedGame): OpenedSave | undefined {
    const { name, castle = 1, castles, place } = save.contest ?? {};
    // Older boards do not say which they follow, so for those it is the first that could.
    const follows = place === undefined ? undefined : save.startedAt;
    const isNext: Filter = ({ contest }) =>
      contest?.castle === castle + 1 &&
      contest.name === name &&
      contest.castles === castles &&
      (contest.follows === save.startedAt || contest.follows === follows);
    const later = this.names().filter((other) => other > fileNameOf(save));
    const next = later.sort().find((other) => this.seems(other, isNext));
    return next === undefined ? undefined : this.open(next);
  }

  /** The games that pass a test of all but their moves. It is far quicker than opening each. */
  async gamesWhere(isWanted: Filter): Promise<OpenedSave[]> {
    const names: string[] = [];
    for await (const name of inSlices(this.names())) if (this.seems(name, isWanted)) names.push(name);
    return this.openAll(names);
  }

  /** The attempt that counts at the daily of this seed, if one was made. */
  readonly firstAttempt = (seed: string): OpenedSave | undefined => {
    const attempts = this.openAll(this.names().filter((name) => name.includes(seed)));
    const counted = attempts.filter(({ save }) => dailySeedOf(save) === seed && !save.practice);
    return counted.find(({ outcome }) => outcome) ?? counted[0];
  };

  /** The games that have been deleted. */
  removed(): SaveFolder {
    return new SaveFolder(join(this.path, REMOVED), () => {});
  }

  /**
   * A save from elsewhere is never written to: play goes on in a copy in this folder. Opening it again finds
   * that copy, so no move is lost. If it has been played to its end here, another go is practice.
   */
  furthestCopyOf(opened: OpenedSave): OpenedSave {
    if (this.holds(opened)) return opened;
    const { seed, setup, turns } = opened.save;
    const daily = dailySeedOf(opened.save);
    const stem = basename(fileNameOf(opened.save), '.json');
    const copies = this.openAll(
      this.latestFirst(this.names().filter((name) => name.startsWith(stem))),
    ).filter(({ save }) =>
      isDeepStrictEqual([seed, setup, turns], [save.seed, save.setup, save.turns.slice(0, turns.length)]),
    );
    const isRepeat = copies.length > 0 || (daily !== undefined && this.firstAttempt(daily) !== undefined);
    const practice = opened.save.practice || isRepeat;
    return copies.find(({ outcome }) => !outcome) ?? { ...opened, save: { ...opened.save, practice } };
  }

  slotFor(opened?: OpenedSave): SaveSlot {
    return new SaveSlot(this.path, this.firstAttempt, opened && this.holds(opened) ? opened : undefined);
  }

  noteSaved(file: string, save: SavedGame, isFinished: boolean): void {
    if (isOwnGame(save)) this.index.notePlayed(basename(file));
    if (isFinished && !save.contest) this.index.noteFinished(basename(file));
  }

  /** Moves a game aside, and says where to. Moving it back restores it. */
  remove(file: string): string {
    const folder = join(this.path, REMOVED);
    let name = basename(file);
    while (existsSync(join(folder, name))) name = `again-${name}`;
    makePrivateFolder(folder);
    renameSync(file, join(folder, name));
    return folder;
  }

  private seems(name: string, isWanted: Filter): boolean {
    return ignoringFailure(() => isWanted(peekAt(join(this.path, name)))) ?? false;
  }

  private lastPlayedName(): string | undefined {
    const last = this.index.lastPlayed();
    const mayGoOn =
      last !== undefined && !this.index.finished().has(last) && existsSync(join(this.path, last));
    return mayGoOn ? last : undefined;
  }

  /** By real paths, since the same folder can be reached through a link. */
  private holds({ file }: OpenedSave): boolean {
    return existsSync(this.path) && realpathSync(dirname(file)) === realpathSync(this.path);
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

  private async searchOn(names: string[]): Promise<OpenedSave | undefined> {
    await nextTurn();
    for await (const name of inSlices(names)) {
      const found = this.firstUnfinished([name]);
      if (found) return found;
    }
    return undefined;
  }

  private firstUnfinished(names: string[]): OpenedSave | undefined {
    for (const name of names) {
      const opened = this.open(name);
      if (opened && !this.isUnfinished(opened)) this.index.noteFinished(name);
      else if (opened && isOwnGame(opened.save)) {
        // A game may have been started during a long search.
        if (!this.lastPlayedName()) this.index.notePlayed(name);
        return opened;
      }
    }
    return undefined;
  }

  private openAll(names: string[]): OpenedSave[] {
    return names.flatMap((name) => this.open(name) ?? []);
  }
}
