import { expect, test } from '@jest/globals';
import { REFERENCE_BOARD } from '../support/games.js';
import { run, scratch } from '../support/program.js';

/** Whatever the dice, one of each six lines is a move. */
const ANY_DICE = '1\n2\n3\n4\n5\n6\n'.repeat(60);

test('odds gives the reference chance, and only for two', () => {
  expect(run(['odds', 'race', '--board', REFERENCE_BOARD, '--json']).json().winChance).toBeCloseTo(
    0.504749436,
    9,
  );
  expect(run(['odds', 'race', '--players', 'a,b,c'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('two players'),
  });
});

test('a race is played, resumed with its rivals, reviewed and recorded', () => {
  const home = scratch();
  const first = run(
    ['race', '--players', 'Aiko', '--bots', 'green,black', '--seed', 'a'],
    'hint\n2\nquit\n',
    home,
  );
  expect(first.lines).toEqual(
    expect.arrayContaining([
      'Aiko, which die do you take? (2, 1, or hint)',
      expect.stringMatching(/^Sensei suggests: 2\. /),
      expect.stringMatching(/^Tengu takes the/),
    ]),
  );

  const { stdout, status } = run(['resume'], ANY_DICE, home);
  expect(status).toBe(0);
  expect(stdout.match(/^\w+(?=, which die)/gm).filter((name) => name !== 'Aiko')).toEqual([]);
  expect(stdout).toMatch(/^Highest score: .+ with -?\d+\nPlay again\? \(Y or N\)$/m);
  expect(run(['review', '--json'], '', home).json()).toMatchObject({
    isEstimate: true,
    players: [{ name: 'Aiko' }, { belt: 'green' }, { belt: 'black', skill: 0 }],
  });
  expect(run(['records', '--json'], '', home).json()).toMatchObject({
    games: [{ game: 'race', finished: true, hints: 1 }],
    bestScores: [{ name: 'Aiko' }],
  });
});

test('belts in place of a number race one person against the computer', () => {
  expect(run(['race'], '1\nwhite brown\nAiko\nquit\n').lines).toEqual(
    expect.arrayContaining(['Enter a number from 2 to 20.', 'Tanuki is a computer rival, of brown belt.']),
  );
});

test.each([
  [['race', '--players', 'Aiko'], '2 to 20 players'],
  [['race', '--bots', 'purple'], '"purple" is no belt'],
  [['trail', '--bots', Array(20).fill('white').join()], 'not 21'],
])('%j is refused', (args, message) =>
  expect(run(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) }),
);
