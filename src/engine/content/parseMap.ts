import { MAX_OPPONENTS, SECTION_COUNT, type GameMap } from '../games/battle/model.js';
import { characters, cleanText, quoted } from '../util/text.js';
import { meaningfulLines, type TextLine } from './decode.js';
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

function parseCounts({ text, number }: TextLine): number[] {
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

export function parseMap(bytes: Buffer, fallbackName: string): GameMap {
  // Excel may start a file with a line that names its separator.
  const lines = meaningfulLines(bytes).filter(({ text }, index) => index > 0 || !/^"?sep=.?"?$/i.test(text));
  const holdsWord = (line: TextLine): boolean => /\p{L}/u.test(line.text);
  const first = lines.findIndex((line) => /\d/.test(line.text) && !holdsWord(line));
  const above = first === -1 ? lines : lines.slice(0, first);

  const sections: number[] = [];
  let lastLine = 0;
  for (const line of lines.slice(above.length)) {
    for (const count of parseCounts(line)) {
      if (sections.push(count) > SECTION_COUNT) {
        throw new ContentError(`a map is nine numbers, and here is a tenth (${count})`, line.number);
      }
      lastLine = line.number;
    }
  }

  if (sections.length < SECTION_COUNT) {
    // A row with a slip in it reads as a title. If so, the slip is the real cause.
    const spoiledRow = above.findLast(
      ({ text }) => text.split(PADDING).filter((cell) => /^\d+$/.test(cell)).length > 1,
    );
    if (spoiledRow) parseCounts(spoiledRow);
    const found = sections.length === 0 ? 'none' : `only ${sections.length}`;
    throw new ContentError(`a map is nine numbers, but this has ${found}`, lastLine || lines.at(-1)?.number);
  }
  const title = above.find(holdsWord);
  return { name: (title && parseTitle(title.text)) || fallbackName, sections };
}
