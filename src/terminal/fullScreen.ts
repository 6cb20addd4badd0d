import { EventEmitter } from 'node:events';
import type { ReactNode } from 'react';
import type { Style } from './cells.js';
import { hostInk, type InkHost } from './ink/host.js';
import { InputQueue } from './inputQueue.js';
import type { Input, Mouse } from './keyParser.js';
import { Modes } from './modes.js';
import { Painter, type Size } from './painter.js';
import { exitAsIfBy } from './signals.js';
import type { Terminal } from './terminal.js';

function measure(): Size {
  return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
}

/** The real terminal: frames out, keys in, and everything put back on every way out. */
export class FullScreen implements Terminal {
  private readonly modes = new Modes();
  private readonly painter = new Painter();
  private readonly events = new EventEmitter().setMaxListeners(0);
  private readonly inputs = new InputQueue(
    (input) => this.handle(input),
    () => this.paint(),
  );
  private readonly farewells: (() => string[])[] = [];
  private currentSize = measure();
  private ink?: InkHost;
  private frame = '';
  private nextPaint?: NodeJS.Immediate;

  open(tree: ReactNode): void {
    process.prependListener('exit', () => this.close());
    const hangUp = (): void => {
      if (this.modes.isActive) exitAsIfBy('SIGHUP');
    };
    process.stdout.on('error', hangUp).on('resize', () => this.redraw());
    process.stdin.on('error', hangUp).on('end', hangUp);
    if (process.platform !== 'win32')
      process.once('SIGTSTP', this.suspend).on('SIGCONT', () => this.resume());

    this.modes.enter();
    this.ink = hostInk(
      tree,
      () => this.currentSize.columns,
      (frame) => this.show(frame),
    );
    this.paint();
    process.stdin.setEncoding('utf8').on('data', (text: string) => this.inputs.receive(text));
  }

  readonly size = (): Size => this.currentSize;

  readonly onResize = (listener: () => void): (() => void) => this.listen('resize', listener);

  onMouse(listener: (mouse: Mouse) => void): () => void {
    return this.listen('mouse', listener);
  }

  setMouse(isOn: boolean): void {
    this.modes.setMouse(isOn);
  }

  setBase(style: Style): void {
    this.painter.setBase(style);
    this.show(this.frame);
  }

  holdKeys(): () => void {
    return this.inputs.hold();
  }

  leaveBehind(lines: () => string[]): void {
    this.farewells.push(lines);
  }

  quit(): void {
    process.exit(0);
  }

  private listen(event: string, listener: (mouse: Mouse) => void): () => void {
    this.events.on(event, listener);
    return () => this.events.off(event, listener);
  }

  private handle(input: Input): void {
    // Before, too: a timer or an answer from Sensei may have left a render waiting.
    this.ink?.settle();
    if ('key' in input) this.ink?.press(input.key);
    else if ('mouse' in input) this.events.emit('mouse', input.mouse);
    else if (input.command === 'interrupt') exitAsIfBy('SIGINT');
    else if (input.command === 'suspend') this.suspend();
    else this.redraw();
    this.ink?.settle();
  }

  /** Ink may draw several frames for one change. Only the last is painted. */
  private show(frame: string): void {
    this.frame = frame;
    this.nextPaint ??= setImmediate(() => this.paint());
  }

  private paint(): void {
    clearImmediate(this.nextPaint);
    this.nextPaint = undefined;
    const output = this.modes.isActive ? this.painter.paint(this.frame, this.currentSize) : '';
    if (output) process.stdout.write(output);
  }

  private redraw(): void {
    this.currentSize = measure();
    this.events.emit('resize');
    this.ink?.settle();
    this.painter.forget();
    this.paint();
  }

  private readonly suspend = (): void => {
    if (process.platform === 'win32') return;
    this.modes.leave();
    process.off('SIGTSTP', this.suspend);
    // The whole job stops, as it would outside raw mode, or npm would keep the shell waiting.
    process.kill(0, 'SIGTSTP');
    process.once('SIGTSTP', this.suspend);
    // This line runs on `fg`, or at once where there is no shell to return to.
    this.resume();
  };

  private resume(): void {
    this.modes.enter();
    this.redraw();
    // A stopped job is not told of resizes. This makes Node measure the window again.
    process.kill(process.pid, 'SIGWINCH');
  }

  private close(): void {
    this.modes.leave();
    for (const line of this.farewells.flatMap((lines) => lines())) process.stdout.write(`${line}\n`);
  }
}
