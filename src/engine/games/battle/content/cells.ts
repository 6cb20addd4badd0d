// What maps and castle files have in common: rows of cells under a title, typed or saved from a spreadsheet.
import { isComment, type TextLine } from '#engine/content/decode.js';
import { ContentError } from '#engine/content/files.js';
import { characters, cleanText, halfWidth, quoted } from '#engine/util/text.js';
import { MAX_OPPONENTS } from '../model.js';

const MAX_NAME_LENGTH = 80;

/** What may stand around a cell: separators, and the quotes of a spreadsheet. */
export const PADDING = /([\s,;|"'\u201c\u201d\u2018\u2019]+)/;

/** A spreadsheet quotes a comment that holds a separator, and may have empty columns before it. */
const COMMENT_IN_A_CELL = /^(?:""|[,;\t])*"?# /;

/** Those that are no comment. Excel may start a file with a line that names its separator. */
export function contentOf(lines: TextLine[]): TextLine[] {
  return lines
    .filter((line) => !isComment(line) && !COMMENT_IN_A_CELL.test(line.text))
    .filter(({ text }, index) => index > 0 || !/^"?sep=.?"?$/i.test(text));
}

function hasEmptyCell(gap: string): boolean {
  const separators = gap.replace(/[^,;|]/g, '') || gap.replace(/[^\t]/g, '');
  return separators.length > 1 || gap.replace(/[^"]/g, '').length > 2;
}

export function parseCount(cell: string, line: number): number {
  if (/^\d+(\.0+)?$/.test(cell) && Number(cell) <= MAX_OPPONENTS) return Number(cell);
  const cause = /\p{L}/u.test(cell)
    ? 'is a word among the numbers'
    : `is not a whole number from 0 to ${MAX_OPPONENTS}`;
  throw new ContentError(`${quoted(cell)} ${cause}`, line);
}

export function parseCells<Cell>(
  { text: typed, number }: TextLine,
  parse: (cell: string, line: number) => Cell,
): Cell[] {
  const text = halfWidth(typed).replaceAll('、', ',');
  // A decimal comma, or one that sets off thousands.
  const doubtful = /(?<=")\d+,\d+(?=")|(?<!\d)\d+,0\d\d/.exec(text);
  if (doubtful) throw new ContentError(`${quoted(doubtful[0])} could be one number or two`, number);
  // Cells and the gaps between them, in turn.
  const parts = text.split(PADDING);
  return parts.flatMap((part, index) => {
    if (index % 2 === 0) return part === '' ? [] : [parse(part, number)];
    if (parts[index - 1] !== '' && parts[index + 1] !== '' && hasEmptyCell(part)) {
      throw new ContentError(
        `there is an empty cell after ${parts[index - 1]}; write 0 for no opponents`,
        number,
      );
    }
    return [];
  });
}

/** A spreadsheet pads a row of words with separators, and quotes words that hold one. */
export function unpadded(line: string): string {
  const isPadding = (character: string): boolean => /[\s,;|]/.test(character);
  const letters = characters(cleanText(line.replaceAll(/(?<=^|[,;\t])""(?=$|[,;\t])/g, '')).slice(0, 4096));
  const start = letters.findIndex((character) => !isPadding(character));
  const end = letters.findLastIndex((character) => !isPadding(character)) + 1;
  const words = letters.slice(start, end).join('');
  return /^"(?:[^"]|"")*"$/.test(words) ? words.slice(1, -1).replaceAll('""', '"').trim() : words;
}

export function parseTitle(line: string): string {
  return characters(unpadded(line)).slice(0, MAX_NAME_LENGTH).join('');
}
