import { existsSync, mkdirSync, rmdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { ignoringFailure, InputError } from '#engine/util/errors.js';
import { draftsFor, replaceFile, targetOf } from './replaceFile.js';

/** Writes one of the player's own files, whole or not at all. It returns false if one is there and may not be replaced. */
export function saveOwnFile(path: string, text: string, mayReplace: boolean): boolean {
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === false)
    throw new InputError('it is not an ordinary file');
  // Any folder that is missing is the player's too, and gets the usual permissions.
  mkdirSync(dirname(path), { recursive: true });
  const isWritten = replaceFile(path, Buffer.from(text), { holds: () => mayReplace || !existsSync(path) });
  // This is the player's folder and not ours, so nothing else is left in it.
  ignoringFailure(() => rmdirSync(draftsFor(targetOf(path))));
  return isWritten;
}
