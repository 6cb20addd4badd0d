import { describe, expect, test } from '@jest/globals';
import { join } from 'node:path';
import { launcherIn } from '../support/games.js';
import { ROOT, run, scratch, scratchFile } from '../support/program.js';

const WIN = 'You have claimed all of the sections. You Win!';
const marksIn = (home: string) =>
  run(['puzzle', '--list', '--json'], '', home)
    .json()
    .puzzles.slice(0, 2)
    .map(({ solved, withoutHints }) => [solved, withoutHints]);

describe('a puzzle in plain mode', () => {
  test('is undone and restarted for nothing, and counts in no total', () => {
    const home = scratch();
    const { lines, stdout } = run(['puzzle', '1'], 'undo\n1 2 2\nundo\n1 2 2\nrestart\n2 2 2\n1 3 2\n', home);
    expect(lines).toEqual(
      expect.arrayContaining([
        'No move has been made yet.',
        'The last move is taken back.',
        'The puzzle starts again.',
      ]),
    );
    expect(lines.at(-1)).toEqual(WIN);
    expect(stdout.includes('Best play wins')).toBe(false);
    expect(marksIn(home)).toEqual([
      [true, true],
      [false, false],
    ]);
    expect(run(['records', '--json'], '', home).json()).toMatchObject({
      games: [],
      puzzles: { solved: ['the-toll-house'] },
      met: ['flanking'],
    });
  });

  test('gives the idea and then the move, and remembers that it did', () => {
    const home = scratch();
    const first = run(['puzzle', '1'], 'hint\n1 2 2\nrestart\nquit\n', home).stdout;
    expect(first.includes('The idea: Either can take the centre.')).toBe(true);
    expect(first.includes('Sensei suggests')).toBe(false);
    expect(run(['resume'], 'hint\n2 2 2\n1 3 2\n', home).stdout).toContain('Sensei suggests: 2 2 2.');
    expect(marksIn(home)[0]).toEqual([true, false]);
  });

  test('is listed with its file, and one that is not there is refused', () => {
    const [first] = run(['puzzle', '--list', '--json']).json().puzzles;
    expect(first).toMatchObject({
      number: 1,
      name: 'The Toll House',
      file: join(ROOT, 'assets/puzzles/01-the-toll-house.txt'),
    });
    expect(run(['puzzle', '99'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('from 1 to 30'),
    });
    expect(run(['puzzle'], '2\nquit\n').stdout).toContain('Map: Three in a Row');
  });
});

test('the lessons in Tactics can be followed one after another, and lead on to the puzzles', () => {
  const home = scratch();
  const moves = [
    '3 1 3',
    '2 2 2',
    '1 1 1',
    'y',
    '1 2 2',
    '2 2 2',
    'y',
    '1 1 2',
    '2 2 1',
    '3 1 1',
    'y',
    'quit',
  ];
  const { lines, status, stdout } = run([], `lessons\n2\n${moves.join('\n')}\n`, home);
  expect(lines.flatMap((line) => /^Sensei: .*Type (.*)\.$/.exec(line)?.[1] ?? [])).toEqual(
    moves.filter((move) => /\d/.test(move)),
  );
  expect(status).toBe(0);
  expect(lines.filter((line) => line === WIN).length).toBe(3);
  expect(launcherIn(home).storage.folder.names()).toEqual([]);
  // What Sensei says of the sacrifice is true.
  expect(stdout).toMatch(
    /Ninja 1 was defeated![^]*claims 100% at 2 2[^]*Ren is now certain[^]*Par is the lanterns/,
  );
});

test('the lesson of the road opens on a choice between now and later', () => {
  const { stdout } = run(['lesson', '5'], 'quit\n');
  expect(stdout).toMatch(/Lanterns: 3[^]*Dojo[^]*Poison[^]*Sensei: Par is the lanterns/);
});

test("the records lead with the player, and give each battle's skill as its review does", () => {
  const home = scratch();
  run(['tactics', '--belt', 'green', '--seed', 'a'], 'end\n', home);
  const { skill } = run(['review', '--json'], '', home).json();
  expect(skill).toBeLessThan(-0.8);
  expect(run(['records', '--json'], '', home).json().skillLost).toEqual([-skill]);
  expect(run(['records'], '', home).stdout).toMatch(
    /^Belts won: none yet\.\nBelts won without hints: none yet\.\nPuzzles solved: 0 of 30\.\nAccuracy: 0% on average\.\nSkill lost, in points, by battle: 88\.9\.\nArts met, 2 of 12/,
  );
});

test('the workshop says that it needs the full screen, and refuses a bad file by its line', () => {
  expect(run(['edit'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('needs the full screen'),
  });
  expect(run(['edit', scratchFile('c.txt', 'Mine\n1@5 0 0')])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('line 2'),
  });
});
