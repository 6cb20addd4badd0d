import { maxBy, range, sum } from '#engine/util/lists.js';
import { lineOf } from '#terminal/cells.js';
import { displayWidth, shorten } from '#terminal/width.js';
import type { Theme } from '../theme/theme.js';
import { spansOf, type Row, type Span } from './row.js';

function widthOf(span: Span): number {
  return span.stretches ? 0 : (span.width ?? displayWidth(span.text));
}

export function rowWidth(row: Row): number {
  return sum(spansOf(row).map(widthOf));
}

/** Shares out the spare room among the gaps, the later ones taking any odd columns. */
function stretched(spans: Span[], spare: number): number[] {
  let gaps = spans.filter((span) => span.stretches).length;
  return spans.map((span) => {
    if (!span.stretches) return widthOf(span);
    const share = Math.floor(spare / gaps--);
    spare -= share;
    return share;
  });
}

/** Takes one column at a time from the widest loose text, and from fixed columns only when none of that is left. */
function squeezed(spans: Span[], excess: number): number[] {
  const widths = spans.map(widthOf);
  const fromTheRight = range(spans.length).reverse();
  for (let taken = 0; taken < excess; taken++) {
    const left = fromTheRight.filter((index) => widths[index] > 0);
    const loose = left.filter((index) => spans[index].width === undefined);
    widths[loose.length > 0 ? maxBy(loose, (index) => widths[index]) : left[0]]--;
  }
  return widths;
}

/** A row as a line of at most `width` columns. */
export function layOut(row: Row, width: number, theme: Theme): string {
  const spans = spansOf(row);
  const spare = Math.max(0, width) - sum(spans.map(widthOf));
  const widths = spare >= 0 ? stretched(spans, spare) : squeezed(spans, -spare);
  const runs = spans.map((span, index) => {
    const text = span.stretches
      ? span.text.repeat(widths[index])
      : shorten(span.text, widths[index], theme.glyphs.ellipsis);
    const padding = ' '.repeat(Math.max(0, widths[index] - displayWidth(text)));
    return { text: span.align === 'right' ? padding + text : text + padding, style: theme.styleFor(span) };
  });
  return lineOf(runs);
}

/** How many of `width` columns the line of a row takes. */
export function laidOutWidth(row: Row, width: number): number {
  const spans = spansOf(row);
  return spans.some(({ stretches }) => stretches) ? width : Math.min(width, sum(spans.map(widthOf)));
}

/** The first of several ways to say a thing that fits, or else the last. */
export function fullestFit(width: number, ...spellings: Row[]): Row {
  return spellings.find((row) => rowWidth(row) <= width) ?? spellings.at(-1);
}

/** Fills rows with whole parts, breaking between them. */
export function flowed(parts: Row[], width: number, gap: string = ' ', indent: string = ''): Row[] {
  const rows: Row[][] = [];
  for (const part of parts) {
    const last = rows.at(-1);
    if (last && rowWidth([last, gap, part]) <= width) last.push(gap, part);
    else rows.push([last && indent, part]);
  }
  return rows;
}

/** The first of several blocks of rows that is no higher than this, or else the last. */
export function fullestRows(height: number, ...versions: Row[][]): Row[] {
  return versions.find(({ length }) => length <= height) ?? versions[versions.length - 1];
}
