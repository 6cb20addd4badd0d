import { existsSync, readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join, sep } from 'node:path';
import { cleanText } from '../util/text.js';

/** Nothing for a user with neither `HOME` nor an account, as in some containers. */
export function homeFolder(): string | undefined {
  try {
    return isAbsolute(homedir()) ? homedir() : undefined;
  } catch {
    return undefined;
  }
}

/** Does for a typed or dragged-in path what a shell would: quotes, `~` and escaped spaces. */
export function resolveTypedPath(typed: string): string {
  if (existsSync(typed)) return typed;
  const unquoted = typed.trim().replace(/^(["'])(.*)\1$/, '$2');
  const path = unquoted.replace(/^~(?=$|[/\\])/, () => homeFolder() ?? '~');
  return existsSync(path) ? path : path.replaceAll('\\ ', ' ');
}

/** The paths that begin as typed. A folder's ends in a separator, ready for the next part. */
export function completePath(typed: string): string[] {
  const cut = Math.max(typed.lastIndexOf('/'), typed.lastIndexOf(sep)) + 1;
  const start = typed.slice(0, cut);
  const stem = typed.slice(cut);
  const folder = resolveTypedPath(start || '.');
  try {
    return readdirSync(folder)
      .filter(
        (name) => name.startsWith(stem) && (stem !== '' || !name.startsWith('.')) && cleanText(name) === name,
      )
      .map(
        (name) =>
          start + name + (statSync(join(folder, name), { throwIfNoEntry: false })?.isDirectory() ? sep : ''),
      );
  } catch {
    return [];
  }
}
