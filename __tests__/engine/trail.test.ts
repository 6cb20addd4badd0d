import { describe, expect, test } from '@jest/globals';
import { getPlayerNames } from '#engine/games/trail/steps.js';
import { trail } from '#engine/games/trail/trail.js';
import { highestScore } from '#engine/games/trail/walk.js';
import { parsePlayerCount } from '#engine/players.js';
import { range, sum } from '#engine/util/lists.js';
import { LINES, matchOf, Scenario } from '../support/games.js';
import { playOut, wildPlayer } from '../support/players.js';

const ROLL = { type: 'roll' } as const;
const BAD = 0;
const GOOD = 1;
const pair = () => new Scenario(trail, { names: ['Aiko', 'Ren'], ...LINES });

describe('Lantern Trail', () => {
  test('a good event adds, a bad one subtracts, and each draws from its own lines', () => {
    const game = pair();
    expect(game.play(ROLL, 4, GOOD, 1, 100_000).at(-1)).toMatchObject({ line: 'Good two.', points: 100_000 });
    expect(game.play(ROLL, 6, BAD, 0, 1).at(-1)).toMatchObject({ line: 'Bad one.', points: -1 });
    expect(game.state).toMatchObject({ boardSpace: [4, 6], score: [100_000, -1], seat: 0, round: 2 });
  });

  test.each([1, 6])('a %i from space 24 ends the game at once, mid-round, with no event', (face) => {
    const game = pair();
    for (let round = 0; round < 4; round++) {
      game.play(ROLL, 6, BAD, 0, 10);
      game.play(ROLL, 1, BAD, 0, 5);
    }
    expect(game.play(ROLL, face).map((event) => event.type)).toEqual(['rolled', 'moved', 'finished']);
    expect(game.state.finisher).toBe(0);
    expect(highestScore(game.state)).toEqual({ names: ['Ren'], score: -20 });
    expect(trail.legalMoves(game.state)).toEqual([]);
  });

  test('a tie names everyone in it', () => {
    expect(highestScore(pair().state)).toEqual({ names: ['Aiko', 'Ren'], score: 0 });
  });

  test('names are cleaned, default by seat, and are limited in characters, not bytes', () => {
    const family = '👨‍👩‍👧'.repeat(40);
    expect(getPlayerNames([' Jane Jetson ', '', '\x1b[31mRen\x07', family])).toEqual([
      'Jane Jetson',
      'Player 2',
      'Ren',
      family,
    ]);
    expect(() => getPlayerNames(['x'.repeat(41)])).toThrow('at most 40');
    expect(() => getPlayerNames(range(21).map(String))).toThrow('1 to 20');
  });

  test.each(['0', '21', '', 'two', '1.5', '-1', '1e1'])('"%s" is no number of players', (text) => {
    expect(() => parsePlayerCount(text)).toThrow('from 1 to 20');
  });

  const played = (players: number) =>
    range(5000).map((index) =>
      playOut(matchOf('trail', `mean-${index}`, { names: range(players).map(String), ...LINES }), wildPlayer),
    );

  // Both bounds are about four standard errors.
  test('alone, a game lasts 7.619 rolls on average', () => {
    expect(Math.abs(sum(played(1).map((match) => match.moves)) / 5000 - 7.619082)).toBeLessThan(0.075);
  });

  test('of two players, the first finishes first 60.7% of the time', () => {
    expect(
      Math.abs(played(2).filter((match) => match.state.finisher === 0).length / 5000 - 0.606679),
    ).toBeLessThan(0.028);
  });
});
