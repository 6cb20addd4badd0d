import { MAP_SIDE, SECTION_COUNT } from '../games/battle/grid.js';
import { MAX_OPPONENTS, type GameMap } from '../games/battle/model.js';
import { characters, cleanText, halfWidth, quoted } from '../util/text.js';
import { isComment, textLines, type TextLine } from './decode.js';
import { ContentError } from './files.js';

const MAX_NAME_LENGTH = 80;
/** What may stand around a number: separators, and the quotes of a spreadsheet. */
const PADDING = /([\s,;|"'\u201c\u201d\u2018\u2019]+)/;

function hasEmptyCell(gap: string): boolean {
  const separators = gap.replace(/[^,;|]/g, '') || gap.replace(/[^\t]/g, '');
  return separators.length > 1 || gap.replace(/[^"]/g, '').length > 2;
}

function parseCount(cell: string, line: number): number {
  if (/^\d+(\.0+)?$/.test(cell) && Number(cell) <= MAX_OPPONENTS) return Number(cell);
  const cause = /\p{L}/u.test(cell)
    ? 'is a word among the numbers'
    : `is not a whole number from 0 to ${MAX_OPPONENTS}`;
  throw new ContentError(`${quoted(cell)} ${cause}`, line);
}

function parseCounts({ text: typed, number }: TextLine): number[] {
  const text = halfWidth(typed).replaceAll('、', ',');
  // A decimal comma, or one that sets off thousands.
  const doubtful = /(?<=")\d+,\d+(?=")|(?<!\d)\d+,0\d\d/.exec(text);
  if (doubtful) throw new ContentError(`${quoted(doubtful[0])} could be one number or two`, number);

  // Cells and the gaps between them, in turn.
  const parts = text.split(PADDING);
  return parts.flatMap((part, index) => {
    if (index % 2 === 0) return part === '' ? [] : [parseCount(part, number)];
    if (parts[index - 1] !== '' && parts[index + 1] !== '' && hasEmptyCell(part)) {
      throw new ContentError(
        `there is an empty cell after ${parts[index - 1]}; write 0 for no opponents`,
        number,
      );
    }
    return [];
  });
}

/** A spreadsheet pads a title's row with separators, and quotes a title that holds one. */
function parseTitle(line: string): string {
  const isPadding = (character: string): boolean => /[\s,;|]/.test(character);
  const letters = characters(cleanText(line.replaceAll(/(?<=[,;\t])""/g, '')).slice(0, 4096));
  const start = letters.findIndex((character) => !isPadding(character));
  const end = letters.findLastIndex((character) => !isPadding(character)) + 1;
  const title = letters.slice(start, end).join('');
  const unquoted = /^"(?:[^"]|"")*"$/.test(title) ? title.slice(1, -1).replaceAll('""', '"').trim() : title;
  return characters(unquoted).slice(0, MAX_NAME_LENGTH).join('');
}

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
    if (!isComment(line) && numbers.length > 1) parseCounts(line);
  }
  const found = total === 0 ? 'none' : `only ${total}`;
  const line = odd?.line ?? lineOfEach.at(-1) ?? passedOver.at(-1)?.number;
  return new ContentError(`a map is nine numbers, but this has ${found}${inRow}`, line);
}

export function parseMap(bytes: Buffer, fallbackName: string): GameMap {
  const all = textLines(bytes);
  // Excel may start a file with a line that names its separator.
  const lines = all
    .filter((line) => !isComment(line))
    .filter(({ text }, index) => index > 0 || !/^"?sep=.?"?$/i.test(text));
  const holdsWord = (line: TextLine): boolean => /\p{L}/u.test(line.text);
  const first = lines.findIndex((line) => /\d/.test(halfWidth(line.text)) && !holdsWord(line));
  const above = first === -1 ? lines : lines.slice(0, first);

  const rows = lines
    .slice(above.length)
    .map((line) => ({ line: line.number, counts: parseCounts(line) }))
    .filter(({ counts }) => counts.length > 0);
  const sections = rows.flatMap(({ counts }) => counts);
  if (sections.length !== SECTION_COUNT) throw miscount(rows, [...above, ...all.filter(isComment)]);
  const title = above.find(holdsWord);
  return { name: (title && parseTitle(title.text)) || fallbackName, sections };
}
