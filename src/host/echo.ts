import { Transform } from 'node:stream';
import { MAX_TEXT_LENGTH } from '../engine/util/schemas.js';
import { characters, cleanText } from '../engine/util/text.js';
import { displayWidth } from '../terminal/width.js';

/**
 * A terminal that ssh has put in raw mode neither shows what is typed nor lets it be mended. This does both, and
 * passes on whole lines. Ctrl+C and Ctrl+D call `quit`.
 */
export function lineEditor(echo: (text: string) => void, quit: () => void): Transform {
  let typed: string[] = [];
  return new Transform({
    decodeStrings: false,
    transform(text: string, _encoding, done) {
      // eslint-disable-next-line no-control-regex -- these are the keys that edit
      for (const part of text.split(/(\r\n?|[\n\b\x7f\x03\x04])/)) {
        if (part === '\x03' || part === '\x04') quit();
        else if (part === '\b' || part === '\x7f') echo('\b \b'.repeat(displayWidth(typed.pop() ?? '')));
        else if (/^[\r\n]/.test(part)) {
          echo('\r\n');
          this.push(`${typed.join('')}\n`);
          typed = [];
        } else if (typed.length <= MAX_TEXT_LENGTH) {
          typed.push(...characters(cleanText(part)));
          echo(cleanText(part));
        }
      }
      done();
    },
  });
}
