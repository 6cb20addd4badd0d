import * as v from 'valibot';

/** The one ladder of difficulty. White is each game as it was first released. */
export const BELTS = ['white', 'green', 'brown', 'black'] as const;
export type Belt = (typeof BELTS)[number];

/** A setup at white belt names no belt, so that every release can read it. */
export const beltSchema = v.optional(v.picklist(BELTS));
