import { parse } from 'node:path';
import { MAX_TEXT_FILE, meaningfulLines } from '#engine/content/decode.js';
import { readFile } from '#engine/content/files.js';
import { resolveTypedPath } from '#engine/content/paths.js';
import { parseMap } from '#engine/games/battle/content/parseMap.js';
import type { Blueprint, GameMap } from '#engine/games/battle/model.js';
import { cleanText, halfWidth } from '#engine/util/text.js';
import { parseCastle } from './parseCastle.js';

function nameFrom(path: string): string {
  return cleanText(parse(path).name);
}

export function loadCastle(typed: string, onOpened?: (path: string) => void): Blueprint {
  const path = resolveTypedPath(typed);
  const castle = readFile(path, MAX_TEXT_FILE, (bytes) => parseCastle(bytes, nameFrom(path)));
  onOpened?.(path);
  return castle;
}

/** A castle or a plain map as the workshop opened it, playable or not. */
export interface DraftFile {
  source: Blueprint | GameMap;
  bytes: Buffer;
}

/** Only a castle has captains, or a belt. */
export function loadDraft(path: string): DraftFile {
  return readFile(path, MAX_TEXT_FILE, (bytes) => {
    const isCastle = meaningfulLines(bytes).some(({ text }) =>
      /\d\s?@\s?\d|^\W*belt"?\s*[:=,;\t]/i.test(halfWidth(text)),
    );
    return {
      bytes,
      source: isCastle ? parseCastle(bytes, nameFrom(path), true) : parseMap(bytes, nameFrom(path)),
    };
  });
}
