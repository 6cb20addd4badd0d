import { memoize } from '#engine/util/memoize.js';
import { STYLE_CODE } from '../cells.js';
import { displayWidth } from '../width.js';

/** Stands in for `widest-line`, with which Ink splits every border into graphemes again for every frame. */
export default memoize(
  512,
  (text: string) => text,
  (text): number => Math.max(...text.replace(STYLE_CODE, '').split('\n').map(displayWidth)),
);
