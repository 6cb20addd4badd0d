import type { ColorDepth } from './capabilities.js';
import { BLANK, cellsOf, NO_STYLE, transition, type Cell, type Style } from './cells.js';
import { styleAtDepth } from './colors.js';
import { isSimple } from './width.js';

export interface Size {
  columns: number;
  rows: number;
}

export interface Place {
  column: number;
  row: number;
}

/** Terminals that know these show a frame all at once. Others ignore them. */
const BEGIN_FRAME = '\x1b[?2026h';
const END_FRAME = '\x1b[?2026l';

const HIDE_CURSOR = '\x1b[?25l';
const SHOW_CURSOR = '\x1b[?25h';

const WRAP_ON = '\x1b[?7h';
const WRAP_OFF = '\x1b[?7l';

function moveTo(row: number, column: number): string {
  return `\x1b[${row + 1};${column + 1}H`;
}

function isSame(a: Cell | undefined, b: Cell): boolean {
  return a?.text === b.text && a.style === b.style;
}

/**
 * Turns whole frames into just the cells that changed, at absolute positions. Left to itself, Ink clears the
 * screen and the scrollback for every frame that is as tall as the window.
 */
export class Painter {
  private shown: { line: string; cells: Cell[]; isRisky: boolean }[] = [];
  private base = NO_STYLE;
  private style?: Style;
  private reduced = new Map<Style, Style>();
  private cursor = HIDE_CURSOR;

  /**
   * Whole rows that the terminal is to take for one line that wraps, so that selecting them gives no line breaks.
   * The frame must leave them uncoloured.
   */
  unbroken?: { row: number; text: string };

  constructor(private depth: ColorDepth = 3) {}

  /** After a resize or a suspend, nothing on the screen can be trusted. */
  forget(): void {
    this.shown = [];
  }

  /** `base` has the colours of whatever a frame leaves uncoloured. */
  setColors(base: Style, depth: ColorDepth): void {
    if (base !== this.base || depth !== this.depth) this.forget();
    this.base = base;
    this.depth = depth;
    this.reduced = new Map();
  }

  paint(frame: string, { columns, rows }: Size, caret?: Place): string {
    const lines = frame.split('\n');
    let output = '';
    this.style = undefined;
    for (let row = 0; row < rows; row++) {
      const line = lines[row] ?? '';
      if (this.shown[row]?.line === line) continue;
      const cells = cellsOf(line).slice(0, columns);
      while (cells.length < columns) cells.push(BLANK);
      const isRisky = !isSimple(line.replaceAll('\x1b', ''));
      output += this.paintRow(row, this.shown[row]?.cells ?? [], cells, isRisky || this.shown[row]?.isRisky);
      this.shown[row] = { line, cells, isRisky };
    }
    if (output !== '' && this.unbroken) {
      const { row, text } = this.unbroken;
      output += moveTo(row, 0) + transition(this.style, NO_STYLE, this.base) + WRAP_ON + text + WRAP_OFF;
    }
    const before = this.cursor;
    const after = caret ? moveTo(caret.row, caret.column) + SHOW_CURSOR : HIDE_CURSOR;
    this.cursor = after;
    if (output === '' && before === after) return '';
    return `${BEGIN_FRAME}${before === HIDE_CURSOR ? '' : HIDE_CURSOR}${output}\x1b[0m${caret ? after : ''}${END_FRAME}`;
  }

  /**
   * Terminals disagree on how wide emoji and some scripts are. So a row that has or had any is risky: it is drawn
   * whole, and what follows each is placed anew. Then no border can shift, and nothing is left behind.
   */
  private paintRow(row: number, before: Cell[], after: Cell[], isRisky?: boolean): string {
    let output = '';
    let cursor = -1;
    for (let column = 0; column < after.length; column++) {
      const cell = after[column];
      if (cell.text === '' || (!isRisky && isSame(before[column], cell))) continue;
      if (cursor !== column) output += moveTo(row, column);
      const style = this.reduced.get(cell.style) ?? styleAtDepth(cell.style, this.depth);
      this.reduced.set(cell.style, style);
      output += transition(this.style, style, this.base);
      this.style = style;
      if (after[column + 1]?.text === '') output += `  ${moveTo(row, column)}`;
      output += cell.text;
      cursor = !isRisky || isSimple(cell.text) ? column + 1 : -1;
    }
    return output;
  }
}
