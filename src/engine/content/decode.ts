import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { cleanText } from '../util/text.js';
import { ContentError, KB } from './files.js';

export const MAX_TEXT_FILE = 256 * KB;

/** A byte-order mark overrules the encoding named here. */
export function decodeText(bytes: Buffer): string {
  const text = legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252');
  if (text.includes('\0')) throw new ContentError('it is a binary file, not text; save it as UTF-8 text');
  return text;
}

export interface TextLine {
  number: number;
  text: string;
}

/** The lines that count: cleaned, trimmed, and neither blank nor a comment. Tabs stay, for they separate cells. */
export function meaningfulLines(bytes: Buffer): TextLine[] {
  return decodeText(bytes)
    .split(/\r\n|\r|\n/)
    .map((line, index) => ({ number: index + 1, text: line.split('\t').map(cleanText).join('\t').trim() }))
    .filter(({ text }) => text !== '' && !text.startsWith('#'));
}
