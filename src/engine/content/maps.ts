import { readdirSync } from 'node:fs';
import { parse } from 'node:path';
import type { GameMap } from '../games/battle/model.js';
import { InputError } from '../util/errors.js';
import { sum } from '../util/lists.js';
import { cleanText } from '../util/text.js';
import { MAX_TEXT_FILE } from './decode.js';
import { assetPath, readFile, resolveTypedPath } from './files.js';
import { parseMap } from './parseMap.js';

export const DEFAULT_MAP = 'contested-valley';

function readMapFile(path: string): GameMap {
  return readFile(path, MAX_TEXT_FILE, (bytes) => parseMap(bytes, cleanText(parse(path).name)));
}

export function bundledMapIds(): string[] {
  return readdirSync(assetPath('maps')).map((file) => parse(file).name);
}

/** From gentle to brutal. */
export function bundledMaps(): { id: string; map: GameMap }[] {
  return bundledMapIds()
    .map((id) => ({ id, map: loadMap(id) }))
    .sort((a, b) => sum(a.map.sections) - sum(b.map.sections));
}

/** Reads a bundled map by its name, or any other by its path. */
export function loadMap(nameOrPath: string): GameMap {
  if (nameOrPath.trim() === '') throw new InputError('A map needs a name or a path, but this one is empty.');
  const ids = bundledMapIds();
  const id = nameOrPath.trim().toLowerCase().replaceAll(' ', '-');
  if (ids.includes(id)) return readMapFile(assetPath('maps', `${id}.txt`));
  return readMapFile(resolveTypedPath(nameOrPath));
}
