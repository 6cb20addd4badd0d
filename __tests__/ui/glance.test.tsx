import { afterEach, describe, expect, test } from '@jest/globals';
import { mountGame, unmountApps } from '../support/app.js';
import { castle } from '../support/games.js';
import { KEY } from '../support/keys.js';

afterEach(unmountApps);

const YARD = castle('2@18/30 1@9/9+drummer 1@30/60 / 1@5/5+monk 0 0 / 0 0 0', '30/40,20/30,12/12,9/9');

/** The lines of one section's cell at 80x24, borders and all. */
const cellOf = (screen: string, row: number, column: number) =>
  screen
    .split('\n')
    .slice(7 * row - 6, 7 * row + 1)
    .map((line) => line.slice(15 * (column - 1), 15 * column));

describe('one still picture', () => {
  test.each([
    ['1@9/9', '20/30,14/14', 'Kaede or Ren'],
    ['1@9/9', '20/30,14/14,20/20', '3 ninjas can'],
    ['1@9/9', '20/30', 'only Kaede'],
    ['3@1/1', '20/30,14/14', 'likely Kaede'],
    ['2@9/9', '10/5', 'maybe Kaede'],
    ['1@30/60', '20/30', 'nobody yet'],
  ])('says in words who can take %s of %s', (section, ninjas, words) => {
    const screen = mountGame('tactics', castle(section, ninjas, { belt: 'white' })).app.text();
    expect(cellOf(screen, 1, 1).map((line) => line.slice(1, -1).trim())).toContain(words);
  });

  test('gives the scores that a captain will fight at, and who makes them so', () => {
    expect(mountGame('tactics', YARD).app.text()).toMatch(
      /\(hits for\) +22[^]*\(can take\) +38[^]*Drummer: captain \+4 performance[^]*Monk: captain \+8 ability/,
    );
  });

  test('tells a sure thing from an even chance', () => {
    const screen = mountGame('tactics', castle('1@1/1 2@9/9', '20/14,20/15', { belt: 'white' })).app.text();
    expect([1, 2].map((column) => cellOf(screen, 1, column)[5].slice(1, -1).trim())).toEqual([
      'sure',
      expect.stringMatching(/^\d\d-\d\d%$/),
    ]);
  });

  test('selects whoever is likeliest under the cursor, until the player chooses', () => {
    const { app } = mountGame('tactics', castle('1@1/30 1@30/25', '2/40,25/2', { belt: 'white' }));
    expect(
      [app.text(), app.press('l'), app.press('\t'), app.press('h')].map(
        (screen) => /If (\w+) goes/.exec(screen)[1],
      ),
    ).toEqual(['Kaede', 'Ren', 'Sora', 'Sora']);
  });

  test('opens on a move that is likely to succeed', () => {
    const screen = mountGame('tactics', castle('1@30/60 1@9/9', '2/2,20/20')).app.text();
    expect(screen).toContain('If Ren goes to 1 2');
  });

  test('says what a claim would change next door', () => {
    const { app } = mountGame('tactics', YARD, { columns: 120, rows: 40 });
    expect(app.press('21')).toMatch(/If taken, at 1 1: your performance \+2,[^]*captain's ability[^]*-8\./);
  });

  test('has the same facts a key away in the smallest window', () => {
    const { app } = mountGame('tactics', YARD, { columns: 60, rows: 20 });
    const words = (app.press('i') + app.press(KEY.pageDown)).replace(/[│\s]+/g, ' ');
    expect(words).toMatch(/1 1 1 2 1 3 2 1 Kaede 100% 100% \d+% 100% Ren/);
    expect(words).toContain(
      '1 1 Captain 22/38 (18/30 alone), with 1 guard. Helped by the drummer at 1 2 and the monk at 2 1.',
    );
  });
});

test('asking Sensei leaves the pencil as it was', async () => {
  const { app } = mountGame('tactics', castle('1@1/1 1@1/1 1@1/1', '9/9'));
  app.press('pps');
  expect(await app.waitFor(/suggests: Kaede/)).toMatch(/pencil 1.*pencil 2/);
});

describe('a battle that can no longer be won', () => {
  const LOST = castle('1@1/1 1@30/60', '9/9');
  const SAID = /This battle can no longer be won/;

  test('says so once, and lets the player go on', async () => {
    const { app, match } = mountGame('tactics', LOST);
    await app.waitFor(SAID);
    app.press('n\r');
    expect(await app.waitFor(/5 moves left · win chance 0%/)).not.toMatch(SAID);
    expect(match.moves).toBe(1);
  });

  test('offers the review', async () => {
    const { app, match } = mountGame('tactics', LOST);
    await app.waitFor(SAID);
    app.press('r');
    await app.waitFor(/REVIEW/);
    expect(match.outcome).toBe('lost');
  });

  test('is not given away while the odds are hidden', async () => {
    const { app } = mountGame('tactics', LOST, { flags: { showOdds: false } });
    app.press('s');
    expect(await app.waitFor(/Sensei suggests/)).not.toMatch(SAID);
  });
});
