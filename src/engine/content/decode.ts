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

export const LINE_END = /\r\n|\r|\n/;

export interface TextLine {
  number: number;
  text: string;
}

/** Cleaned and trimmed, without the blank ones. Tabs stay, for they separate cells. */
export function textLines(bytes: Buffer): TextLine[] {
  return decodeText(bytes)
    .split(LINE_END)
    .map((line, index) => ({ number: index + 1, text: line.split('\t').map(cleanText).join('\t').trim() }))
    .filter(({ text }) => text !== '');
}

/** So is the fence around text that was copied from a chat. */
export function isComment({ text }: TextLine): boolean {
  return /^(#|```\w*$)/.test(text);
}

export function meaningfulLines(bytes: Buffer): TextLine[] {
  return textLines(bytes).filter((line) => !isComment(line));
}
