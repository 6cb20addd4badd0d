import { InputError } from './errors.js';

/* eslint-disable no-control-regex -- finding control characters is this file's job */
const CONTROL_SEQUENCE = /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]?/;
const CONTROL_STRING =
  /(?:\x1b[\]PX^_]|[\x90\x98\x9d-\x9f])[^\x07\x1b\x90\x98\x9c-\x9f]*(?:\x07|\x1b\\|\x9c)/;
const SHORT_ESCAPE = /\x1b[ -/]*[0-~]/;
// Direction overrides and lone surrogates are here because they, too, can rearrange a terminal's line.
const CONTROL = /[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]/;
const UNSAFE = new RegExp(
  [CONTROL_SEQUENCE, CONTROL_STRING, SHORT_ESCAPE, CONTROL].map((pattern) => pattern.source).join('|'),
  'gu',
);

/** One line of text that is safe to print. Everything from outside the program passes through here. */
export function cleanText(text: string): string {
  return text.replace(/[\t\v\f\x85\u2028\u2029]/g, ' ').replace(UNSAFE, '');
}

let segmenter: Intl.Segmenter | undefined;

/** Splits text into what a person would call characters: an emoji or an accented letter is one. */
export function characters(text: string): string[] {
  if (/^[ -~]*$/.test(text)) return text.split('');
  // Made on first use, because it costs a noticeable part of start-up.
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), (part) => part.segment);
}

/** No real character needs more code units; a pile of combining marks would, and is slow to split. */
const MAX_UNITS_PER_CHARACTER = 16;

export function isLongerThan(text: string, limit: number): boolean {
  if (text.length <= limit) return false;
  return text.length > limit * MAX_UNITS_PER_CHARACTER || characters(text).length > limit;
}

/** Quotes a piece of someone's input in a message. */
export function quoted(text: string): string {
  const shown = Array.from(cleanText(text));
  return `"${shown.length > 40 ? `${shown.slice(0, 37).join('')}...` : shown.join('')}"`;
}

/** An input method types digits, spaces and Latin letters in full-width forms. They mean the usual ones. */
export function halfWidth(text: string): string {
  return text.replace(/[\u3000\uff01-\uff5e]/g, (character) => character.normalize('NFKC'));
}

export function parseWholeNumber(typed: string, max: number, min: number = 1): number {
  const text = halfWidth(typed).trim();
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new InputError(
    max === Infinity ? `It must be a whole number from ${min}.` : `It must be from ${min} to ${max}.`,
  );
}

/** Whether two names are the same but for their case and any space around them. */
export function isSameWord(a: string, b: string): boolean {
  return a.trim().toLowerCase() === b.trim().toLowerCase();
}
