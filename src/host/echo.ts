import { Transform } from 'node:stream';
import { MAX_TEXT_LENGTH } from '#engine/util/schemas.js';
import { characters, cleanText } from '#engine/util/text.js';
import { displayWidth } from '#terminal/width.js';

function rubbedOut(text: string): string {
  return '\b \b'.repeat(displayWidth(text));
}

/**
 * A dumb terminal that ssh has put in raw mode neither shows what is typed nor lets it be mended. This does both, and
 * passes on whole lines. Node's own editor would send it escape sequences. Ctrl+C and Ctrl+D call `quit`.
 */
export class Echo extends Transform {
  private typed: string[] = [];

  constructor(
    private readonly show: (text: string) => void,
    private readonly quit: () => void,
  ) {
    super({ decodeStrings: false });
  }

  /** Shows whole lines above the one that is being typed. */
  above(text: string): void {
    const line = this.typed.join('');
    if (text !== '') this.show(rubbedOut(line) + text + line);
  }

  override _transform(text: string, _encoding: string, done: () => void): void {
    // eslint-disable-next-line no-control-regex -- these are the keys that edit
    for (const part of text.split(/(\r\n?|[\n\b\x7f\x03\x04\x15])/)) {
      if (part === '\x03' || part === '\x04') this.quit();
      else if (part === '\b' || part === '\x7f') this.show(rubbedOut(this.typed.pop() ?? ''));
      else if (part === '\x15') this.show(rubbedOut(this.typed.splice(0).join('')));
      else if (/^[\r\n]/.test(part)) {
        this.show('\r\n');
        this.push(`${this.typed.splice(0).join('')}\n`);
      } else if (this.typed.length <= MAX_TEXT_LENGTH) {
        this.typed.push(...characters(cleanText(part)));
        this.show(cleanText(part));
      }
    }
    done();
  }
}
