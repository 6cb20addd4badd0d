import { displayWidth, wrap } from '#terminal/width.js';
import type { Tone } from '../theme/palettes.js';
import type { Look } from '../theme/theme.js';
import { column, SELECTED, spansOf, strong, type Row } from './row.js';

const NO_BREAK_SPACE = '\u00a0';

/** The space in a section's name, such as "1 2". */
const INSIDE_A_SECTION = /(?<=\b\d) (?=\d\b)/g;

/** A paragraph as rows. It never breaks inside a section's name. */
export function wrapped(text: string, width: number, look: Look = {}): Row[] {
  return text
    .replace(INSIDE_A_SECTION, NO_BREAK_SPACE)
    .split('\n')
    .flatMap((paragraph) => wrap(paragraph, width))
    .map((line) => ({ ...look, text: line.replaceAll(NO_BREAK_SPACE, ' ') }));
}

/** The first `height` rows of a paragraph. If more follow, the last is left too long, and so ends in an ellipsis. */
export function clipped(rows: Row[], height: number): Row[] {
  if (rows.length <= height) return rows;
  const spans = spansOf([rows[height - 1], ' ', rows[height]]);
  return [...rows.slice(0, height - 1), { ...spans[0], text: spans.map(({ text }) => text).join('') }];
}

/** Names in a column, each with its meaning wrapped beside it. */
export function glossaryRows(entries: [name: string, meaning: string][], width: number): Row[] {
  const nameWidth = Math.max(0, ...entries.map(([name]) => displayWidth(name))) + 2;
  return entries.flatMap(([name, meaning]) =>
    wrapped(meaning, width - nameWidth).map((row, index) => [
      column(index === 0 ? name : '', nameWidth, SELECTED),
      row,
    ]),
  );
}

/** "Name: what it does", with only the name in colour. */
export function leadingName(words: string, tone: Tone, width: number): Row[] {
  const [first, ...rest] = wrapped(words, width);
  const [{ text }] = spansOf(first);
  const [name] = text.split(':');
  return [[strong(tone, name), text.slice(name.length)], ...rest];
}
