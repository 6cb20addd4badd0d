import { constants } from 'node:os';

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGUSR2', 'SIGALRM'] as const;

export function exitAsIfBy(signal: NodeJS.Signals): never {
  process.exit(128 + constants.signals[signal]);
}

/** Left alone, a signal ends Node without running the `exit` handlers that restore the terminal. */
export function exitOnSignals(): void {
  for (const signal of ENDING_SIGNALS) {
    if (signal in constants.signals) process.on(signal, () => exitAsIfBy(signal));
  }
}
