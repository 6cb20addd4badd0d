import { sum } from '../../engine/util/lists.js';
import { lineOf } from '../../terminal/cells.js';
import { displayWidth, shorten, wrap } from '../../terminal/width.js';
import type { Look, Theme } from '../theme/theme.js';
import { spansOf, type Row, type Span } from './row.js';

function widthOf(span: Span): number {
  return span.stretches ? 0 : (span.width ?? displayWidth(span.text));
}

export function rowWidth(row: Row): number {
  return sum(spansOf(row).map(widthOf));
}

/** A paragraph as rows. It never breaks between a row and its column. */
export function wrapped(text: string, width: number, look: Look = {}): Row[] {
  const tied = text.replace(/(?<=\b\d) (?=\d\b)/g, '\u00a0');
  return tied
    .split('\n')
    .flatMap((paragraph) => wrap(paragraph, width))
    .map((line) => ({ ...look, text: line.replaceAll('\u00a0', ' ') }));
}

/** The first `height` rows, with a mark where the rest was cut off. */
export function clipped(rows: Row[], height: number): Row[] {
  if (rows.length <= height) return rows;
  // The last row runs on into the next, which makes it too long, and so it is shortened.
  const spans = spansOf([rows[height - 1], ' ', rows[height]]);
  return [...rows.slice(0, height - 1), { ...spans[0], text: spans.map(({ text }) => text).join('') }];
}

/** Shares out spare room among the gaps. With too little, the widest loose text is shortened first. */
function shareOut(spans: Span[], width: number): number[] {
  const widths = spans.map(widthOf);
  let spare = width - sum(widths);
  let gaps = spans.filter((span) => span.stretches).length;
  for (const [index, span] of spans.entries()) {
    if (!span.stretches || spare <= 0) continue;
    widths[index] = Math.floor(spare / gaps--);
    spare -= widths[index];
  }
  for (; spare < 0; spare++) {
    const loose = widths.map((size, index) =>
      spans[index].width === undefined ? size : Math.min(size, 0.5),
    );
    widths[loose.lastIndexOf(Math.max(...loose))]--;
  }
  return widths;
}

/** A row as a line of at most `width` columns. */
export function layOut(row: Row, width: number, theme: Theme): string {
  const spans = spansOf(row);
  const widths = shareOut(spans, Math.max(0, width));
  const runs = spans.map((span, index) => {
    const text = span.stretches
      ? span.text.repeat(widths[index])
      : shorten(span.text, widths[index], theme.glyphs.ellipsis);
    const padding = ' '.repeat(Math.max(0, widths[index] - displayWidth(text)));
    return { text: span.align === 'right' ? padding + text : text + padding, style: theme.styleFor(span) };
  });
  return lineOf(runs);
}
