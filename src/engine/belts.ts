import * as v from 'valibot';
import { InputError } from './util/errors.js';
import { halfWidth, quoted } from './util/text.js';

/** The one ladder of difficulty. White is each game as it was first released. */
export const BELTS = ['white', 'green', 'brown', 'black'] as const;
export type Belt = (typeof BELTS)[number];

/** A setup at white belt names no belt, so that every release can read it. */
export const beltSchema = v.optional(v.picklist(BELTS));

/** Belts with commas or spaces between. */
export function parseBelts(typed: string): Belt[] {
  return halfWidth(typed)
    .trim()
    .toLowerCase()
    .split(/[\s,]+/)
    .map((word) => {
      const belt = BELTS.find((name) => name === word);
      if (!belt) throw new InputError(`${quoted(word)} is no belt. They are ${BELTS.join(', ')}.`);
      return belt;
    });
}

export function beltAbove(belt: Belt = 'white'): Belt | undefined {
  return BELTS.at(BELTS.indexOf(belt) + 1);
}
