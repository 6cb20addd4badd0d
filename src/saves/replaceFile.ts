import {
  closeSync,
  fsyncSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { errorCode } from '#engine/util/errors.js';
import { PRIVATE } from './ownFolder.js';
import { pause } from './pause.js';

/** A rival has swept the draft away, or a virus scanner or an indexer is holding the file for a moment. */
const PASSING_TROUBLES = ['ENOENT', 'EPERM', 'EACCES', 'EBUSY'];
const TRIES = 12;
const MAX_PAUSE_MS = 60;
/** No write takes this long, so a draft this old was left by a copy that was killed. */
const STALE_MS = 60_000;
const MAX_LINKS = 40;

/** The file that a symbolic link leads to, even if it is not there yet. */
export function targetOf(file: string, links: number = 0): string {
  const isLink = links < MAX_LINKS && lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? targetOf(resolve(realpathSync(dirname(file)), readlinkSync(file)), links + 1) : file;
}

export function draftsFor(file: string): string {
  return join(dirname(file), '.ninja-tui-drafts');
}

function writeFlushed(file: string, bytes: Buffer, mode?: number): void {
  const descriptor = openSync(file, 'w', mode);
  try {
    writeFileSync(descriptor, bytes);
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

function sweep(drafts: string, own: string, lockName: string): void {
  for (const name of readdirSync(drafts).filter((other) => other !== own)) {
    const age = Date.now() - (lstatSync(join(drafts, name), { throwIfNoEntry: false })?.mtimeMs ?? 0);
    if (name.startsWith(`${lockName}.`) || age > STALE_MS)
      rmSync(join(drafts, name), { force: true, recursive: true });
  }
}

export interface ReplaceOptions {
  holds(): boolean;
  /** Writers that share this name take turns. By default it is the file's. */
  lockName?: string;
  /** The permissions, if the file is new. */
  mode?: number;
}

/**
 * Replaces a file whole or not at all, by writing a draft and renaming it. If `options.holds` no longer holds, it
 * gives way and returns false.
 *
 * There is no lock to go stale. Each writer makes its draft, sweeps away its rivals' drafts, and only then checks
 * the condition. So of two that race, one finds the other's work done, or its own draft gone and tries again.
 */
export function replaceFile(path: string, bytes: Buffer, options?: ReplaceOptions): boolean {
  const file = targetOf(path);
  const drafts = draftsFor(file);
  const lockName = options?.lockName ?? basename(file);
  const name = `${lockName}.${Math.random().toString(36).slice(2)}`;
  mkdirSync(drafts, { recursive: true, mode: PRIVATE });
  for (let tries = 1; ; tries++) {
    try {
      writeFlushed(
        join(drafts, name),
        bytes,
        statSync(file, { throwIfNoEntry: false })?.mode ?? options?.mode,
      );
      sweep(drafts, name, lockName);
      if (options && !options.holds()) return false;
      renameSync(join(drafts, name), file);
      return true;
    } catch (error) {
      // Without a draft folder that takes files, there is nothing to wait for.
      const isDraftRefused =
        (error as NodeJS.ErrnoException).syscall === 'open' && errorCode(error) === 'EACCES';
      if (!PASSING_TROUBLES.includes(errorCode(error) ?? '') || isDraftRefused || tries === TRIES)
        throw error;
      pause(Math.random() * MAX_PAUSE_MS);
    } finally {
      rmSync(join(drafts, name), { force: true });
    }
  }
}
