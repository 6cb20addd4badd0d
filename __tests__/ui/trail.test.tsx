import { afterEach, describe, expect, jest, test } from '@jest/globals';
import { range } from '#engine/util/lists.js';
import { tokensFor } from '#ui/theme/players.js';
import { mountApp, mountGame, unmountApps } from '../support/app.js';
import { LINES } from '../support/games.js';

afterEach(unmountApps);

describe('Lantern Trail', () => {
  test('checks the number of players, and keeps them for another game', () => {
    const app = mountApp({ to: 'new', game: 'trail', given: LINES, seed: 'a' });
    expect(app.press('21\r')).toContain('Enter a number from 1 to 20.');
    expect(app.press('1\rAiko\r\r')).toMatch(/Aiko rolled a 3[^]*OH NO! Bad/);
    expect(app.press('\r'.repeat(25))).toMatch(
      /Aiko finished Lantern Trail! Aiko has the highest score![^]*Play again\? \(Y or N\)/,
    );
    expect(app.press('y')).toContain('Aiko, press Enter to roll the die.');
  });

  test('Enter alone starts a game against the computer, and after a pause, another', async () => {
    const app = mountApp(
      { to: 'new', game: 'trail', given: {} },
      { isAnimated: true, flags: { speed: 'instant' } },
    );
    expect(app.press('\r')).toMatch(/►1 Player[^]*Player 1, press Enter/);
    await app.stepTo({ test: () => /Play again/.test(app.press('\r')) });
    expect(app.press('\r')).toContain('Play again');
    jest.advanceTimersByTime(1000);
    expect(app.press('\r')).toContain('Round 1');
  });

  test('with twenty players the standings follow the turn, and each has a letter', () => {
    const { app } = mountGame('trail', { names: range(20).map((seat) => `P${seat + 1}`), ...LINES });
    expect(app.text()).toContain('P 2 3 4 5 6 7 8 9 1 A B C D E F G H I 0');
    expect(app.press('\r'.repeat(19))).toMatch(/►\S P20/);
  });

  test.each([
    ['Dad,Ben,Alice,Chloe', 'DBAC'],
    ['Anna,Amy,Mia,Aiko Sato', 'AYMS'],
    ['Player 1,Player 2,😀,忍者,éa', '12A忍É'],
  ])('%s have the tokens %s', (names, tokens) => expect(tokensFor(names.split(',')).join('')).toBe(tokens));

  test('twenty players of one name have twenty tokens', () => {
    expect(new Set(tokensFor(Array(20).fill('Al'))).size).toBe(20);
  });

  test('a bot takes its turn by itself, and a key typed meanwhile rolls for the person', async () => {
    const { app, match } = mountGame('trail', { names: ['Aiko', 'Bot'], bots: ['white'], ...LINES });
    app.press('\r');
    expect(match.moves).toBe(1);
    await app.waitFor(/Round 2[^]*Aiko, press Enter/);
    expect(match.moves).toBe(2);
    app.input.write('\r\r');
    await app.waitFor(/Round 4[^]*Aiko, press Enter/);
    expect(match.moves).toBe(6);
  });
});
