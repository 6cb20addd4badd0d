import { stripVTControlCharacters } from 'node:util';
import Output from '#terminal/ink/output.js';

const lost = new Set<string>();
const { write } = Output.prototype;

// Words that fall outside their box leave no trace in the frame, so they are noted as they are drawn.
Output.prototype.write = function (x, y, text, options) {
  const { x1, x2, y1, y2 } = this.clips.at(-1);
  for (const [index, blank] of text.split('\n').entries()) {
    const line = stripVTControlCharacters(
      options.transformers.reduce((drawn, transform) => transform(drawn, index), blank),
    );
    const isRowShown = y + index >= y1 && y + index < y2;
    const hidden = isRowShown ? line.slice(0, Math.max(0, x1 - x)) + line.slice(x2 - x) : line;
    if (/[a-np-zA-Z\d]/.test(hidden)) lost.add(line.trim());
  }
  write.call(this, x, y, text, options);
};

/** The lines of a screen that are cut short, and all that has been drawn out of sight since the last call. */
export function clippedIn(screen: string) {
  const found = [...lost, ...screen.split('\n').filter((line) => line.includes('…'))];
  lost.clear();
  return found;
}
