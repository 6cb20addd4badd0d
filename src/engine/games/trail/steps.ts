import { rollDie } from '#engine/luck/dice.js';
import { drawFortune } from '#engine/luck/fortune.js';
import type { Random } from '#engine/luck/random.js';
import { MAX_PLAYERS, parsePlayerName } from '#engine/players.js';
import { InputError } from '#engine/util/errors.js';
import { BOARD_SPACES, MAX_POINTS, type Trail, type TrailEvent } from './model.js';

export function playerFinishedBoard(space: number): boolean {
  return space >= BOARD_SPACES;
}

export function spaceAfter(trail: Trail, face: number): number {
  return Math.min(trail.boardSpace[trail.seat] + face, BOARD_SPACES);
}

/** One whole turn of the player in the current seat. */
export function rollDice(trail: Trail, random: Random): TrailEvent[] {
  const player = trail.seat;
  const face = rollDie(random);
  const space = spaceAfter(trail, face);
  return [
    { type: 'rolled', player, face },
    { type: 'moved', player, space },
    playerFinishedBoard(space) ? { type: 'finished', player } : activateActionOnSpace(trail, random),
  ];
}

export function activateActionOnSpace(trail: Trail, random: Random): TrailEvent {
  const isGood = random.int(0, 1) === 1;
  const line = drawFortune(trail, isGood, random);
  const points = random.int(1, MAX_POINTS);
  return { type: 'fortune', player: trail.seat, line, points: isGood ? points : -points };
}

export function getPlayerNames(entered: string[]): string[] {
  if (entered.length < 1 || entered.length > MAX_PLAYERS) {
    throw new InputError(`Lantern Trail is for 1 to ${MAX_PLAYERS} players, not ${entered.length}.`);
  }
  return entered.map(parsePlayerName);
}
