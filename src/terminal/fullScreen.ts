import type { Readable, Writable } from 'node:stream';
import type { ReactNode } from 'react';
import { cleanText } from '#engine/util/text.js';
import { Listeners } from '#play/listeners.js';
import type { Charset, ColorDepth } from './capabilities.js';
import type { Style } from './cells.js';
import { hostInk, type InkHost } from './ink/host.js';
import { InputBus } from './inputBus.js';
import { InputQueue } from './inputQueue.js';
import { spellingForInk, type Control, type Input } from './keyParser.js';
import { Modes } from './modes.js';
import type { Pacer } from './pacer.js';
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
  /** For a fault in the program, which ends this screen and need end no other. */
  fail(error: unknown): void;
  /** Given where several screens share the process. */
  pacer?: Pacer;
}

/** Glyphs of "ambiguous" width, which some East Asian set-ups draw two cells wide. */
const PROBE = '─│▀■▲◆●→·';

/** A terminal: frames out, keys in, and everything put back on the way out. */
export class FullScreen {
  readonly inputs = new InputBus((input) => this.passToInk(input));
  readonly modes: Modes;
  readonly depth: ColorDepth;
  /** The latest that Ink has drawn. */
  frame = '';
  private readonly painter: Painter;
  readonly queue: InputQueue;
  private readonly changes = new Set<() => void>();
  private readonly listeners = new Listeners();
  private readonly farewells = new Map<object, () => string[]>();
  private current: { size: Size; charset: Charset };
  private probe?: 'sent' | 'answered';
  private findCaret?: () => Place;
  private ink?: InkHost;
  private nextPaint?: NodeJS.Immediate;
  /** While React may have a render waiting, which the next key must not get ahead of. */
  private unsettled?: NodeJS.Immediate;

  constructor(private readonly connection: Connection) {
    this.modes = new Modes(connection.output);
    this.depth = connection.depth;
    this.painter = new Painter(connection.depth);
    this.queue = new InputQueue({
      handle: (input) => this.handle(input),
      afterSlice: () => this.paint(),
      // What the keys were waiting for must be on screen before they are handled.
      afterHold: () => this.schedule(() => {}),
      takesText: () => this.findCaret !== undefined,
      isShared: connection.pacer !== undefined,
    });
    this.current = { size: connection.measure(), charset: connection.charset };
  }

  open(tree: ReactNode): void {
    this.modes.enter();

    this.ink = hostInk(tree, {
      columns: () => this.current.size.columns,
      onFrame: (frame) => this.show(frame),
      onError: (error) => queueMicrotask(() => this.connection.fail(error)),
    });
    this.connection.output.on('drain', () => this.paint());
    this.paint();
    this.connection.input.setEncoding('utf8').on('data', (text: string) => this.queue.receive(text));
  }

  /** Where the cursor ends up tells how wide the glyphs were drawn. No frame waits for the answer. */
  probeGlyphs(): void {
    if (this.probe || this.current.charset !== 'unicode') return;
    this.probe = 'sent';
    this.connection.output.write(`\x1b[H\x1b[8m${PROBE}\x1b[6n\x1b[0m\r\x1b[K`);
    this.painter.forget();
  }

  close(): void {
    this.modes.leave();
    // Before the screens go, since a farewell may go with its screen.
    const farewells = new Set([...this.farewells.values()].map((lines) => lines().join('\r\n')));
    this.ink?.unmount();
    this.ink = undefined;
    for (const text of farewells) if (text) this.connection.output.write(`${text}\r\n`);
  }

  readonly size = (): Size => this.current.size;

  readonly charset = (): Charset => this.current.charset;

  /** Of the size or the charset. */
  readonly onChange = this.listeners.add;

  /** Gives `useInput` a key or a paste, spelt as Ink reads it. */
  private passToInk(input: Input): void {
    if ('paste' in input) this.ink?.press(cleanText(input.paste));
    else if ('key' in input) this.ink?.press(spellingForInk(input.key));
  }

  setColors(base: Style, depth: ColorDepth): void {
    this.painter.setColors(base, depth);
    this.show(this.frame);
  }

  /** Puts the terminal's own cursor, where an input method opens its window, at a text field's caret. */
  setCaret(find?: () => Place): void {
    this.findCaret = find;
  }

  setUnbroken(line?: Painter['unbroken']): void {
    this.painter.unbroken = line;
  }

  /** OSC 52 reaches the player's own clipboard even over SSH. Many terminals ignore it, so the text is also left behind. */
  copy(text: string): void {
    this.printOnExit({}, () => text.split('\n'));
    this.connection.output.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
  }

  /** Lines to print in the shell once the screen has closed, however it closes. */
  printOnExit(subject: object, lines: () => string[]): void {
    this.farewells.set(subject, lines);
  }

  quit(): void {
    this.connection.quit();
  }

  handle(input: Input | Control): void {
    if (this.unsettled) this.ink?.settle();
    this.render(() => {
      if ('cursorColumn' in input) this.heedProbe(input.cursorColumn);
      else if (!('command' in input)) this.inputs.send(input);
      else if (input.command === 'redraw') this.redraw();
      else this.connection[input.command]();
    });
  }

  /** For a change that no key has caused. It is made and drawn together, when it is this screen's turn. */
  schedule(change: () => void): void {
    this.changes.add(change);
    if (this.connection.pacer) this.connection.pacer.add(this.makeChanges);
    else queueMicrotask(this.makeChanges);
  }

  private readonly makeChanges = (): void => {
    const changes = [...this.changes];
    this.changes.clear();
    if (changes.length > 0) this.render(() => changes.forEach((change) => change()));
    this.paint();
  };

  private render(change: () => void): void {
    try {
      if (!this.ink) return;
      change();
      this.ink?.settle();
    } catch (error) {
      this.connection.fail(error);
    }
    // Effects may have asked for one more render, which React runs before this does.
    clearImmediate(this.unsettled);
    this.unsettled = setImmediate(() => (this.unsettled = undefined));
  }

  redraw(): void {
    this.current.size = this.connection.measure();
    this.listeners.notify();
    this.ink?.settle();
    this.painter.forget();
    this.paint();
  }

  private heedProbe(column: number): void {
    const isTooWide = this.probe === 'sent' && column > PROBE.length;
    this.probe &&= 'answered';
    if (!isTooWide) return;
    this.current.charset = 'ascii';
    this.redraw();
  }

  /** Ink may draw several frames for one change. Only the last is painted. */
  private show(frame: string): void {
    // Ink always truncates with an ellipsis, which only a Unicode terminal can draw.
    this.frame = this.current.charset === 'unicode' ? frame : frame.replaceAll('…', '~');
    this.nextPaint ??= setImmediate(() => this.paint());
  }

  private paint(): void {
    clearImmediate(this.nextPaint);
    this.nextPaint = undefined;
    // A terminal that has not read the last frame gets the latest one when it has, and none between.
    const output =
      this.modes.isActive &&
      !this.connection.output.writableNeedDrain &&
      this.painter.paint(this.frame, this.current.size, this.findCaret?.());
    if (output) this.connection.output.write(output);
  }
}
