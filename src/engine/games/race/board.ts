import { shuffle, type Random } from '#engine/luck/random.js';
import { InputError } from '#engine/util/errors.js';
import { halfWidth, quoted } from '#engine/util/text.js';
import { BOARD_SPACES } from '../trail/model.js';
import { playerFinishedBoard, spaceAfter } from '../trail/steps.js';
import { seatsInPlay } from '../trail/walk.js';
import { FINISH_WORTH, MAX_WORTH, TOLL, type Hand, type Race } from './model.js';

const WORTHS = [1, 2, 3, 4, 5, 5, 6, 6, 7, 8, 9, 10];

export function dealBoard(random: Random): number[] {
  return shuffle([...WORTHS, ...WORTHS.map((worth) => -worth)], random);
}

export function parseBoard(typed: string): number[] {
  const cells = halfWidth(typed)
    .replaceAll('\u2212', '-')
    .split(/[\s,]+/)
    .filter(Boolean);
  if (cells.length !== BOARD_SPACES - 1)
    throw new InputError(`A board is ${BOARD_SPACES - 1} numbers, not ${cells.length}.`);
  return cells.map((cell, index) => {
    if (/^[+-]?\d+$/.test(cell) && Math.abs(Number(cell)) <= MAX_WORTH) return Number(cell) || 0;
    throw new InputError(
      `Space ${index + 1} is ${quoted(cell)}. It must be a whole number from -${MAX_WORTH} to ${MAX_WORTH}.`,
    );
  });
}

export function worthOf(board: number[], space: number): number {
  return playerFinishedBoard(space) ? FINISH_WORTH : board[space - 1];
}

/** The seats that would pay the player to move for landing on a space. */
export function payersAt(race: Race, space: number): number[] {
  return playerFinishedBoard(space)
    ? []
    : seatsInPlay(race).filter((seat) => seat !== race.seat && race.boardSpace[seat] === space);
}

/** What a die would bring the player to move, in units. */
export function gainOf(race: Race, face: number): number {
  const space = spaceAfter(race, face);
  return worthOf(race.board, space) + TOLL * payersAt(race, space).length;
}

/** Where everyone would stand if the player to move took a die. Nothing is scored. */
export function afterStepping(race: Race, face: number): Race {
  const space = spaceAfter(race, face);
  return {
    ...race,
    boardSpace: race.boardSpace.with(race.seat, space),
    finisher: playerFinishedBoard(space) ? race.seat : race.finisher,
  };
}

export function dieLeft([first, second]: Hand, taken: number): number {
  return taken === first ? second : first;
}
