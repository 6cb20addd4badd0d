import { describe, expect, test } from '@jest/globals';
import { enlist, parseCaptains, parseNinjas } from '#engine/games/battle/fighters.js';
import { effectsOf } from '#engine/games/battle/queries.js';
import { TACTICS_EFFECTS } from '#engine/games/tactics/beltDeal.js';
import { loadCastle, loadDraft } from '#engine/games/tactics/content/castles.js';
import { parseCastle } from '#engine/games/tactics/content/parseCastle.js';
import { bundledPuzzles } from '#engine/games/tactics/content/puzzles.js';
import { castleText, rewrittenText } from '#engine/games/tactics/content/writeCastle.js';
import { dealOdds, oddsByPolicy } from '#engine/games/tactics/sensei/advice.js';
import { greedy } from '#engine/games/tactics/sensei/policies.js';
import { startTactics } from '#engine/games/tactics/stronghold.js';
import { mapOf } from '../support/games.js';
import { run, scratch, scratchFile } from '../support/program.js';

const FOX_HILL = `Fox Hill
about: The archer covers both doors.
belt: green
days: 1
team: 9/27+ambush, 15/21, 24/12

1@12/30+archer  0       1@7/22
0               2@9/26  0
0               0       0
`;
const read = (text: string | Buffer) => parseCastle(Buffer.from(text), 'file');

