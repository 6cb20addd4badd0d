import { chmodSync, mkdirSync, statSync } from 'node:fs';
import { ignoringFailure } from '#engine/util/errors.js';

/** A save holds its seed, which foretells every roll, so nobody else on this computer may read it. */
export const PRIVATE = 0o700;

/** Makes one of the game's own folders, or closes one that an earlier release left open to all. */
export function makePrivateFolder(path: string): void {
  mkdirSync(path, { recursive: true, mode: PRIVATE });
  const { mode } = statSync(path);
  if (mode & 0o077) ignoringFailure(() => chmodSync(path, mode & PRIVATE));
}
