import { pick, type Random } from './random.js';
import { listOf, textSchema } from './schemas.js';

export const MAX_EVENT_LINES = 2000;

/** The lines of `good.txt` and `bad.txt`, which Lantern Trail and The Shadow Road both draw from. */
export interface EventLines {
  good: string[];
  bad: string[];
}

const linesSchema = listOf(textSchema, 1, MAX_EVENT_LINES);
export const eventLinesEntries = { good: linesSchema, bad: linesSchema };

export function drawEventLine(lines: EventLines, isGood: boolean, random: Random): string {
  return pick(isGood ? lines.good : lines.bad, random);
}