describe('a castle file', () => {
  test('gives its castle', () => {
    expect(read(FOX_HILL)).toEqual({
      map: { name: 'Fox Hill', sections: [1, 0, 1, 0, 2, 0, 0, 0, 0] },
      about: 'The archer covers both doors.',
      belt: 'green',
      days: 1,
      team: enlist(parseNinjas('9/27+ambush,15/21,24/12')),
      captains: parseCaptains('12/30+archer,7/22,9/26'),
    });
    expect(read('1@5/16 0 0\n0 0 0\n0 0 0')).toEqual({
      map: { ...mapOf(1), name: 'file' },
      captains: parseCaptains('5/16'),
      belt: 'green',
      days: 1,
    });
  });

  const [head, rows] = FOX_HILL.split('\n\n');
  test.each(
    Object.entries({
      'UTF-16 with CRLF': Buffer.from(`\ufeff${FOX_HILL.replaceAll('\n', '\r\n')}`, 'utf16le'),
      capitals: FOX_HILL.replace(/about|belt|green|days|team|ambush|archer {2}/g, (word) =>
        word.toUpperCase(),
      ),
      'spaces inside cells': FOX_HILL.replace(/[@/+:]/g, ' $& '),
      comments: `# mine\n${FOX_HILL.replace('days', '# days: 2\ndays')}# end`,
      'settings last': `Fox Hill\n${rows}${head.slice(9)}`,
      'full-width forms': `${head.replace('days: 1', 'days：１')}\n${rows.replaceAll('@', '＠').replaceAll('0', '０')}`,
      'a team with spaces or a last comma': FOX_HILL.replace('15/21, 24/12', '15/21 24/12,'),
      'a spreadsheet': `${head.replace(/^.*$/gm, '"$&",,')}\n,,\n${rows.replace(/ +/g, ',')}`,
      'settings in two columns': `${head.replace(/: (.*)/g, ':;"$1";')}\n${rows.replace(/ +/g, ';')}`,
      ...Object.fromEntries(
        [',', ';', '\t'].flatMap((mark) => {
          const cells = rows.replace(/ +/g, mark);
          const paired = (pair: string) => head.replace(/^(\w+): (.*)$/gm, pair.replaceAll('|', mark));
          return [
            [`cells and no colons (${mark})`, `${paired('$1|$2|')}\n${cells}`],
            [`quoted cells (${mark})`, `${paired('"$1"|"$2"|""')}\n${cells.replace(/[^,;\s]+/g, '"$&"')}`],
            [`a ninja to a cell (${mark})`, `${paired('$1|$2').replace(/, (?=\d)/g, mark)}\n${cells}`],
            [`an empty first column (${mark})`, `${paired('$1|$2|')}\n${cells}`.replace(/^/gm, mark)],
            [`a quoted comment (${mark})`, `"# mine, all mine"${mark}${mark}\n${paired('$1|$2|')}\n${cells}`],
          ];
        }),
      ),
      'a fence round it': ['```csv', FOX_HILL, '```'].join('\n'),
      'nine cells on a line': `${head}\n${rows.replaceAll('\n', ' ')}`,
    }),
  )('reads the same with %s', (_, text) => expect(read(text)).toEqual(read(FOX_HILL)));

  test.each([
    ['belt: green', 'belt: blue', 3, 'no belt "blue"'],
    ['belt: green', 'blet,green,', 3, 'no setting "blet"'],
    ['belt: green', 'belt;blue;', 3, 'no belt "blue"'],
    ['Fox Hill', 'Fox Hill,days,2', 1, 'looks like a setting'],
    ...['white belt', 'dyas 2', '2 days', 'number of days: 2'].map((line) => [
      'Fox Hill',
      `Fox Hill\n${line}`,
      2,
      'looks like a setting',
    ]),
    ['Fox Hill', 'Fox Hill\nbelt - white', 2, 'colon is missing'],
    ['belt: green', 'blet: green', 3, 'no setting "blet"'],
    ['Fox Hill', 'dyas: 2', 1, 'no setting "dyas"'],
    ['days: 1', 'days 2', 4, 'colon is missing'],
    ['days: 1', 'days: 3', 4, 'days must be 1 or 2'],
    ['days: 1', 'belt: black', 4, 'given twice'],
    ['+ambush', '+karate', 5, 'no art "karate". The arts are ambush'],
    ['15/21,', '15/21,\n', 6, '"24/12" is neither'],
    [', 24/12', '', 5, 'only 2 moves'],
    [', 24/12', ', 1/1'.repeat(5), 5, 'this has 7'],
    ['+archer', '+cook', 7, 'no role "cook"'],
    ['2@9/26', '2', 8, 'needs a captain'],
    ['2@9/26', '0@9/26', 8, 'has a captain'],
    ['2@9/26', '2@9/61', 8, 'ability must be from 1 to 60'],
    ['2@9/26  0', '2@9/26', 8, 'this has 2'],
    ['0               0       0', '', 8, 'only 2'],
    ['0               0       0', '0 0 0\n0 0 0', 10, 'a fourth'],
    ['0               0       0', '0 0 0\nThe end', 10, 'neither a setting nor a row'],
    [/1@7\/22\n0 +2@9\/26 +0/, '1@7/22+gatekeeper\n0 0 1@9/26+gatekeeper', 8, 'Two gatekeepers'],
    ['2@9/26', '17@9/26', 7, 'at most 18'],
  ])('with %s as %j is refused at line %i: %s', (old, typed, line, cause) => {
    expect(() => loadCastle(scratchFile('c.txt', FOX_HILL.replace(old, typed)))).toThrow(
      new RegExp(`c.txt, line ${line}: .*${cause}`),
    );
  });

  test('works with check, odds and tactics', () => {
    const file = scratchFile('c.txt', FOX_HILL);
    const shown = {
      sections: [
        [1, 0, 1],
        [0, 2, 0],
        [0, 0, 0],
      ],
      captains: '12/30+archer,7/22,9/26',
      team: '9/27+ambush,15/21,24/12',
      days: 1,
      belt: 'green',
    };
    expect(run(['check', '--castle', file, '--json']).json()).toMatchObject({ ...shown, name: 'Fox Hill' });
    expect(run(['odds', 'tactics', '--castle', file, '--json']).json()).toMatchObject({
      ...shown,
      winChance: dealOdds(read(FOX_HILL)),
    });
    const home = scratch();
    expect(run(['tactics', '--castle', file], '1 1 1\nquit\n', home).lines).toContain(
      'About: The archer covers both doors.',
    );
    expect(run(['resume'], '4 1 3\n', home).lines).toContain('There is no ninja 4. Send another.');
    const dealt = run([
      'odds',
      'tactics',
      '--castle',
      scratchFile('c.txt', rows),
      '--days',
      '2',
      '--json',
    ]).json();
    expect(dealt.team.split(',').length).toBe(6);
    expect(dealt.days).toBe(2);
  });
});

