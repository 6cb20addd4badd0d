import { BELTS, type Belt } from '../belts.js';
import { isCalendarDate } from '../util/dates.js';
import { InputError } from '../util/errors.js';
import { cleanText } from '../util/text.js';
import { pick, randomFor } from './random.js';

// "Play again" derives its seed from these lists, so changing them changes seeded games.
const MOODS =
  `amber ash bold brisk calm cedar cloud dawn dusk elm ember fern frost gold hazel ink iron jade keen lone
  maple mist moon moss night pale pine plum quick rain red reed salt silk slate snow star swift tide wild`.split(
    /\s+/,
  );
const CREATURES =
  `ant bat bear bee boar carp cat crab crane crow deer dove duck eel finch fox frog gull hare hawk heron kite
  koi lark lynx mole moth newt otter owl ox pike seal snail stag swan tiger toad wolf wren`.split(/\s+/);

const MAX_SEED_LENGTH = 200;

/** A short, readable seed that follows from `source` and `purpose` alone. */
export function deriveSeed(source: string, purpose: string): string {
  const random = randomFor(source, purpose);
  return `${pick(MOODS, random)}-${pick(CREATURES, random)}-${random.int(10, 999)}`;
}

export function dailySeed(date: string, belt: Belt = 'white'): string {
  return belt === 'white' ? `daily-${date}` : `daily-${belt}-${date}`;
}

/** The daily that has this seed, if any has. */
export function dailyWithSeed(seed: string): { date: string; belt: Belt } | undefined {
  const date = seed.slice(-'YYYY-MM-DD'.length);
  const belt = BELTS.find((each) => dailySeed(date, each) === seed);
  return belt && isCalendarDate(date) ? { date, belt } : undefined;
}

export function parseSeed(text: string): string {
  const seed = cleanText(text);
  if (seed === '' || seed.length > MAX_SEED_LENGTH)
    throw new InputError(`A seed is 1 to ${MAX_SEED_LENGTH} characters.`);
  return seed;
}

/** Whether the game chose it, and not the player. */
export function isDerivedSeed(seed: string): boolean {
  const [mood, creature, number] = seed.split('-');
  return MOODS.includes(mood) && CREATURES.includes(creature) && /^\d+$/.test(number);
}
