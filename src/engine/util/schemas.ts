import * as v from 'valibot';
import { DIE_FACES } from '../luck/dice.js';
import { cleanText, isLongerThan } from './text.js';

export type Schema<Value> = v.GenericSchema<unknown, Value>;

export function whole(min: number, max: number = Number.MAX_SAFE_INTEGER): Schema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export function listOf<Item>(item: Schema<Item>, min: number, max: number = min): Schema<Item[]> {
  return v.pipe(v.array(item), v.minLength(min), v.maxLength(max));
}

/** An event line is the longest text that a game holds. */
export const MAX_TEXT_LENGTH = 300;

/** A save can come from anywhere, so its text is cleaned and limited like any other input. */
export const textSchema: Schema<string> = v.pipe(
  v.string(),
  v.transform(cleanText),
  v.check((text) => !isLongerThan(text, MAX_TEXT_LENGTH), 'the text is too long'),
);

export const dieSchema = whole(1, DIE_FACES);

export const resultSchema = v.picklist(['won', 'lost']);
export type Result = v.InferOutput<typeof resultSchema>;
