import { range } from '#engine/util/lists.js';
import { memoize } from '#engine/util/memoize.js';
import { displayWidth, glyphsOf, isSimple } from './width.js';

/** Each part holds SGR parameters, or nothing for the default. Equal styles are the same object. */
export interface Style {
  readonly foreground: string;
  readonly background: string;
  readonly attributes: string;
}

/** One column of the screen. The second column of a wide character has no text. */
export interface Cell {
  readonly text: string;
  readonly style: Style;
}

export const styleOf = memoize(
  Infinity,
  (foreground: string, background: string, attributes: string) => `${foreground}/${background}/${attributes}`,
  (foreground, background, attributes): Style => ({ foreground, background, attributes }),
);

export const NO_STYLE = styleOf('', '', '');
export const BLANK: Cell = { text: ' ', style: NO_STYLE };

/** The attributes that a code turns off. One code ends both bold and dim, and any other is 20 more than what it ends. */
function endedBy(code: number): number[] {
  return code === 22 ? [1, 2] : [code - 20];
}

/** Reads the codes that chalk and `transition` write, which are the only ones a frame holds. */
function restyle(style: Style, parameters: string): Style {
  let { foreground, background } = style;
  let attributes = style.attributes.split(';').filter(Boolean).map(Number);
  const codes = parameters.split(';').map(Number);
  for (let index = 0; index < codes.length; index++) {
    const code = codes[index];
    // 38 and 48 begin a longer code: 5 and a place in the palette, or else 2 and red, green and blue.
    const longLength = codes[index + 1] === 5 ? 3 : 5;
    const length = code === 38 || code === 48 ? longLength : 1;
    const color = code % 10 === 9 ? '' : codes.slice(index, index + length).join(';');
    index += length - 1;
    if (code === 0) {
      foreground = '';
      background = '';
      attributes = [];
    } else if (code < 20) attributes.push(code);
    else if (code < 30) attributes = attributes.filter((attribute) => !endedBy(code).includes(attribute));
    else if (code < 40 || (code >= 90 && code < 100)) foreground = color;
    else background = color;
  }
  return styleOf(foreground, background, [...new Set(attributes)].sort().join(';'));
}

const restyled = new Map<Style, Record<string, Style>>();

/** A theme has few styles and few changes between them, so each is worked out once. */
function styleAfter(style: Style, parameters: string): Style {
  const after = restyled.get(style) ?? {};
  restyled.set(style, after);
  return (after[parameters] ??= restyle(style, parameters));
}

// eslint-disable-next-line no-control-regex -- colour codes start with Escape
export const STYLE_CODE = /\x1b\[([\d;]*)m/g;

let latestFrame = new Map<string, Cell[]>();

/** Rows of cells as one text. It is painted next, so its lines are remembered, and need not be read back. */
export function frameOf(rows: Cell[][]): string {
  const lines = rows.map(lineOf);
  latestFrame = new Map(lines.map((line, row) => [line, rows[row]]));
  return lines.join('\n');
}

/** Enough for the lines of several frames. */
const MOST_KNOWN = 1024;
const known = new Map<string, Cell[]>();

function remember(line: string, cells: Cell[]): Cell[] {
  if (known.size >= MOST_KNOWN) known.clear();
  known.set(line, cells);
  return cells;
}

/** A line of a picture, whose cells then need not be read back. */
export function knownLineOf(cells: Cell[]): string {
  const line = lineOf(cells);
  remember(line, cells);
  return line;
}

/** Lays a line of coloured text out in columns. */
export function cellsOf(line: string): Cell[] {
  return latestFrame.get(line) ?? known.get(line) ?? remember(line, parseLine(line));
}

function parseLine(line: string): Cell[] {
  const cells: Cell[] = [];
  let style = NO_STYLE;
  const parts = line.split(STYLE_CODE);
  for (let index = 0; index < parts.length; index += 2) {
    const part = parts[index];
    if (index > 0) style = styleAfter(style, parts[index - 1]);
    if (isSimple(part)) for (let at = 0; at < part.length; at++) cells.push({ text: part[at], style });
    else
      for (const text of glyphsOf(part))
        cells.push(...range(displayWidth(text)).map((column) => ({ text: column === 0 ? text : '', style })));
  }
  return cells;
}

/** The code that changes one style into another. `base` stands in for the default colours. */
export function transition(from: Style | undefined, to: Style, base: Style = NO_STYLE): string {
  if (from === to) return '';
  const foreground = to.foreground || base.foreground;
  const background = to.background || base.background;
  if (from?.attributes !== to.attributes) {
    return `\x1b[${['0', to.attributes, foreground, background].filter(Boolean).join(';')}m`;
  }
  const first = from.foreground === to.foreground ? '' : foreground || '39';
  const second = from.background === to.background ? '' : background || '49';
  return `\x1b[${first && second ? `${first};${second}` : first || second}m`;
}

/** Joins cells, or longer runs of one style, into a line with colour codes. */
function lineOf(cells: Cell[]): string {
  let line = '';
  let style = NO_STYLE;
  for (let column = 0; column < cells.length; column++) {
    const cell = cells[column];
    if (cell.text === '') continue;
    line += cell.style === style ? cell.text : transition(style, cell.style) + cell.text;
    style = cell.style;
  }
  return line + transition(style, NO_STYLE);
}
