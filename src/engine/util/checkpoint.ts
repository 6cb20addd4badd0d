let check: (() => void) | undefined;

/** Whoever runs the engine can stop its long work, by giving it a function that throws when it is time to stop. */
export function setCheckpoint(throwIfUnwanted?: () => void): void {
  check = throwIfUnwanted;
}

/** Long work calls this often, and only where a throw would leave nothing half written in a table that is kept. */
export function checkpoint(): void {
  check?.();
}
