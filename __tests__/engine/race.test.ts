import { describe, expect, test } from '@jest/globals';
import { parseBoard } from '#engine/games/race/board.js';
import { UNIT } from '#engine/games/race/model.js';
import { race } from '#engine/games/race/race.js';
import { rivalFace } from '#engine/games/race/rivals.js';
import { adviseRace } from '#engine/games/race/sensei/advice.js';
import { openingChance } from '#engine/games/race/sensei/solver.js';
import { trail } from '#engine/games/trail/trail.js';
import { highestScore } from '#engine/games/trail/walk.js';
import { sum } from '#engine/util/lists.js';
import { dealerFor, LINES, matchOf, REFERENCE_BOARD, Scenario, scripted } from '../support/games.js';
import { playOut, rivalsPlayer } from '../support/players.js';

const BOARD = parseBoard(REFERENCE_BOARD);
const take = (face: number) => ({ type: 'takeDie', face }) as const;
const LEAVE = { type: 'leave' } as const;
const raceOf = (names: string[], ...dice: number[]) =>
  new Scenario(race, { names, board: BOARD, ...LINES }, ...dice);

/** A later round, with these places, scores in 10,000s and dice. */
function position(boardSpace: number[], score: number[], hand: number[], seat = 0, board = BOARD) {
  const game = new Scenario(
    race,
    { names: ['Aiko', 'Ren', 'Sora'].slice(0, score.length), board, ...LINES },
    1,
    1,
  );
  game.state = {
    ...game.state,
    boardSpace,
    score: score.map((units) => units * UNIT),
    hand,
    left: hand[0],
    seat,
    round: 3,
  };
  return game;
}

describe('the rules', () => {
  test('a dealt board has each worth as often above zero as below', () => {
    const { board } = race.deal({ names: ['a', 'b'] }, dealerFor('a'));
    const worths = [1, 2, 3, 4, 5, 5, 6, 6, 7, 8, 9, 10];
    expect(board.toSorted((a, b) => a - b)).toEqual([...worths.map((worth) => -worth).reverse(), ...worths]);
  });

  test('everyone rolls two dice in the first round, and after it one beside the die that was left', () => {
    const game = raceOf(['Aiko', 'Ren'], 3, 2);
    game.play(take(3), 0, 5, 6);
    expect(game.state).toMatchObject({ seat: 1, hand: [5, 6], score: [80_000, 0] });
    expect(game.play(take(6), 1, 4)).toContainEqual({
      type: 'fortune',
      player: 1,
      line: 'Bad two.',
      points: -100_000,
    });
    expect(game.state).toMatchObject({ seat: 0, round: 2, hand: [5, 4], dice: [0, 1, 1, 1, 1, 1] });
    expect(() => game.play(take(1))).toThrow('The dice show 5 and 4');
  });

  test('a space keeps its worth, and each player standing there pays', () => {
    const game = position([1, 3, 3], [0, 8, 8], [2, 6]);
    game.play(take(2), 0, 1);
    expect(game.state.score).toEqual([100_000, 70_000, 70_000]);
  });

  test('the end scores 100,000 and takes nothing, and the round is played out', () => {
    const game = position([22, 24, 10], [0, 1, 5], [6, 1]);
    game.play(take(6), 3);
    game.play(take(1), 1);
    expect(game.state.score).toEqual([100_000, 110_000, 50_000]);
    expect(race.outcome(game.state)).toBeUndefined();
    game.play(take(1), 0);
    expect(race.outcome(game.state)).toBe('finished');
    expect(highestScore(game.state)).toEqual({ names: ['Sora'], score: 150_000 });
  });

  test('one who has left is passed over, pays nobody and cannot win, and the last cannot leave', () => {
    const game = position([24, 23], [50, 0], [1, 2]);
    game.play(LEAVE, 1);
    expect(() => game.play(LEAVE)).toThrow('last player');
    game.play(take(1), 0, 1);
    game.play(take(1));
    expect(highestScore(game.state)).toEqual({ names: ['Ren'], score: 40_000 });
  });

  test.each([
    ['1,2,3', '24 numbers, not 3'],
    [REFERENCE_BOARD.replace('10', '11'), 'Space 6 is "-11"'],
    [REFERENCE_BOARD.replace('3', '3.5'), 'Space 1 is "3.5"'],
  ])('a bad board is refused (%#)', (text, message) => expect(() => parseBoard(text)).toThrow(message));
});

