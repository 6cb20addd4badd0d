import { createInterface, type Interface } from 'node:readline';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { errorCode } from '../engine/util/errors.js';
import { cleanText } from '../engine/util/text.js';

/** Plain mode's whole view of the outside. */
export interface LineIo {
  print(lines: string[]): void;
  /** Nothing, once the input has ended. */
  readLine(): Promise<string | undefined>;
}

export class StandardLines implements LineIo {
  private reader?: { lines: AsyncIterator<string>; source: Interface };

  constructor() {
    process.stdout.on('error', (error) => {
      // Whoever was reading has seen enough, as with `| head`.
      if (errorCode(error) === 'EPIPE' || errorCode(error) === 'EIO') process.exit(0);
      throw error;
    });
  }

  print(lines: string[]): void {
    if (lines.length > 0) process.stdout.write(`${lines.map(cleanText).join('\n')}\n`);
  }

  async readLine(): Promise<string | undefined> {
    // Piped lines arrive in thousands. Without a pause, a signal or a closed pipe would wait behind them all.
    await nextTurn();
    if (!this.reader) {
      const source = createInterface({ input: process.stdin, terminal: false, crlfDelay: Infinity });
      this.reader = { source, lines: source[Symbol.asyncIterator]() };
    }
    const next = await this.reader.lines.next();
    return next.done ? undefined : next.value;
  }

  /** Lets the process end even if the input is still open. */
  close(): void {
    if (!this.reader) return;
    this.reader.source.close();
    process.stdin.destroy();
  }
}
