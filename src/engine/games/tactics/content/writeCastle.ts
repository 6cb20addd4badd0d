import { isDeepStrictEqual } from 'node:util';
import { decodeText, LINE_END, textLines } from '#engine/content/decode.js';
import { contentOf } from '#engine/games/battle/content/cells.js';
import { sortMapLines } from '#engine/games/battle/content/parseMap.js';
import { formatInFull } from '#engine/games/battle/fighters.js';
import { MAP_SIDE } from '#engine/games/battle/grid.js';
import type { Blueprint, GameMap } from '#engine/games/battle/model.js';
import { chunk } from '#engine/util/lists.js';
import { postCaptains } from '../stronghold.js';
import {
  CASTLE_SETTINGS,
  closedUp,
  sortCastleLines,
  type CastleLines,
  type CastleSetting,
} from './castleLines.js';
import type { DraftFile } from './castles.js';

/** A castle or a map, in the pieces that its file is made of. */
interface Written {
  name: string;
  settings: Partial<Record<CastleSetting, string>>;
  rows: string[][];
}

function written(source: Blueprint | GameMap): Written {
  if (!('map' in source))
    return { name: source.name, settings: {}, rows: chunk(source.sections.map(String), MAP_SIDE) };
  const { map, captains, about, belt, days, team } = source;
  const cells = postCaptains(map, captains).map(({ numOpponents, captain }) =>
    captain ? `${numOpponents}@${formatInFull(captain)}` : '0',
  );
  const settings = { about, belt, days: String(days), team: team?.map(formatInFull).join(', ') };
  return { name: map.name, settings, rows: chunk(cells, MAP_SIDE) };
}

function rowLines(rows: string[][]): string[] {
  const width = Math.max(...rows.flat().map((cell) => cell.length));
  return rows.map((row) =>
    row
      .map((cell) => cell.padEnd(width))
      .join(width > 2 ? '  ' : ' ')
      .trimEnd(),
  );
}

function settingLines({ settings }: Written, which: readonly CastleSetting[]): string[] {
  return which.flatMap((setting) => (settings[setting] ? `${setting}: ${settings[setting]}` : []));
}

export function mapText(map: GameMap): string {
  return [map.name, ...rowLines(written(map).rows), ''].join('\n');
}

export function castleText(castle: Blueprint): string {
  const pieces = written(castle);
  return [pieces.name, ...settingLines(pieces, CASTLE_SETTINGS), '', ...rowLines(pieces.rows), ''].join('\n');
}

/** A file with only those lines written anew whose meaning has changed. Comments and all else stay as they were. */
export function rewrittenText({ bytes, source }: DraftFile, next: Blueprint | GameMap): string {
  const text = decodeText(bytes);
  const content = contentOf(textLines(bytes));
  const { titles, settings, rows }: CastleLines =
    'map' in source ? sortCastleLines(content) : { settings: new Map(), ...sortMapLines(content) };
  const before = written(source);
  const after = written(next);
  // By line number, what stands in each line's place. Place 0 is the top of the file.
  const lines = [[], ...text.split(LINE_END).map((line) => [line])];

  if (titles.length === 0) lines[/^"?sep=/i.test(text) ? 1 : 0].push(after.name);
  else if (after.name !== before.name) lines[titles[0].number] = [after.name];
  // What may stand under a map's name could be taken for a setting in a castle.
  if ('map' in next && !('map' in source))
    for (const { number } of titles.slice(1)) lines[number] = [`# ${lines[number][0]}`];

  const changed = CASTLE_SETTINGS.filter((setting) => after.settings[setting] !== before.settings[setting]);
  for (const [setting, { number }] of settings) {
    if (changed.includes(setting) || !('map' in next)) lines[number] = settingLines(after, [setting]);
  }

  const separator = /[,;\t|]/.exec(rows[0].text)?.[0];
  const fresh = separator ? after.rows.map((row) => row.join(separator)) : rowLines(after.rows);
  const isGrid =
    rows.length === MAP_SIDE &&
    rows.every((line) => closedUp(line.text).match(/\d[^\s,;|]*/g)?.length === MAP_SIDE);
  if (isGrid) {
    for (const [row, { number }] of rows.entries())
      if (!isDeepStrictEqual(before.rows[row], after.rows[row])) lines[number] = [fresh[row]];
  } else if (!isDeepStrictEqual(before.rows, after.rows)) {
    for (const [row, { number }] of rows.entries()) lines[number] = row === 0 ? fresh : [];
  }

  const heading = [...titles, ...settings.values()]
    .map(({ number }) => number)
    .filter((number) => number < rows[0].number);
  const added = settingLines(
    after,
    changed.filter((setting) => !settings.has(setting)),
  );
  lines[heading.length > 0 ? Math.max(...heading) : rows[0].number - 1].push(...added);
  return lines.flat().join(LINE_END.exec(text)?.[0] ?? '\n');
}
