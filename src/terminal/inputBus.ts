import type { Input } from './keyParser.js';

/** A guard that returns true has used the input up. */
export type Listener = (input: Input) => boolean | void;

/** Tells every listener of each input, and Ink too, unless a guard takes it first. An overlay or a text field is a guard. */
export class InputBus {
  private readonly listeners = { guard: new Set<Listener>(), screen: new Set<Listener>() };

  constructor(readonly sendToInk: (input: Input) => void) {}

  listen(role: 'guard' | 'screen', listener: Listener): () => void {
    this.listeners[role].add(listener);
    return () => this.listeners[role].delete(listener);
  }

  send(input: Input): void {
    if ([...this.listeners.guard].reverse().some((guard) => guard(input) === true)) return;
    this.sendPastInk(input);
    this.sendToInk(input);
  }

  /** For a key that one of Ink's own components would take the wrong way. */
  sendPastInk(input: Input): void {
    for (const listener of [...this.listeners.screen]) listener(input);
  }
}
