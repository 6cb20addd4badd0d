import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Notes that let the program find its latest unfinished game without opening thousands of files. They are
 * only shortcuts: if they are lost, or cannot be written, the search is slower and finds the same saves.
 */
export class Shortcuts {
  private readonly lastPlayedFile: string;
  private readonly finishedFile: string;

  constructor(folder: string) {
    this.lastPlayedFile = join(folder, '.last-played');
    this.finishedFile = join(folder, '.finished');
  }

  lastPlayed(): string | undefined {
    return readLines(this.lastPlayedFile)[0];
  }

  /** A finished game stays finished, so this list only grows, and copies of the program can share it. */
  finished(): Set<string> {
    return new Set(readLines(this.finishedFile));
  }

  notePlayed(name: string): void {
    ignoringFailure(() => writeFileSync(this.lastPlayedFile, `${name}\n`));
  }

  noteFinished(name: string): void {
    ignoringFailure(() => appendFileSync(this.finishedFile, `${name}\n`));
  }
}

function ignoringFailure<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function readLines(file: string): string[] {
  return (ignoringFailure(() => readFileSync(file, 'utf8')) ?? '').split('\n').filter(Boolean);
}
