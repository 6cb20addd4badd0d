import type { Command } from 'commander';
import type { Belt } from '#engine/belts.js';
import { DAILY_GAME } from '#engine/games/list.js';
import { isCalendarDate } from '#engine/util/dates.js';
import { InputError } from '#engine/util/errors.js';
import { halfWidth } from '#engine/util/text.js';
import { narrators } from '#narration/games/list.js';
import { beltFlag, flag, subcommand } from '../flags.js';
import { launch } from '../launch.js';

function parseDate(typed: string): string {
  const text = halfWidth(typed).trim();
  if (!isCalendarDate(text)) throw new InputError('It must be a real date, written YYYY-MM-DD.');
  return text;
}

export function addDaily(program: Command): void {
  const flags = [
    flag('--date <date>', "another day's deal, as YYYY-MM-DD; one to come is practice", parseDate),
    beltFlag(),
  ];
  subcommand(program, 'daily', `play today's deal of ${narrators[DAILY_GAME].title}`, flags).action(
    ({ date, belt = 'white' }: { date?: string; belt?: Belt }) =>
      launch(program, () => ({ to: 'daily', date, belt })),
  );
}
