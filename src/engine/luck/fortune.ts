import type { Dealer } from '../dealer.js';
import { listOf, textSchema } from '../util/schemas.js';
import { pick, type Random } from './random.js';

export const MAX_FORTUNES = 2000;

/** The lines of `good.txt` and `bad.txt`, which Lantern Trail and The Shadow Road both draw from. */
export interface Fortunes {
  good: string[];
  bad: string[];
}

const linesSchema = listOf(textSchema, 1, MAX_FORTUNES);
export const fortunesEntries = { good: linesSchema, bad: linesSchema };

export function drawFortune(lines: Fortunes, isGood: boolean, random: Random): string {
  return pick(isGood ? lines.good : lines.bad, random);
}

/** The player's own lines where given, and ours where not. */
export function dealFortunes({ good, bad }: Partial<Fortunes>, dealer: Dealer): Fortunes {
  return { good: good ?? dealer.asset('good.txt'), bad: bad ?? dealer.asset('bad.txt') };
}
