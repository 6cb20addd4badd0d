import { afterEach, describe, expect, test } from '@jest/globals';
import { range } from '../../src/engine/util/lists.js';
import { mountApp, mountGame, unmountApps } from '../support/app.js';
import { LINES } from '../support/games.js';

afterEach(unmountApps);

describe('Lantern Trail', () => {
  test('checks the number of players, and offers the last names for another game', () => {
    const app = mountApp({ to: 'new', game: 'trail', given: LINES, seed: 'a' });
    expect(app.press('21\r')).toContain('Enter a number from 1 to 20.');
    expect(app.press('1\rAiko\r\r')).toMatch(/Aiko rolled a 3[^]*OH NO! Bad/);
    expect(app.press('\r'.repeat(25))).toMatch(/Aiko finished Lantern Trail![^]*Play again\? \(Y or N\)/);
    expect(app.press('y')).toContain('How many players? (1-20)');
    expect(app.press('\t')).toContain('Aiko, press Enter to roll the die.');
  });

  test('with twenty players the standings follow the turn, and a crowd is a count', () => {
    const { app } = mountGame('trail', { names: range(20).map((seat) => `P${seat + 1}`), ...LINES });
    expect(app.text()).toContain('A+19');
    expect(app.press('\r'.repeat(19))).toMatch(/►T P20/);
  });
});
