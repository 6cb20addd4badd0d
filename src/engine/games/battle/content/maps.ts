import { existsSync, readdirSync } from 'node:fs';
import { parse } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { MAX_TEXT_FILE } from '#engine/content/decode.js';
import { assetPath, readFile } from '#engine/content/files.js';
import { resolveTypedPath } from '#engine/content/paths.js';
import { InputError } from '#engine/util/errors.js';
import { sum } from '#engine/util/lists.js';
import { cleanText } from '#engine/util/text.js';
import type { GameMap } from '../model.js';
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

const WRITTEN_OUT = /^\d+(,\d+){8}$/;

/** A bundled map by its name, one written out as nine numbers, or the player's own by its path. */
export function loadMap(name: string, onOwnFile?: (path: string) => void): GameMap {
  if (name.trim() === '') throw new InputError('A map needs a name or a path, but this one is empty.');
  const id = name.trim().toLowerCase().replaceAll(' ', '-');
  if (bundledMapIds().includes(id)) return readMapFile(assetPath('maps', `${id}.txt`));
  const path = resolveTypedPath(name);
  if (WRITTEN_OUT.test(id) && !existsSync(path)) return parseMap(Buffer.from(id), 'Shared map');
  const map = readMapFile(path);
  onOwnFile?.(path);
  return map;
}

/** What `loadMap` would take for this map on anyone's machine. */
export function portableName(map: GameMap): string {
  return bundledMaps().find((bundled) => isDeepStrictEqual(bundled.map, map))?.id ?? map.sections.join();
}
