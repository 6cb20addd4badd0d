import { inSteps } from '#engine/util/lists.js';
import type { Glyphs } from '../theme/glyphs.js';
import type { Tone } from '../theme/palettes.js';
import type { Look } from '../theme/theme.js';

export interface Span extends Look {
  text: string;
  /** A column: the text is padded or shortened to this many cells. */
  width?: number;
  align?: 'left' | 'right';
  /** Takes a share of the room that the rest of the row leaves, filled with `text`. */
  stretches?: boolean;
}

/** One line of text. `false` is skipped, so that a part can be conditional. */
export type Row = string | Span | false | undefined | Row[];

export const GAP: Span = { text: ' ', stretches: true };
export const DIM: Look = { tone: 'dim' };
export const SELECTED: Look = { tone: 'accent', bold: true };

export function tint(tone: Tone, text: string): Span {
  return { text, tone };
}

export function strong(tone: Tone, text: string): Span {
  return { text, tone, bold: true };
}

export function dim(text: string): Span {
  return tint('dim', text);
}

export function column(text: string | number, width: number, look: Look = {}): Span {
  return { ...look, text: String(text), width };
}

export function rightColumn(text: string | number, width: number, look: Look = {}): Span {
  return { ...column(text, width, look), align: 'right' };
}

export function centered(row: Row): Row {
  return [GAP, row, GAP];
}

export function joined(rows: Row[], separator: Row): Row {
  return rows.filter(Boolean).map((row, index) => (index === 0 ? row : [separator, row]));
}

export function spansOf(row: Row, found: Span[] = []): Span[] {
  if (Array.isArray(row)) for (const part of row) spansOf(part, found);
  else if (row) found.push(typeof row === 'string' ? { text: row } : row);
  return found;
}

/** Anything above zero shows, so that a ninja on its last point does not look beaten. */
export function bar(value: number, max: number, width: number, tone: Tone, glyphs: Glyphs): Row {
  const filled = inSteps(value / max, width);
  return [tint(tone, glyphs.barFull.repeat(filled)), tint('frame', glyphs.barEmpty.repeat(width - filled))];
}
