import { cleanText } from '#engine/util/text.js';
import { NewerFormat } from '#saves/format.js';
import { Listeners } from './listeners.js';

/** After this many, further saves that cannot be read are only counted. */
const NAMED_SAVES = 5;

/** Warnings that do not stop play. Each is given once, and waits until a front end is there to show it. */
export class Notices {
  readonly all: string[] = [];
  /** Those that are still true once the program has ended, unlike the answer to a key. */
  readonly warnings = new Set<string>();
  private readonly skipped = new Set<string>();
  private hasMetNewer = false;
  private readonly listeners = new Listeners();
  readonly subscribe = this.listeners.add;

  readonly warn = (text: string): void => {
    const notice = cleanText(text);
    if (this.warnings.has(notice)) return;
    this.warnings.add(notice);
    this.show(notice);
  };

  /** For a key that has failed to do its work: it is due each time, and is still true afterwards. */
  readonly warnAgain = (text: string): void => {
    this.warnings.delete(cleanText(text));
    this.warn(text);
  };

  /** For the answer to a key, which is due each time. */
  readonly show = (text: string): void => {
    this.all.push(cleanText(text));
    this.listeners.notify();
  };

  /** For a save that cannot be read. There may be thousands, as after going back to an older release. */
  readonly warnOfSkippedSave = (problem: string, error?: Error): void => {
    const isNewer = error?.cause instanceof NewerFormat;
    if (isNewer && this.hasMetNewer) return;
    this.hasMetNewer ||= isNewer;
    if (this.skipped.size > NAMED_SAVES) return;
    const isOneTooMany = this.skipped.add(problem).size > NAMED_SAVES;
    if (isNewer) this.warn(`${problem} Any others from a newer version are skipped too.`);
    else
      this.warn(
        isOneTooMany
          ? 'Skipped more saves that cannot be read. "ninja-tui records --json" names them all.'
          : problem,
      );
  };
}