test('a spreadsheet keeps its belt and its days', () => {
  expect(read('Fox Hill,,\nbelt,white,\ndays,2,\n1@12/30+archer,0,1@7/22\n0,2@9/26,0\n0,0,0')).toMatchObject({
    belt: 'white',
    days: 2,
  });
});

test.each(['Snow White', 'Days, and Nights', 'Castle, 2', 'Team'])('%s is a name', (name) => {
  expect(read(FOX_HILL.replace('Fox Hill', `${name}\nby a friend, on day 2 of the trip`)).map.name).toBe(
    name,
  );
});

describe('a file that the workshop saves again', () => {
  const MINE =
    '# mine\r\nFox Hill\r\nby me\r\nDAYS = 1\r\n# the keep\r\n1@12/30,0,1@7/22\r\n# the yard\r\n0, 2@9/26, 0\r\n0,0,0\r\n';
  const again = (text: string, change: (source) => object) => {
    const opened = loadDraft(scratchFile('mine.txt', text));
    const next = change(opened.source);
    const rewritten = rewrittenText(opened, next);
    expect(loadDraft(scratchFile('mine.txt', rewritten)).source).toEqual(next);
    return rewritten;
  };

  test('is the same to the letter if nothing has changed', () =>
    expect(again(MINE, (same) => same)).toBe(MINE));

  test('changes only in the lines that have', () => {
    const edited = again(MINE, (castle) => ({
      ...castle,
      days: 2,
      belt: 'white',
      captains: castle.captains.with(2, { performance: 9, ability: 27 }),
    }));
    expect(edited).toBe(
      MINE.replace('DAYS = 1', 'days: 2\r\nbelt: white').replace('0, 2@9/26, 0', '0,2@9/27,0'),
    );
  });

  test('keeps its comments and titles as a map, and from a map', () => {
    const map = again(MINE, ({ map }) => map);
    expect(map).toBe(
      '# mine\r\nFox Hill\r\nby me\r\n# the keep\r\n1,0,1\r\n# the yard\r\n0,2,0\r\n0,0,0\r\n',
    );
    expect(again('Fox Hill\nAuthor: me\n1 0 1 0 2 0 0 0 0\n# end', () => read(FOX_HILL))).toMatch(
      /^Fox Hill\n# Author: me\nabout[^]*\n# end$/,
    );
  });

  test('gains a name if it had none', () => {
    expect(again('# mine\n1@5/16 0 0\n0 0 0\n0 0 0', (castle) => ({ ...castle, days: 2 }))).toBe(
      'mine\n# mine\ndays: 2\n1@5/16 0 0\n0 0 0\n0 0 0',
    );
  });
});

describe('the puzzles', () => {
  const puzzles = bundledPuzzles().map((puzzle) => ({ ...puzzle, castle: puzzle.setup }));

  test.each(puzzles)('$id can be won for certain, and has its words', ({ castle, idea }) => {
    expect(dealOdds(castle)).toBe(1);
    expect(castle.about?.length > 10).toBe(true);
    expect(idea.length > 10).toBe(true);
    expect(castle.team.length >= 2).toBe(true);
    expect(read(castleText(castle))).toEqual(castle);
  });

  test('are at least 30, and greedy play wins at most half the time in three quarters of them', () => {
    expect(new Set(puzzles.map(({ id }) => id)).size).toBeGreaterThanOrEqual(30);
    expect(puzzles.filter(({ castle }) => oddsByPolicy(castle, greedy) <= 0.5).length).toBeGreaterThanOrEqual(
      0.75 * puzzles.length,
    );
  });

  test('bring in the effects that Tactics deals one at a time, and no others', () => {
    const firsts = puzzles.map(({ castle }, index) =>
      effectsOf(startTactics(castle)).filter(
        (effect) =>
          !puzzles
            .slice(0, index)
            .some((earlier) => effectsOf(startTactics(earlier.castle)).includes(effect)),
      ),
    );
    expect(firsts.flat()).toEqual(TACTICS_EFFECTS);
    expect(Math.max(...firsts.map((effects) => effects.length))).toBe(1);
  });
});
