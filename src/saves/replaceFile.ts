import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import { errorCode } from '../engine/util/errors.js';

function isRunning(pid: number): boolean {
  try {
    // Signal 0 sends nothing. It only asks whether the process exists.
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

/** Looks for another running copy's draft of the same file, and sweeps up after copies that were killed. */
function hasRival(drafts: string, target: string): boolean {
  let found = false;
  for (const draft of readdirSync(drafts)) {
    const { name, ext } = parse(draft);
    const pid = Number(ext.slice(1));
    if (pid === process.pid || !(pid > 0)) continue;
    if (isRunning(pid)) found ||= name === target;
    else rmSync(join(drafts, draft), { force: true });
  }
  return found;
}

/**
 * Replaces a file whole or not at all, by writing a draft and renaming it.
 *
 * With `isUnchanged`, it gives way instead (and returns false) if the file has changed or another copy of the
 * program is writing it. The draft doubles as the lock: each writer makes its own before it looks for others,
 * so two can never both go ahead, and a killed one blocks nobody.
 */
export function replaceFile(file: string, bytes: Buffer, isUnchanged?: () => boolean): boolean {
  const drafts = join(dirname(file), '.drafts');
  const draft = join(drafts, `${basename(file)}.${process.pid}`);
  mkdirSync(drafts, { recursive: true });
  try {
    writeFileSync(draft, bytes, { flush: true });
    const isContested = hasRival(drafts, basename(file));
    if (isUnchanged && (isContested || !isUnchanged())) return false;
    renameSync(draft, file);
    return true;
  } finally {
    rmSync(draft, { force: true });
  }
}
