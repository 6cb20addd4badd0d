import { existsSync, readFileSync, statSync, type Stats } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { causeOf, InputError } from '../util/errors.js';
import { cleanText } from '../util/text.js';

export const KB = 1024;
export const MB = KB * KB;

/** The source and the bundle sit at different depths, so look upward for the assets. */
function findPackageRoot(): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'assets')) && dirname(folder) !== folder) folder = dirname(folder);
  return folder;
}

const PACKAGE_ROOT = findPackageRoot();

export function assetPath(...parts: string[]): string {
  return join(PACKAGE_ROOT, 'assets', ...parts);
}

/** A fault in a file's contents. `readFile` adds the file's name. */
export class ContentError extends InputError {
  constructor(
    cause: string,
    readonly line?: number,
  ) {
    super(cause);
  }
}

function checkIsSmallFile(stats: Stats, limit: number): void {
  if (stats.isDirectory()) throw new InputError('it is a folder, not a file');
  if (!stats.isFile()) throw new InputError('it is a device or a pipe, not a file');
  if (stats.size > limit) {
    throw new InputError(
      `it is too large; the limit is ${limit >= MB ? `${limit / MB} MB` : `${limit / KB} KB`}`,
    );
  }
}

function readBytes(path: string, limit: number): Buffer {
  // Checked first, because even opening a device can act on it. By path, since Yarn's packed files have no descriptors.
  checkIsSmallFile(statSync(path), limit);
  return readFileSync(path);
}

/** Reads and parses a file. Whatever goes wrong becomes one message with its name, the line and the cause. */
export function readFile<Value>(path: string, limit: number, parse: (bytes: Buffer) => Value): Value {
  if (path.trim() === '') throw new InputError('A file is needed, but its name is empty.');
  const fail = (error: unknown): never => {
    const line = error instanceof ContentError && error.line ? `, line ${error.line}` : '';
    throw new InputError(cleanText(`${path}${line}: ${causeOf(error)}.`), { cause: error });
  };
  let bytes: Buffer;
  try {
    bytes = readBytes(path, limit);
  } catch (error) {
    return fail(error);
  }
  try {
    return parse(bytes);
  } catch (error) {
    if (error instanceof InputError) return fail(error);
    throw error;
  }
}
