import { parse } from 'node:path';
import { MAX_TEXT_FILE, meaningfulLines } from '../../../content/decode.js';
import { readFile } from '../../../content/files.js';
import { resolveTypedPath } from '../../../content/paths.js';
import { chunk } from '../../../util/lists.js';
import { cleanText, halfWidth } from '../../../util/text.js';
import { parseMap } from '../../battle/content/parseMap.js';
import { formatInFull } from '../../battle/fighters.js';
import { MAP_SIDE } from '../../battle/grid.js';
import type { Blueprint, GameMap } from '../../battle/model.js';
import { postCaptains } from '../stronghold.js';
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
