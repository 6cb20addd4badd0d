import { appendFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { ignoringFailure } from '#engine/util/errors.js';
import { makePrivateFolder } from './ownFolder.js';
import { readLines } from './readLines.js';

const RECENT_MAPS = 40;

/**
 * Notes that let the program find its latest unfinished game without opening thousands of files. They are
 * only shortcuts: if they are lost, or cannot be written, the search is slower and finds the same saves.
 */
export class SaveIndex {
  private readonly lastPlayedFile: string;
  private readonly finishedFile: string;
  private readonly mapsFile: string;

  constructor(folder: string) {
    this.lastPlayedFile = join(folder, '.last-played');
    this.finishedFile = join(folder, '.ended');
    this.mapsFile = join(folder, '.recent-maps');
  }

  lastPlayed(): string | undefined {
    return readLines(this.lastPlayedFile)[0];
  }

  /** Games with nothing left to play. That never changes, so this list only grows, and copies of the program can share it. */
  finished(): Set<string> {
    return new Set(readLines(this.finishedFile));
  }

  /** The paths of the player's own maps and castles, the latest first. */
  recentMaps(): string[] {
    return readLines(this.mapsFile);
  }

  readonly noteMap = (path: string): void => {
    const paths = [...new Set([resolve(path), ...this.recentMaps()])].slice(0, RECENT_MAPS);
    ignoringFailure(() => {
      makePrivateFolder(dirname(this.mapsFile));
      writeFileSync(this.mapsFile, `${paths.join('\n')}\n`);
    });
  };

  notePlayed(name: string): void {
    ignoringFailure(() => writeFileSync(this.lastPlayedFile, `${name}\n`));
  }

  noteFinished(name: string): void {
    ignoringFailure(() => appendFileSync(this.finishedFile, `${name}\n`));
  }
}
