import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { cleanText } from '../util/text.js';
import { ContentError, KB } from './files.js';

export const MAX_TEXT_FILE = 256 * KB;

/** Read as Windows-1252, UTF-8 with one stray byte would turn every other accent into nonsense. */
function isDamagedUtf8(bytes: Buffer): boolean {
  const text = bytes.toString('utf8');
  const broken = text.split('\ufffd').length - 1;
  const whole = text.replace(/[\p{ASCII}\ufffd]/gu, '').length;
  return text.startsWith('\ufeff') || whole > broken;
}

function decodeByMark(bytes: Buffer): string {
  const mark = bytes.length >= 2 ? bytes.readUInt16BE(0) : 0;
  if (mark === 0xfffe || mark === 0xfeff) {
    if (bytes.length % 2 === 1) throw new ContentError('it is UTF-16 text that was cut off');
    return iconv.decode(bytes, mark === 0xfffe ? 'utf16le' : 'utf16be');
  }
  if (isUtf8(bytes) || bytes.includes(0)) return bytes.toString('utf8').replace(/^\ufeff/, '');
  if (isDamagedUtf8(bytes)) {
    const line = splitLines(bytes.toString('utf8')).findIndex((text) => text.includes('\ufffd')) + 1;
    throw new ContentError('it mixes UTF-8 with another encoding; save it again as UTF-8', line);
  }
  // Node 20's own decoder mistakes this encoding's curly quotes for control characters.
  return iconv.decode(bytes, 'windows-1252').replaceAll('\ufffd', '');
}

export function decodeText(bytes: Buffer): string {
  const text = decodeByMark(bytes);
  if (text.includes('\0')) throw new ContentError('it is a binary file, not text; save it as UTF-8 text');
  return text;
}

function splitLines(text: string): string[] {
  return text.split(/\r\n|\r|\n/);
}

export interface TextLine {
  number: number;
  text: string;
}

/** The lines that count: cleaned, trimmed, and neither blank nor a comment. Tabs stay, for they separate cells. */
export function meaningfulLines(bytes: Buffer): TextLine[] {
  return splitLines(decodeText(bytes))
    .map((line, index) => ({ number: index + 1, text: line.split('\t').map(cleanText).join('\t').trim() }))
    .filter(({ text }) => text !== '' && !text.startsWith('#'));
}
