import { clamp } from '../../engine/util/lists.js';
import type { Glyphs } from '../theme/glyphs.js';
import type { Tone } from '../theme/palettes.js';
import { tint, type Row } from './row.js';

/** Anything above zero shows, so that a ninja on its last point does not look beaten. */
export function bar(value: number, max: number, width: number, tone: Tone, glyphs: Glyphs): Row {
  const filled = value > 0 ? clamp(Math.round((value / max) * width), 1, width) : 0;
  return [tint(tone, glyphs.barFull.repeat(filled)), tint('frame', glyphs.barEmpty.repeat(width - filled))];
}
