import { BOARD_SPACES } from '#engine/games/trail/model.js';
import { playerFinishedBoard } from '#engine/games/trail/steps.js';
import { seatsInPlay } from '#engine/games/trail/walk.js';
import { DIE_FACES, rollDie } from '#engine/luck/dice.js';
import { randomFor } from '#engine/luck/random.js';
import { MAX_PLAYERS } from '#engine/players.js';
import { checkpoint } from '#engine/util/checkpoint.js';
import { range, sum } from '#engine/util/lists.js';
import { memoize } from '#engine/util/memoize.js';
import { dieLeft, worthOf } from '../board.js';
import { TOLL, UNIT, type Race } from '../model.js';
import { expectedGain } from '../rivals.js';

/** How many dice each estimate rolls. Every estimate uses the same ones, so two choices meet the same luck. */
const ROLLS = 80_000;

/** More than any one game can use. */
const SPARE = MAX_PLAYERS * (BOARD_SPACES + 1);

/** How much the next turn counts beside this one, for the players in a trial. */
const PROSPECTS_WEIGHT = 0.5;

const trialDice = memoize(
  1,
  () => '',
  () => {
    const random = randomFor('sensei', 'race');
    return Uint8Array.from({ length: ROLLS + SPARE }, () => rollDie(random));
  },
);

/**
 * Plays the race out once from `face`, with everyone then going by the points and the `prospects` of each space. It changes its arrays in place and
 * makes no events, since it runs thousands of times for one hint.
 */
function playOut(
  race: Race,
  seats: number[],
  prospects: number[],
  face: number,
  roll: () => number,
): number[] {
  const spaces = race.boardSpace.slice();
  const score = race.score.map((points) => points / UNIT);
  const crowds = new Uint8Array(BOARD_SPACES + 1);
  for (const seat of seats) crowds[spaces[seat]]++;
  const gainAt = (space: number): number =>
    worthOf(race.board, space) + (space < BOARD_SPACES ? TOLL * crowds[space] : 0);

  const appealOf = (space: number): number => gainAt(space) + prospects[space];
  let taken = face;
  let left = dieLeft(race.hand, face);
  for (let turn = seats.indexOf(race.seat); ;) {
    const seat = seats[turn];
    const space = Math.min(spaces[seat] + taken, BOARD_SPACES);
    score[seat] += gainAt(space);
    if (space < BOARD_SPACES && crowds[space] > 0)
      for (const other of seats) if (spaces[other] === space) score[other] -= TOLL;
    crowds[spaces[seat]]--;
    crowds[space]++;
    spaces[seat] = space;

    turn = (turn + 1) % seats.length;
    if (turn === 0 && crowds[BOARD_SPACES] > 0) return score;
    const from = spaces[seats[turn]];
    const first = from === 0 ? roll() : left;
    const second = roll();
    taken =
      appealOf(Math.min(from + first, BOARD_SPACES)) >= appealOf(Math.min(from + second, BOARD_SPACES))
        ? first
        : second;
    left = first + second - taken;
  }
}

/** Each seat's chance once the player to move has taken `face`. A tie is shared. */
export function estimatedChances(race: Race, face: number): number[] {
  checkpoint();
  const dice = trialDice();
  const seats = seatsInPlay(race);
  // One more game is shared by all, since an estimate is never a certainty.
  const wins = race.names.map((_, seat) => (seats.includes(seat) ? 1 / seats.length : 0));
  const prospects = range(BOARD_SPACES + 1).map((space) =>
    playerFinishedBoard(space)
      ? 0
      : PROSPECTS_WEIGHT * expectedGain({ ...race, boardSpace: race.boardSpace.map(() => space) }),
  );
  const rollsPerGame = seats.length * DIE_FACES;
  for (let start = 0; start < ROLLS; start += rollsPerGame) {
    let next = start;
    const score = playOut(race, seats, prospects, face, () => dice[next++]);
    const top = Math.max(...seats.map((seat) => score[seat]));
    const winners = seats.filter((seat) => score[seat] === top);
    for (const seat of winners) wins[seat] += 1 / winners.length;
  }
  const games = sum(wins);
  return wins.map((count) => count / games);
}
