import xterm from '@xterm/headless';
import { createRequire } from 'node:module';
import { cleanEnv, PROGRAM } from '../support/program.js';

const pty = createRequire(import.meta.url)('node-pty');

/** Only so that a hang fails with the screen in its message. */
const GIVE_UP_MS = Number(process.env.GIVE_UP_MS ?? 60_000);

export interface SessionOptions {
  columns?: number;
  rows?: number;
  env?: Record<string, string>;
  cwd?: string;
  /** Sent in place of the emulator's own answer to where the cursor is. */
  cursorReport?: string;
}

/** A program in a real pseudo-terminal, read through a terminal emulator. */
export class Session {
  static readonly running = new Set<Session>();
  readonly terminal: xterm.Terminal;
  readonly child;
  readonly exited: Promise<{ exitCode: number; signal: number }>;
  output = '';
  private waiters = new Set<() => void>();

  constructor(
    command: string,
    args: string[],
    { columns = 80, rows = 24, env = {}, cwd, cursorReport }: SessionOptions = {},
  ) {
    this.terminal = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
    this.child = pty.spawn(command, args, {
      cols: columns,
      rows,
      cwd,
      env: cleanEnv({ TERM: 'xterm-256color', COLORTERM: 'truecolor', LANG: 'C.UTF-8', ...env }),
    });
    this.child.onData((data: string) => {
      this.output += data;
      this.terminal.write(data, () => this.waiters.forEach((check) => check()));
    });
    // The emulator answers questions, such as where the cursor is, as a real terminal would.
    this.terminal.onData((reply) => Session.running.has(this) && this.child.write(cursorReport ?? reply));
    Session.running.add(this);
    this.exited = new Promise((resolve) =>
      this.child.onExit((status) => {
        Session.running.delete(this);
        this.terminal.write('', () => resolve(status));
      }),
    );
  }

  static game(args: string[], options?: SessionOptions) {
    return new Session(process.execPath, [PROGRAM, ...args], options);
  }

  static async endAll() {
    await Promise.all([...Session.running].map((session) => session.kill('SIGKILL')));
  }

  lines() {
    const buffer = this.terminal.buffer.active;
    return Array.from(
      { length: this.terminal.rows },
      (_, row) => buffer.getLine(buffer.baseY + row)?.translateToString(true) ?? '',
    );
  }

  text() {
    return this.lines().join('\n');
  }

  cell(column: number, row: number) {
    return this.terminal.buffer.active.getLine(row)!.getCell(column)!;
  }

  send(keys: string) {
    this.child.write(keys);
    return this;
  }

  resize(columns: number, rows: number) {
    this.terminal.resize(columns, rows);
    this.child.resize(columns, rows);
  }

  kill(signal: string) {
    this.child.kill(signal);
    return this.exited;
  }

  /** The time at which `text` next arrives, before the emulator has read it. */
  arrivalOf(text: string): Promise<number> {
    const from = this.output.length;
    return new Promise((resolve) => {
      const listener = this.child.onData(() => {
        if (!this.output.includes(text, from)) return;
        listener.dispose();
        resolve(performance.now());
      });
    });
  }

  /** Waits for a whole frame that shows `wanted`. */
  waitFor(wanted: string | RegExp | ((text: string) => boolean)): Promise<string> {
    const matches = (text: string) =>
      typeof wanted === 'function'
        ? wanted(text)
        : typeof wanted === 'string'
          ? text.includes(wanted)
          : wanted.test(text);
    return new Promise((resolve, reject) => {
      const timer = setTimeout(
        () => reject(new Error(`Never saw ${wanted}:\n${this.text()}`)),
        GIVE_UP_MS,
      ).unref();
      const check = () => {
        if (this.terminal.modes.synchronizedOutputMode || !matches(this.text())) return;
        clearTimeout(timer);
        this.waiters.delete(check);
        resolve(this.text());
      };
      this.waiters.add(check);
      check();
    });
  }
}
