// A JSON object that a person edits by hand, so that it may have comments, a comma too many, or a slip.
import { applyEdits, modify, parse, type ParseError } from 'jsonc-parser';
import { decodeText, LINE_END } from '../engine/content/decode.js';
import { ContentError } from '../engine/content/files.js';
import { isSameWord } from '../engine/util/text.js';

export interface JsonFile {
  /** All that could be read. */
  entries: Record<string, unknown>;
  /** Only if all of it could be. */
  text?: string;
  faultyLine?: number;
}

export function parseJsonFile(bytes: Buffer): JsonFile {
  const text = decodeText(bytes);
  const errors: ParseError[] = [];
  const entries = parse(text, errors, { allowTrailingComma: true });
  if (typeof entries !== 'object' || entries === null || Array.isArray(entries))
    throw new ContentError('it is not a JSON object, such as {"theme": "light"}');
  if (errors.length === 0) return { entries, text };
  return { entries, faultyLine: text.slice(0, errors[0].offset).split(LINE_END).length };
}

/** Changes some entries, however their names are spelled, and leaves the rest of the text as it is. */
export function withEntries(text: string, changes: object): string {
  const names = Object.keys(parse(text));
  return Object.entries(changes).reduce((edited, [name, value]) => {
    const spelled = names.find((other) => isSameWord(other, name)) ?? name;
    const formattingOptions = { insertSpaces: true, tabSize: 2 };
    return applyEdits(edited, modify(edited, [spelled], value, { formattingOptions }));
  }, text);
}
