import { dim, strong, type Row } from '#ui/rows/row.js';
import type { Glyphs } from '#ui/theme/glyphs.js';

/** A mark for each lantern: those that are lit, and then those that are out. */
export function lanternsRow(lit: number, all: number, glyphs: Glyphs): Row {
  return [strong('accent', glyphs.lit.repeat(lit)), dim(glyphs.unlit.repeat(Math.max(0, all - lit)))];
}
