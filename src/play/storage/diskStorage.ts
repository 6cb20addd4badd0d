import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { resolveTypedPath } from '#engine/content/paths.js';
import { parsePlayerName } from '#engine/players.js';
import { localDate } from '#engine/util/dates.js';
import { ignoringFailure } from '#engine/util/errors.js';
import { SaveFolder, type Found, type Wanted } from '#saves/folder.js';
import { openSave, type CheckedSave, type OpenedSave, type SavedGame } from '#saves/format.js';
import { saveOwnFile } from '#saves/ownFile.js';
import { makePrivateFolder } from '#saves/ownFolder.js';
import { whyUnwritable } from '#saves/paths.js';
import { readLines } from '#saves/readLines.js';
import { replaceFile } from '#saves/replaceFile.js';
import { RoomFolder } from '#saves/rooms.js';
import type { SaveSlot } from '#saves/slot.js';
import type { Autosave } from '../matches/match.js';
import { dealFingerprint } from '../matches/newGame.js';
import type { Notices } from '../notices.js';
import type { ReadOptions } from '../records/readOptions.js';
import { recordsOf, type FiledSummary, type Records } from '../records/records.js';
import { readSummaries, type Summary } from '../records/summaries.js';
import type { Storage } from './storage.js';

/** The player's own folder. What goes wrong with it becomes a notice. */
export class DiskStorage implements Storage {
  readonly folder: SaveFolder;
  readonly rooms: RoomFolder;
  private hasWarned = false;

  constructor(
    gamesFolder: string,
    private readonly notices: Notices,
  ) {
    this.folder = new SaveFolder(gamesFolder, notices.warnOfSkippedSave);
    this.rooms = new RoomFolder(join(dirname(gamesFolder), 'rooms'), notices.warn);
  }

  openGame(name: string): OpenedSave | undefined {
    return existsSync(join(this.folder.path, name)) ? this.folder.open(name) : undefined;
  }

  hasPlayed(): boolean {
    return this.folder.index.lastPlayed() !== undefined;
  }

  latestUnfinished(): Found {
    return this.folder.latestUnfinished();
  }

  isUnfinished(opened: CheckedSave): boolean {
    return this.folder.isUnfinished(opened);
  }

  boardAfter(save: SavedGame): OpenedSave | undefined {
    return this.folder.boardAfter(save);
  }

  async find(wanted: Wanted, file?: string): Promise<OpenedSave | undefined> {
    if (file !== undefined) return openSave(resolveTypedPath(file));
    const lastPlayed = wanted === 'unfinished' ? this.folder.lastPlayedIfUnfinished() : undefined;
    return lastPlayed ?? this.folder.latest(wanted);
  }

  attemptAt(seed: string): OpenedSave | undefined {
    return this.folder.firstAttempt(seed);
  }

  async hasMet(deal: string): Promise<boolean> {
    const removed = await this.folder.removed().gamesWhere((save) => dealFingerprint(save) === deal);
    return [...(await this.gamesOf(deal)), ...removed].some(
      ({ save }) => save.turns.length > 0 || save.hints > 0,
    );
  }

  async gamesOf(deal: string): Promise<OpenedSave[]> {
    const games = await this.folder.gamesWhere((save) => dealFingerprint(save) === deal);
    return games.sort((a, b) => Date.parse(a.save.startedAt) - Date.parse(b.save.startedAt));
  }

  furthestCopyOf(opened: OpenedSave): OpenedSave {
    return this.folder.furthestCopyOf(opened);
  }

  autosaveFor(opened?: OpenedSave): Autosave {
    const slot = this.folder.slotFor(opened);
    return (save, isFinished) => this.store(slot, save, isFinished);
  }

  remove(file: string): string {
    return this.folder.remove(file);
  }

  async records({ onPartial, ...options }: ReadOptions): Promise<Records> {
    const problems: string[] = [];
    const folder = new SaveFolder(this.folder.path, (problem, error) => {
      problems.push(problem);
      this.notices.warnOfSkippedSave(problem, error);
    });
    const removed = await readSummaries(this.folder.removed(), { signal: options.signal });
    const recordsFrom = (summaries: Map<string, Summary>): Records => {
      const byFile = [...summaries].map(([name, summary]): FiledSummary => [
        join(folder.path, name),
        summary,
      ]);
      return { ...recordsOf(byFile, localDate(new Date()), [...removed.values()]), problems };
    };
    return recordsFrom(
      await readSummaries(folder, options, (summaries) => onPartial?.(recordsFrom(summaries))),
    );
  }

  recentFiles(): string[] {
    return this.folder.index.recentMaps();
  }

  readonly noteFile = (path: string): void => this.folder.index.noteMap(path);

  playerName(): string | undefined {
    const line = readLines(this.nameFile).at(0);
    return line && ignoringFailure(() => parsePlayerName(line, 0));
  }

  /** If this fails, the name is only asked for again. */
  noteName(name: string): void {
    ignoringFailure(() => {
      makePrivateFolder(dirname(this.nameFile));
      replaceFile(this.nameFile, Buffer.from(`${name}\n`));
    });
  }

  private get nameFile(): string {
    return join(dirname(this.folder.path), 'name.txt');
  }

  rescueUnsaved(kind: string, text: string): string | undefined {
    const path = join(dirname(this.folder.path), 'unsaved', `${kind}-${Date.now()}.txt`);
    return ignoringFailure(() => {
      makePrivateFolder(dirname(path));
      return saveOwnFile(path, text, false) ? path : undefined;
    });
  }

  private store(slot: SaveSlot, played: SavedGame, isFinished: boolean): SavedGame | undefined {
    try {
      const { save, file, hasForked } = slot.store(played);
      if (file) this.folder.noteSaved(file, save, isFinished);
      if (save.practice && !played.practice)
        this.notices.warn('This daily was played elsewhere first, so this game is practice.');
      else if (hasForked)
        this.notices.warn(`This game was also played elsewhere. Both are kept; yours is now ${file}`);
      return save;
    } catch (error) {
      if (!this.hasWarned)
        this.notices.warn(`Cannot save the game: ${whyUnwritable(this.folder.path, error)}. Play goes on.`);
      this.hasWarned = true;
      return undefined;
    }
  }
}
