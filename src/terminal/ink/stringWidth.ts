import { STYLE_CODE } from '../cells.js';
import { displayWidth } from '../width.js';

/** Stands in for `string-width` in wrapping and truncating. Setting that up takes as long as starting Node. */
export default function stringWidth(text: string): number {
  return displayWidth(text.replace(STYLE_CODE, ''));
}
