const DAY_MS = 24 * 60 * 60 * 1000;

/** Days since 1970 of a `YYYY-MM-DD` date. It is the same in every time zone. */
export function dayNumber(date: string): number {
  return Date.parse(`${date}T00:00:00Z`) / DAY_MS;
}

export function isCalendarDate(text: string): boolean {
  if (!/^\d{4}-\d\d-\d\d$/.test(text)) return false;
  const day = dayNumber(text);
  // The parser rolls 30 February over into March, so the date must also survive the trip back.
  return !Number.isNaN(day) && new Date(day * DAY_MS).toISOString().startsWith(text);
}

/** A moment's date on the player's own calendar, as `YYYY-MM-DD`. */
export function localDate(moment: Date): string {
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
