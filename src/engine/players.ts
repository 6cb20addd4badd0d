import type { Belt } from './belts.js';
import { tableOf, type Dealer } from './dealer.js';
import type { Bounds } from './luck/random.js';
import { InputError } from './util/errors.js';
import { range } from './util/lists.js';
import { cleanText, halfWidth, isLongerThan } from './util/text.js';

export const MAX_PLAYERS = 20;

const MAX_NAME_LENGTH = 40;

export interface Player {
  name: string;
  /** A computer rival's. */
  belt?: Belt;
}

export function parsePlayerCount(typed: string, [min, max]: Bounds = [1, MAX_PLAYERS]): number {
  const text = halfWidth(typed).trim();
  const count = /^\d+$/.test(text) ? Number(text) : 0;
  if (count < min || count > max) throw new InputError(`Enter a number from ${min} to ${max}.`);
  return count;
}

/** What is left of a name without its case, its spacing, its compatibility forms and whatever draws nothing. */
function essenceOf(name: string): string {
  return name
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\u2800]+/g, ' ')
    .replace(/^[ \p{M}]+| $/gu, '');
}

export function isSameName(a: string, b: string): boolean {
  return essenceOf(a) === essenceOf(b);
}

/** A save from an earlier release may hold twins, so the very name comes first. */
export function findNamed<Named extends { name: string }>(people: Named[], name: string): Named | undefined {
  return people.find((other) => other.name === name) ?? people.find((other) => isSameName(other.name, name));
}

export function parsePlayerName(text: string, seat: number): string {
  const name = cleanText(text).trim();
  if (isLongerThan(name, MAX_NAME_LENGTH)) {
    throw new InputError(`A name can have at most ${MAX_NAME_LENGTH} characters.`);
  }
  return essenceOf(name) ? name : `Player ${seat + 1}`;
}

/** How many people there is room for beside so many rivals. */
export function roomForPeople(fewest: number, rivals: number = 0): Bounds {
  return [Math.max(1, fewest - rivals), MAX_PLAYERS - rivals];
}

export function checkHeadcount(fewest: number, count: number): void {
  if (count < fewest || count > MAX_PLAYERS) {
    throw new InputError(
      `This game is for ${fewest} to ${MAX_PLAYERS} players, rivals included, not ${count}.`,
    );
  }
}

/** The people, and the belts of any computer rivals, who have the last seats. */
export interface Roster {
  names: string[];
  bots?: Belt[];
}

/** A name for a rival of each belt, which nobody else has. */
export function rivalNames(
  [belt, ...others]: Belt[],
  taken: string[],
  dealer: Pick<Dealer, 'asset'>,
): string[] {
  if (!belt) return [];
  const stock = tableOf(dealer, 'rivals.txt').flatMap(([first, ...rest]) => (first === belt ? rest : []));
  const numbered = range(MAX_PLAYERS).flatMap((index) => stock.map((name) => `${name} ${index + 2}`));
  const free =
    [...stock, ...numbered].find((name) => !taken.some((other) => isSameName(other, name))) ?? belt;
  return [free, ...rivalNames(others, [...taken, free], dealer)];
}

/** The people, and after them the rivals. */
export function dealPlayers({ names: people, bots = [] }: Roster, fewest: number, dealer: Dealer): Roster {
  checkHeadcount(fewest, people.length + bots.length);
  const names = people.map(parsePlayerName);
  return { names: [...names, ...rivalNames(bots, names, dealer)], ...(bots.length > 0 && { bots }) };
}

export function playersOf({ names, bots = [] }: Roster): Player[] {
  return names.map((name, seat) => ({ name, belt: bots[seat - names.length + bots.length] }));
}

export function peopleOf(setup: Roster): string[] {
  return playersOf(setup).flatMap(({ name, belt }) => (belt ? [] : name));
}

/** Who a save says has played the computer's moves at a table. */
export const COMPUTER = 'The computer';
/** Who it says has ended the days of a board that ran out of time. */
export const THE_CLOCK = 'The clock';
