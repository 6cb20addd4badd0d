import { InputError } from '../../util/errors.js';
import { cleanText, halfWidth, isLongerThan } from '../../util/text.js';
import { MAX_PLAYERS } from './model.js';

export const MAX_NAME_LENGTH = 40;

export function parsePlayerCount(typed: string): number {
  const text = halfWidth(typed).trim();
  const count = /^\d+$/.test(text) ? Number(text) : 0;
  if (count < 1 || count > MAX_PLAYERS) throw new InputError(`Enter a number from 1 to ${MAX_PLAYERS}.`);
  return count;
}

export function parsePlayerName(text: string, seat: number): string {
  const name = cleanText(text).trim();
  if (isLongerThan(name, MAX_NAME_LENGTH)) {
    throw new InputError(`A name can have at most ${MAX_NAME_LENGTH} characters.`);
  }
  return name || `Player ${seat + 1}`;
}

export function getPlayerNames(entered: string[]): string[] {
  if (entered.length < 1 || entered.length > MAX_PLAYERS) {
    throw new InputError(`Lantern Trail is for 1 to ${MAX_PLAYERS} players, not ${entered.length}.`);
  }
  return entered.map(parsePlayerName);
}
