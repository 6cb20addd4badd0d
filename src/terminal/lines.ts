import type { Readable, Writable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { cleanText } from '#engine/util/text.js';

/** Plain mode's whole view of the outside. */
export interface LineIo {
  print(lines: string[]): void;
  /** Nothing, once the input has ended. */
  readLine(): Promise<string | undefined>;
}

export function printLines(output: Writable, lines: string[]): void {
  if (lines.length > 0) output.write(`${lines.map(cleanText).join('\n')}\n`);
}

export const MAX_LINE = 65_536;

/** Node's own line reader has no limit, and would hold an endless line in memory. */
async function* linesOf(input: Readable): AsyncGenerator<string> {
  let rest = '';
  let endedInReturn = false;
  for await (const text of input.setEncoding('utf8') as AsyncIterable<string>) {
    const lines = (rest + (endedInReturn ? text.replace(/^\n/, '') : text)).split(/\r\n|\r|\n/);
    rest = lines.pop() ?? '';
    endedInReturn = text.endsWith('\r');
    yield* lines;
    if (rest.length > MAX_LINE) break;
  }
  if (rest !== '') yield rest;
}

/** It ends the program, where any other fault in an answer only brings the question again. */
export class LineTooLong extends Error {}

export function withinLimit(line: string): string {
  if (line.length > MAX_LINE) throw new LineTooLong('A line of input can have at most 65,536 characters.');
  return line;
}

export class StreamLines implements LineIo {
  private lines?: AsyncGenerator<string>;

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
    const next = await (this.lines ??= linesOf(this.input)).next();
    return next.done ? undefined : withinLimit(next.value);
  }

  /** Lets the process end even if the input is still open. */
  close(): void {
    if (this.lines) this.input.destroy();
  }
}
