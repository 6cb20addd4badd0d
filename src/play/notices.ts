import { cleanText } from '../engine/util/text.js';

/** Warnings that do not stop play. Each is given once, and waits until a front end is there to show it. */
export class Notices {
  readonly all: string[] = [];
  private readonly listeners = new Set<() => void>();

  readonly post = (text: string): void => {
    const notice = cleanText(text);
    if (this.all.includes(notice)) return;
    this.all.push(notice);
    for (const listener of this.listeners) listener();
  };

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };
}
