import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { ignoringFailure } from '../util/errors.js';
import { cleanText } from '../util/text.js';
import { ContentError, KB } from './files.js';

export const MAX_TEXT_FILE = 256 * KB;

/** UTF-8, or whatever a byte-order mark names. Any other encoding could only be guessed at, and so is refused. */
export function decodeText(bytes: Buffer): string {
  const text = ignoringFailure(() =>
    new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes),
  );
  if ((text ?? bytes).includes('\0'))
    throw new ContentError('it is a binary file, not text; save it as UTF-8 text');
  if (text === undefined)
    throw new ContentError(
      'it is not UTF-8 text; open it in its editor, choose Save As, and pick the encoding UTF-8',
    );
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