describe('Sensei', () => {
  /** The first seat's chance, by trying every roll through the real rules. */
  function bruteForce(state, move) {
    const chances = [1, 2, 3, 4, 5, 6].map((face) => {
      const after = race
        .decide(state, move, { int: (min) => (min === 1 ? face : 0) })
        .reduce(race.evolve, state);
      if (race.outcome(after)) return (Math.sign(after.score[0] - after.score[1]) + 1) / 2;
      return Math[after.seat === 0 ? 'max' : 'min'](
        ...race.legalMoves(after).map((next) => bruteForce(after, next)),
      );
    });
    return sum(chances) / 6;
  }

  test('gives the reference chance', () => expect(openingChance(BOARD)).toBeCloseTo(0.504749436, 9));

  test.each([
    [[21, 22], [0, 3], [2, 3], 0],
    [[22, 20], [4, 0], [1, 3], 1],
    [[25, 21], [10, 5], [2, 4], 1],
  ])('agrees with playing out every roll (%#)', (spaces, score, hand, seat) => {
    const state = {
      ...position(spaces, score, hand, seat).state,
      finisher: spaces[0] === 25 ? 0 : undefined,
    };
    for (const { move, chance } of adviseRace(state).choices)
      expect(seat === 0 ? chance : 1 - chance).toBeCloseTo(bruteForce(state, move), 10);
  });

  test('is certain only when nothing can change the result', () => {
    expect(adviseRace(position([20, 20], [60, 0], [1, 2]).state).chance).toBe(1);
    expect(adviseRace(position([20, 20], [0, 60], [1, 2]).state).chance).toBe(0);
  });

  test('estimates for three, shares one win among them, and is never certain', () => {
    const { bySeat, isEstimate, choices } = adviseRace(position([5, 5, 5], [90, 0, 0], [1, 6]).state);
    expect(isEstimate).toBe(true);
    expect(choices[0].move).toEqual(take(6));
    expect(bySeat[0] > 0.99 && bySeat[0] < 1).toBe(true);
    expect(sum(bySeat)).toBeCloseTo(1, 12);
  });

  test('finds no fault in its own play, and does in random play', () => {
    const match = playOut(
      matchOf('race', 'a', { names: ['Aiko', 'Ren'], board: BOARD, ...LINES }),
      rivalsPlayer(['black', 'white']),
    );
    const { players, isEstimate } = race.review(match.save);
    expect(isEstimate).toBe(false);
    expect(players[0].skill).toBe(0);
    expect(players[1].skill < 0).toBe(true);
    expect(players[0].result + players[1].result).toBe(1);
  });
});

describe('computer rivals', () => {
  test('green takes the most now, and brown will not leave the next player a prize for it', () => {
    // The 2 gains 10,000 more, but leaves a 1, which takes Ren from 10 to the best space.
    const { state } = position([1, 10], [0, 0], [1, 2], 0, BOARD.with(1, 7));
    expect(['green', 'brown'].map((belt) => rivalFace(state, belt, scripted()))).toEqual([2, 1]);
  });

  test('sit after the people, each under a name of its own', () => {
    const { names } = trail.deal({ names: ['Kappa'], bots: Array(19).fill('green') }, dealerFor('a'));
    expect(names[0]).toBe('Kappa');
    expect(names[1]).toBe('Sprout');
    expect(new Set(names).size).toBe(20);
  });

  test('stay out of the best scores', () => {
    const match = matchOf('trail', 'a', trail.deal({ names: ['Aiko'], bots: ['white'] }, dealerFor('a')));
    expect(trail.tally(match.state).scores.map(({ name }) => name)).toEqual(['Aiko']);
  });
});
