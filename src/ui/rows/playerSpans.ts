import { displayWidth } from '#terminal/width.js';
import { playerTone } from '../theme/players.js';
import { strong, type Span } from './row.js';

/** A player's piece: their token on their colour. */
export function tokenSpan(token: string, seat: number): Span {
  return { ...strong(playerTone(seat), token), inverse: true };
}

/** Their name in their colour. One that is too long loses whole words first. */
export function nameSpan(name: string, seat: number, width: number = Infinity): Span {
  const words = name.split(' ');
  const shorter = words.map((_, dropped) => words.slice(0, words.length - dropped).join(' '));
  return strong(playerTone(seat), shorter.find((text) => displayWidth(text) <= width) ?? name);
}
