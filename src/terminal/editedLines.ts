import { clearScreenDown, cursorTo, moveCursor } from 'node:readline';
import { createInterface, type Interface } from 'node:readline/promises';
import type { Readable, Writable } from 'node:stream';
import { MAX_LINE, printLines, withinLimit, type LineIo } from './lines.js';
import { exitAsIfBy, objectionToSuspending } from './signals.js';

const LONG_LINE = 2000;

interface Signals {
  interrupt(): void;
  suspend(): void;
}

/** Plain mode on a terminal. The line can be edited, and whatever is printed meanwhile goes above it. */
export class EditedLines implements LineIo {
  private editor?: Interface;
  private lines?: AsyncIterator<string>;

  constructor(
    private readonly input: Readable,
    private readonly output: Writable,
    private readonly signals: Signals,
  ) {}

  print(lines: string[]): void {
    if (lines.length > 0) this.above(() => printLines(this.output, lines));
  }

  /** Takes the line that is being typed away while something else is written, and then puts it back. */
  above(write: () => void): void {
    const { editor, output } = this;
    if (!editor?.line) return write();
    const { rows } = editor.getCursorPos();
    moveCursor(output, 0, -rows);
    cursorTo(output, 0);
    clearScreenDown(output);
    write();
    // The editor goes up by as many rows as its line had, before it draws that again.
    output.write('\n'.repeat(rows));
    editor.prompt(true);
  }

  async readLine(): Promise<string | undefined> {
    this.lines ??= this.open()[Symbol.asyncIterator]();
    const next = await this.lines.next();
    return next.done ? undefined : withinLimit(next.value);
  }

  close(): void {
    this.editor?.close();
  }

  private open(): Interface {
    const { input, output, signals } = this;
    const editor = createInterface({ input, output, terminal: true, prompt: '' });
    // Unless this is set, Node 20 adds text that comes in one read at the end of the line, wherever the caret is, and
    // loses count of the rows. Placing each character is slow, so a very long line does without.
    Object.defineProperty(editor, 'isCompletionEnabled', {
      get: () => editor.line.length < LONG_LINE,
      set() {},
    });
    editor.on('SIGINT', signals.interrupt).on('SIGTSTP', signals.suspend);
    editor.on('close', () => (this.editor = undefined));
    // The editor has no limit of its own, and would hold an endless line in memory.
    input.on('data', () => editor.line.length > MAX_LINE && editor.write('\n'));
    return (this.editor = editor);
  }
}

/** The process's own terminal. */
export function ownEditedLines(): EditedLines {
  const { stdin, stdout } = process;
  const suspend = (): void => {
    if (process.platform === 'win32') return;
    lines.above(() => {
      stdin.setRawMode(false);
      // The whole job stops, as it would outside raw mode. The next line runs on `fg`.
      process.kill(0, 'SIGTSTP');
      stdin.setRawMode(true);
    });
  };
  const lines = new EditedLines(stdin, stdout, {
    interrupt: () => exitAsIfBy('SIGINT'),
    suspend: () => (objectionToSuspending() ?? suspend)(),
  });
  return lines;
}
