import { closeSync } from 'node:fs';
import { constants } from 'node:os';
import { isatty } from 'node:tty';

/** Each system has only some. Windows sends the last for Ctrl+Break. */
const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGUSR2', 'SIGALRM', 'SIGBREAK'] as const;

export function exitAsIfBy(signal: NodeJS.Signals): never {
  process.exit(128 + constants.signals[signal]);
}

/** On its way out, Node resets the terminals it started with, and aborts if one has been closed. */
export function releaseClosedTerminalsOnExit(): void {
  const terminals = [0, 1, 2].filter(isatty);
  process.on('exit', () =>
    terminals.filter((stream) => !isatty(stream)).forEach((stream) => closeSync(stream)),
  );
}

/** Left alone, a signal ends Node without running the `exit` handlers that restore the terminal. */
export function exitOnSignals(): void {
  for (const signal of ENDING_SIGNALS) {
    if (signal in constants.signals) process.on(signal, () => exitAsIfBy(signal));
  }
}

let objection: (() => void) | undefined;

/** Until the returned function is called, Ctrl+Z only calls `object`. */
export function forbidSuspending(object: () => void): () => void {
  objection = object;
  process.on('SIGTSTP', object);
  return () => {
    process.off('SIGTSTP', object);
    if (objection === object) objection = undefined;
  };
}

export function objectionToSuspending(): (() => void) | undefined {
  return objection;
}
