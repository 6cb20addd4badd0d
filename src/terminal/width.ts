import stringWidth from 'string-width';
import { characters } from '#engine/util/text.js';

/** Latin letters and the game's own glyphs: one code unit and one column each, in every terminal. */
const SIMPLE =
  /^[ -~\u00a0-\u00ac\u00ae-\u00ff\u2018-\u2022\u2026\u2190-\u2193\u221a\u2500-\u25fc\u2666\u2713]*$/;

export function isSimple(text: string): boolean {
  return SIMPLE.test(text);
}

/** Measuring in full is far slower, and nearly every line is simple. */
export function displayWidth(text: string): number {
  return isSimple(text) ? text.length : stringWidth(text);
}

export function glyphsOf(text: string): string[] {
  return isSimple(text) ? text.split('') : characters(text);
}

/** As much of the start of `text` as fits in `width` columns, in whole characters. */
function headOf(text: string, width: number): string {
  if (isSimple(text)) return text.slice(0, Math.max(0, width));
  let used = 0;
  return characters(text)
    .filter((character) => (used += displayWidth(character)) <= width)
    .join('');
}

export function tailOf(text: string, width: number): string {
  let used = 0;
  return glyphsOf(text)
    .reverse()
    .filter((glyph) => (used += displayWidth(glyph)) <= width)
    .reverse()
    .join('');
}

export function shorten(text: string, width: number, ellipsis: string): string {
  if (displayWidth(text) <= width) return text;
  return width > 0 ? headOf(text, width - displayWidth(ellipsis)) + ellipsis : '';
}
