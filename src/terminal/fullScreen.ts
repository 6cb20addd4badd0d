import type { Readable, Writable } from 'node:stream';
import type { ReactNode } from 'react';
import type { Charset, ColorDepth } from './capabilities.js';
import type { Style } from './cells.js';
import { hostInk, type InkHost } from './ink/host.js';
import { InputBus } from './inputBus.js';
import { InputQueue } from './inputQueue.js';
import { SPELLINGS, type Control, type Input } from './keyParser.js';
import { Modes } from './modes.js';
import { Painter, type Place, type Size } from './painter.js';

/** The way to one player's terminal. It need not be the process's own. */
export interface Connection {
  input: Readable;
  output: Writable;
  depth: ColorDepth;
  charset: Charset;
  measure(): Size;
  interrupt(): void;
  suspend(): void;
  quit(): void;
}

/** Glyphs of "ambiguous" width, which some East Asian set-ups draw two cells wide. */
const PROBE = '─│▀■▲◆●→·';

/** A terminal: frames out, keys in, and everything put back on the way out. */
export class FullScreen {
  readonly inputs = new InputBus();
  readonly modes: Modes;
  readonly depth: ColorDepth;
  /** The latest that Ink has drawn. */
  frame = '';
  private readonly painter = new Painter();
  readonly queue = new InputQueue({
    handle: (input) => this.handle(input),
    afterSlice: () => this.paint(),
    takesText: () => this.findCaret !== undefined,
  });
  private readonly listeners = new Set<() => void>();
  private readonly farewells = new Map<object, () => string[]>();
  private current: { size: Size; charset: Charset };
  private isProbing = false;
  private findCaret?: () => Place;
  private ink?: InkHost;
  private nextPaint?: NodeJS.Immediate;

  constructor(private readonly connection: Connection) {
    this.modes = new Modes(connection.output);
    this.depth = connection.depth;
    this.current = { size: connection.measure(), charset: connection.charset };
  }

  open(tree: ReactNode): void {
    this.modes.enter();
    // Where the cursor ends up tells how wide the glyphs were drawn. The first frame does not wait for it.
    this.isProbing = this.current.charset === 'unicode';
    if (this.isProbing) this.connection.output.write(`\x1b[H\x1b[8m${PROBE}\x1b[6n\x1b[0m\r\x1b[K`);
    this.ink = hostInk(
      tree,
      () => this.current.size.columns,
      (frame) => this.show(frame),
    );
    this.paint();
    this.connection.input.setEncoding('utf8').on('data', (text: string) => this.queue.receive(text));
  }

  close(): void {
    this.modes.leave();
    // Before the screens go, since a farewell may go with its screen.
    const farewells = [...this.farewells.values()].flatMap((lines) => lines());
    this.ink?.unmount();
    for (const line of farewells) this.connection.output.write(`${line}\r\n`);
  }

  readonly size = (): Size => this.current.size;

  readonly charset = (): Charset => this.current.charset;

  /** Of the size or the charset. */
  readonly onChange = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Ink's own input components hear only the keys that are passed on to them. */
  passToInk(key: string): void {
    this.ink?.press(Object.hasOwn(SPELLINGS, key) ? SPELLINGS[key][0] : key);
  }

  setBase(style: Style): void {
    this.painter.setBase(style);
    this.show(this.frame);
  }

  /** Puts the terminal's own cursor, where an input method opens its window, at a text field's caret. */
  setCaret(find?: () => Place): void {
    this.findCaret = find;
  }

  /** OSC 52, which reaches the player's own clipboard even over SSH. */
  copy(text: string): void {
    this.connection.output.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
  }

  /** Lines to print in the shell once the screen has closed, however it closes. */
  leaveBehind(subject: object, lines: () => string[]): void {
    this.farewells.set(subject, lines);
  }

  quit(): void {
    this.connection.quit();
  }

  handle(input: Input | Control): void {
    // Before, too: a timer or an answer from Sensei may have left a render waiting.
    this.ink?.settle();
    if ('cursorColumn' in input) this.heedProbe(input.cursorColumn);
    else if (!('command' in input)) this.inputs.send(input);
    else if (input.command === 'redraw') this.redraw();
    else this.connection[input.command]();
    this.ink?.settle();
  }

  redraw(): void {
    this.current.size = this.connection.measure();
    for (const listener of this.listeners) listener();
    this.ink?.settle();
    this.painter.forget();
    this.paint();
  }

  private heedProbe(column: number): void {
    const isTooWide = this.isProbing && column > PROBE.length;
    this.isProbing = false;
    if (!isTooWide) return;
    this.current.charset = 'ascii';
    this.redraw();
  }

  /** Ink may draw several frames for one change. Only the last is painted. */
  private show(frame: string): void {
    this.frame = frame;
    this.nextPaint ??= setImmediate(() => this.paint());
  }

  private paint(): void {
    clearImmediate(this.nextPaint);
    this.nextPaint = undefined;
    const output =
      this.modes.isActive && this.painter.paint(this.frame, this.current.size, this.findCaret?.());
    if (output) this.connection.output.write(output);
  }
}
