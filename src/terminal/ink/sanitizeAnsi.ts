import sanitizeInFull from '../../../node_modules/ink/build/sanitize-ansi.js';

// eslint-disable-next-line no-control-regex -- it looks for escape codes
const MORE_THAN_STYLE = /\x1b(?!\[[\d;]*m)|[\x80-\x9f]/;

/** Spares Ink from picking through the colour codes of every picture on every frame, only to keep them all. */
export default function sanitizeAnsi(text: string): string {
  return MORE_THAN_STYLE.test(text) ? sanitizeInFull(text) : text;
}
