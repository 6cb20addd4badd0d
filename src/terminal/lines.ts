import { createInterface, type Interface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { cleanText } from '../engine/util/text.js';

/** Plain mode's whole view of the outside. */
export interface LineIo {
  print(lines: string[]): void;
  /** Nothing, once the input has ended. */
  readLine(): Promise<string | undefined>;
}

export function printLines(output: Writable, lines: string[]): void {
  if (lines.length > 0) output.write(`${lines.map(cleanText).join('\n')}\n`);
}

export class StreamLines implements LineIo {
  private reader?: { lines: AsyncIterator<string>; source: Interface };

  constructor(
    private readonly input: Readable,
    private readonly output: Writable,
  ) {}

  print(lines: string[]): void {
    printLines(this.output, lines);
  }

  async readLine(): Promise<string | undefined> {
    // Piped lines arrive in thousands. Without a pause, a signal or a closed pipe would wait behind them all.
    await nextTurn();
    if (!this.reader) {
      const source = createInterface({ input: this.input, terminal: false, crlfDelay: Infinity });
      this.reader = { source, lines: source[Symbol.asyncIterator]() };
    }
    const next = await this.reader.lines.next();
    return next.done ? undefined : next.value;
  }

  /** Lets the process end even if the input is still open. */
  close(): void {
    if (!this.reader) return;
    this.reader.source.close();
    this.input.destroy();
  }
}
