import { localDate } from '#engine/util/dates.js';
import type { SavedGame } from '#saves/format.js';

/** Whether a date is still ahead on the player's own calendar. */
export function isToCome(date: string): boolean {
  return date > localDate(new Date());
}

/**
 * Whether a daily was begun before its day, which earlier releases did not save as practice. A save does not say
 * where it was played, so this goes by the first time zone to reach that day, and no traveller loses a streak.
 */
export function wasBegunEarly({ daily, startedAt }: SavedGame): boolean {
  return daily !== undefined && Date.parse(startedAt) < Date.parse(`${daily}T00:00:00+14:00`);
}
