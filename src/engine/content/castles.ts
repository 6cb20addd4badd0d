import { parse } from 'node:path';
import { formatInFull } from '../games/battle/fighters.js';
import { MAP_SIDE } from '../games/battle/grid.js';
import type { Blueprint, GameMap } from '../games/battle/model.js';
import { postCaptains } from '../games/tactics/stronghold.js';
import { chunk } from '../util/lists.js';
import { cleanText, halfWidth } from '../util/text.js';
import { MAX_TEXT_FILE, meaningfulLines } from './decode.js';
import { readFile } from './files.js';
import { parseCastle } from './parseCastle.js';
import { parseMap } from './parseMap.js';
import { resolveTypedPath } from './paths.js';

function nameFrom(path: string): string {
  return cleanText(parse(path).name);
}

export function loadCastle(typed: string, onOpened?: (path: string) => void): Blueprint {
  const path = resolveTypedPath(typed);
  const castle = readFile(path, MAX_TEXT_FILE, (bytes) => parseCastle(bytes, nameFrom(path)));
  onOpened?.(path);
  return castle;
}

/** A castle or a plain map, playable or not. Only a castle's cells have captains. */
export function loadDraft(path: string): Blueprint | GameMap {
  return readFile(path, MAX_TEXT_FILE, (bytes) =>
    meaningfulLines(bytes).some(({ text }) => /\d\s?@\s?\d|^belt:/i.test(halfWidth(text)))
      ? parseCastle(bytes, nameFrom(path), true)
      : parseMap(bytes, nameFrom(path)),
  );
}

function rowsText(cells: string[]): string {
  const width = Math.max(...cells.map((cell) => cell.length));
  return chunk(cells, MAP_SIDE)
    .map(
      (row) =>
        `${row
          .map((cell) => cell.padEnd(width))
          .join(width > 2 ? '  ' : ' ')
          .trimEnd()}\n`,
    )
    .join('');
}

export function mapText({ name, sections }: GameMap): string {
  return `${name}\n${rowsText(sections.map(String))}`;
}

export function castleText({ map, captains, about, belt, days, team }: Blueprint): string {
  const settings = Object.entries({ about, belt, days, team: team?.map(formatInFull).join(', ') });
  const cells = postCaptains(map, captains).map(({ numOpponents, captain }) =>
    captain ? `${numOpponents}@${formatInFull(captain)}` : '0',
  );
  return [
    map.name,
    ...settings.flatMap(([key, value]) => (value ? `${key}: ${value}` : [])),
    '',
    rowsText(cells),
  ].join('\n');
}
