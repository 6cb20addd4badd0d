import { isComment, textLines, type TextLine } from '#engine/content/decode.js';
import { ContentError } from '#engine/content/files.js';
import { halfWidth, quoted } from '#engine/util/text.js';
import { MAP_SIDE, SECTION_COUNT } from '../grid.js';
import type { GameMap } from '../model.js';
import { contentOf, PADDING, parseCells, parseCount, parseTitle } from './cells.js';

/** `#DIV/0!` and the like, in any language, or the hashes of a column too narrow for its number. */
const SPREADSHEET_ERROR = /^#(?:[\p{Lu}/0¡¿]+[!?]|N\/[AD]\b|[\p{Lu}/#]+(?=[,;\t]"?\d))/u;

interface CountedRow {
  line: number;
  counts: number[];
}

/** Blames the line that the player has to mend, which is seldom the one where the count goes wrong. */
function miscount(rows: CountedRow[], passedOver: TextLine[]): ContentError {
  const lineOfEach = rows.flatMap(({ line, counts }) => counts.map(() => line));
  const total = lineOfEach.length;
  const uneven = rows.filter(({ counts }) => counts.length !== MAP_SIDE);
  const [odd] = rows.length === MAP_SIDE && uneven.length === 1 ? uneven : [];
  const inRow = odd ? `; this row has ${odd.counts.length}` : '';
  if (total > SECTION_COUNT) {
    const line = odd?.line ?? lineOfEach[SECTION_COUNT];
    const excess = line === lineOfEach[SECTION_COUNT] ? 'and here is a tenth' : `but this has ${total}`;
    return new ContentError(`a map is nine numbers, ${excess}${inRow}`, line);
  }

  // A row with a slip in it reads as a comment or a title. If so, the slip is the real cause.
  for (const line of passedOver.toReversed()) {
    const error = SPREADSHEET_ERROR.exec(line.text);
    if (error)
      return new ContentError(`${quoted(error[0])} is a spreadsheet's error, not a number`, line.number);
    const numbers = halfWidth(line.text)
      .split(PADDING)
      .filter((cell) => /^\d+$/.test(cell));
    if (!isComment(line) && numbers.length > 1) parseCells(line, parseCount);
  }
  const found = total === 0 ? 'none' : `only ${total}`;
  const line = odd?.line ?? lineOfEach.at(-1) ?? passedOver.at(-1)?.number;
  return new ContentError(`a map is nine numbers, but this has ${found}${inRow}`, line);
}

/** The lines above the numbers, those of them that have words, and the rows. */
export function sortMapLines(lines: TextLine[]): { above: TextLine[]; titles: TextLine[]; rows: TextLine[] } {
  const holdsWord = (line: TextLine): boolean => /\p{L}/u.test(line.text);
  const first = lines.findIndex((line) => /\d/.test(halfWidth(line.text)) && !holdsWord(line));
  const above = first === -1 ? lines : lines.slice(0, first);
  const rows = lines.slice(above.length).filter((line) => parseCells(line, parseCount).length > 0);
  return { above, titles: above.filter(holdsWord), rows };
}

export function parseMap(bytes: Buffer, fallbackName: string): GameMap {
  const all = textLines(bytes);
  const { above, titles, ...sorted } = sortMapLines(contentOf(all));
  const rows = sorted.rows.map((line) => ({ line: line.number, counts: parseCells(line, parseCount) }));
  const sections = rows.flatMap(({ counts }) => counts);
  if (sections.length !== SECTION_COUNT) throw miscount(rows, [...above, ...all.filter(isComment)]);
  const title = titles.at(0);
  return { name: (title && parseTitle(title.text)) || fallbackName, sections };
}
