import { stripVTControlCharacters } from 'node:util';
import Output from '#terminal/ink/output.js';

const lost = new Set<string>();
const scrolledAway = new Set<string>();
const { write } = Output.prototype;

// Words that fall outside their box leave no trace in the frame, so they are noted as they are drawn.
Output.prototype.write = function (x, y, text, options) {
  const { x1, x2, y1, y2 } = this.clips.at(-1);
  for (const [index, unstyled] of text.split('\n').entries()) {
    const line = stripVTControlCharacters(
      options.transformers.reduce((drawn, transform) => transform(drawn, index), unstyled),
    );
    const isRowShown = y + index >= y1 && y + index < y2;
    const hidden = isRowShown ? line.slice(0, Math.max(0, x1 - x)) + line.slice(x2 - x) : line;
    // A box of one row drops whole parts on purpose, or scrolls a line that is being typed.
    if (/[a-np-zA-Z\d]/.test(hidden) && y2 - y1 !== 1) (isRowShown ? lost : scrolledAway).add(line.trim());
  }
  write.call(this, x, y, text, options);
};

const { get } = Output.prototype;

// A box is measured in one frame and filled in the next, so only the last frame that was drawn counts.
let latest: string[] = [];
Output.prototype.get = function () {
  const frame = get.call(this);
  const mayScroll = /↓ \d+ more|PgDn (more|back)|Down scroll/.test(stripVTControlCharacters(frame.output));
  latest = [...lost, ...(mayScroll ? [] : scrolledAway)];
  lost.clear();
  scrolledAway.clear();
  return frame;
};

/** The lines of a screen that are cut short, or are drawn out of sight with no way to scroll to them. */
export function clippedIn(screen: string) {
  return [...latest, ...screen.split('\n').filter((line) => line.includes('…'))];
}
