import { BELTS } from '#engine/belts.js';
import { textLines, type TextLine } from '#engine/content/decode.js';
import { ContentError } from '#engine/content/files.js';
import {
  contentOf,
  PADDING,
  parseCells,
  parseCount,
  parseTitle,
} from '#engine/games/battle/content/cells.js';
import { enlist, parseCaptains, parseNinjas } from '#engine/games/battle/fighters.js';
import { MAP_SIDE, SECTION_COUNT } from '#engine/games/battle/grid.js';
import { TEAM_SIZE, type Blueprint, type Captain } from '#engine/games/battle/model.js';
import { occupiedCount } from '#engine/games/battle/queries.js';
import { InputError } from '#engine/util/errors.js';
import { MAX_TEXT_LENGTH } from '#engine/util/schemas.js';
import { halfWidth, isLongerThan, quoted } from '#engine/util/text.js';
import { facingGates, movesIn, strongholdProblem } from '../stronghold.js';
import { closedUp, sortCastleLines, type CastleSetting } from './castleLines.js';

/** Gives the fault in a list of fighters its line. */
function onLine<Value>(line: number, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new ContentError(error.message.replace(/\.$/, ''), line) : error;
  }
}

interface Cell {
  opponents: number;
  captain?: Captain;
  line: number;
}

function parseCell(cell: string, line: number): Cell {
  const [count, captain, ...more] = cell.split('@');
  if (more.length > 0 || !/^\d+(\.0+)?$/.test(count) || captain === '') {
    throw new ContentError(`${quoted(cell)} is neither 0 nor opponents@captain, such as 2@12/30`, line);
  }
  const opponents = parseCount(count, line);
  if (opponents > 0 !== (captain !== undefined)) {
    const mend =
      opponents > 0
        ? `needs a captain, such as ${opponents}@12/30`
        : 'has a captain, who counts as 1 opponent';
    throw new ContentError(`${quoted(cell)} ${mend}`, line);
  }
  return {
    opponents,
    line,
    captain: captain === undefined ? undefined : onLine(line, () => parseCaptains(captain)[0]),
  };
}

function parseRows(lines: TextLine[], lastLine?: number): Cell[] {
  const rows = lines.map((line) => parseCells({ ...line, text: closedUp(line.text) }, parseCell));
  const cells = rows.flat();
  // All on one line, or one to a line, is as clear as three rows. Rows of different lengths are not.
  if (cells.length === SECTION_COUNT && rows.every((row) => row.length === rows[0].length)) return cells;
  const odd = rows.slice(0, MAP_SIDE).find((row) => row.length !== MAP_SIDE);
  if (odd) throw new ContentError(`a row has three cells, but this has ${odd.length}`, odd[0].line);
  const count =
    rows.length > MAP_SIDE
      ? 'and here is a fourth'
      : `but this has ${rows.length > 0 ? `only ${rows.length}` : 'none'}`;
  throw new ContentError(
    `a castle has three rows, ${count}`,
    (lines.at(MAP_SIDE) ?? lines.at(-1))?.number ?? lastLine,
  );
}

function parseSetting(setting: CastleSetting, { text, number }: TextLine): Partial<Blueprint> {
  const refuse = (cause: string): never => {
    throw new ContentError(cause, number);
  };
  const word = halfWidth(text).toLowerCase();
  switch (setting) {
    case 'about':
      if (isLongerThan(text, MAX_TEXT_LENGTH))
        return refuse(`about can have at most ${MAX_TEXT_LENGTH} characters`);
      return text ? { about: text } : {};
    case 'belt':
      return {
        belt:
          BELTS.find((belt) => belt === word) ??
          refuse(`there is no belt ${quoted(text)}. The belts are ${BELTS.join(', ')}`),
      };
    case 'days':
      return /^0*[12](\.0+)?$/.test(word)
        ? { days: Number(word) }
        : refuse(`days must be 1 or 2, not ${quoted(text)}`);
    case 'team': {
      const ninjas = closedUp(text)
        .split(PADDING)
        .filter((part, index) => index % 2 === 0 && part !== '');
      if (ninjas.length < 1 || ninjas.length > TEAM_SIZE)
        refuse(`a team is 1 to ${TEAM_SIZE} ninjas, but this has ${ninjas.length}`);
      return { team: enlist(onLine(number, () => parseNinjas(ninjas.join()))) };
    }
  }
}

/** The workshop opens a draft that cannot be played yet, so that it can be mended. */
export function parseCastle(bytes: Buffer, fallbackName: string, isDraft: boolean = false): Blueprint {
  const lines = contentOf(textLines(bytes));
  const { titles, settings, rows } = sortCastleLines(lines);
  const given = [...settings].map(([setting, line]) => parseSetting(setting, line));
  const cells = parseRows(rows, lines.at(-1)?.number);
  const castle: Blueprint = Object.assign(
    {
      map: {
        name: titles.length > 0 ? parseTitle(titles[0].text) : fallbackName,
        sections: cells.map(({ opponents }) => opponents),
      },
      captains: cells.flatMap(({ captain }) => captain ?? []),
      belt: 'green',
      days: 1,
    },
    ...given,
  );

  const problem = !isDraft && strongholdProblem(castle);
  if (!problem) return castle;
  const [, gate] = facingGates(castle.map, castle.captains) ?? [];
  const lacksMoves =
    occupiedCount(castle.map) > movesIn(castle) && (settings.get('team') ?? settings.get('days'));
  throw new ContentError(problem.replace(/\.$/, ''), lacksMoves ? lacksMoves.number : cells[gate ?? 0].line);
}
