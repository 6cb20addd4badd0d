import chalk from 'chalk';
import { render } from 'ink';
import { EventEmitter } from 'node:events';
import { Component, createElement, type ReactNode } from 'react';

/** Gives Ink one key at a time. */
class KeyFeed extends EventEmitter {
  readonly isTTY = true;
  private key: string | null = null;

  press(key: string): void {
    this.key = key;
    this.emit('readable');
  }

  read(): string | null {
    const { key } = this;
    this.key = null;
    return key;
  }

  // Ink switches these whenever a component comes or goes. The real terminal must not follow.
  setRawMode(): void {}
  setEncoding(): void {}
  ref(): void {}
  unref(): void {}
}

export interface InkHost {
  press(key: string): void;
  /** Renders whatever state has changed and runs its effects, so that the next key meets the new screen. */
  settle(): void;
  unmount(): void;
}

/** Ink's own would draw the error, with the source code around it. */
class Boundary extends Component<{ onError(error: unknown): void; children?: ReactNode }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): object {
    return { hasFailed: true };
  }

  override componentDidCatch(error: unknown): void {
    this.props.onError(error);
  }

  override render(): ReactNode {
    return !this.state.hasFailed && this.props.children;
  }
}

interface InkOutlet {
  columns(): number;
  onFrame(frame: string): void;
  onError(error: unknown): void;
}

/** Runs Ink against stand-in streams, and hands over each whole frame that it draws. */
export function hostInk(app: ReactNode, { columns, onFrame, onError }: InkOutlet): InkHost {
  // The painter reduces the colours to what each terminal can show.
  chalk.level = 3;
  const tree = createElement(Boundary, { onError }, app);
  const stdin = new KeyFeed();
  const stdout = Object.defineProperties(new EventEmitter(), {
    columns: { get: columns },
    write: { value: onFrame },
  });
  const ink = render(tree, {
    stdin: stdin as unknown as NodeJS.ReadStream,
    stdout: stdout as NodeJS.WriteStream,
    // In this mode Ink writes whole frames, unthrottled, and does so even when CI is set.
    debug: true,
    exitOnCtrlC: false,
    patchConsole: false,
    isScreenReaderEnabled: false,
  });

  return { press: (key) => stdin.press(key), settle: () => ink.rerender(tree), unmount: () => ink.unmount() };
}
