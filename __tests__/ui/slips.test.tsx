import { afterEach, describe, expect, test } from '@jest/globals';
import { rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { mountApp, mountGame, unmountApps } from '../support/app.js';
import { fixtureSave, savesIn, tacticsSetup, VALLEY } from '../support/games.js';
import { KEY, pasted } from '../support/keys.js';
import { scratchFile } from '../support/program.js';

afterEach(unmountApps);

const QUESTION = 'That loses on the spot';

async function daily() {
  const app = mountApp({ to: 'daily', date: '2027-01-11', belt: 'white' });
  await app.waitFor(/Which ninja/);
  return app;
}

describe('no game is lost to a slip', () => {
  test.each(['see', 'ey', '\r', 'q', '\x1b[B\x03\r'])(
    'pasting %j outside a text field does nothing',
    async (text) => {
      const app = await daily();
      const before = await app.waitFor(/win chance \d+%/);
      expect(app.press(pasted(text))).toBe(before);
      expect(app.press(`e${pasted('y')}`)).toContain(QUESTION);
      expect(savesIn(app.launcher)).toEqual([]);
    },
  );

  test('a held key cannot confirm itself, and only y does', async () => {
    const app = await daily();
    expect(app.press('e'.repeat(30))).toContain(QUESTION);
    expect(app.press('n')).toContain('Which ninja goes where?');
    expect(app.press(`e${KEY.escape}`)).toContain('Which ninja goes where?');
    expect(app.press('ely')).toContain('Which ninja goes where?');
    expect(app.press('ey')).toContain('Try again next time.');
  });

  test('a move withdraws the question', () => {
    const { app, match } = mountGame('tactics', tacticsSetup('1@5/16 1@5/16', 1));
    app.press('e');
    expect(app.click('1 2')).not.toContain(QUESTION);
    app.press('y');
    expect(match.moves).toBe(1);
    expect(match.outcome).toBeUndefined();
  });

  test('ending a day asks only if that loses, and so does a hopeless fight', () => {
    expect(mountGame('tactics', tacticsSetup('1@5/16', 2)).app.press('e')).toContain('Day 2 of 2');
    const { app, match } = mountGame('tactics', tacticsSetup(`1@15/24 ${'1@1/1 '.repeat(5).trim()}`, 1));
    expect(app.press(`${KEY.shiftTab}\r\r\r`)).toContain(QUESTION);
    app.press('y');
    expect(match.outcome).toBe('lost');
  });

  test('so does a withdrawal from a castle', async () => {
    const { app, match } = mountGame('campaign', fixtureSave('campaign').setup);
    while (match.state.step.phase !== 'battle') {
      await app.waitFor(/costs +\d/);
      app.press('\r');
    }
    app.press('\r');
    expect(app.press('e')).toMatch(/Withdraw/);
    app.press('x');
    expect(match.state).toMatchObject({ lanterns: 5, step: { phase: 'battle' } });
    app.press('ey');
    expect(match.state.lanterns).toBe(1);
  });

  test('nothing acts through the map of the road', () => {
    const { app, match } = mountGame('campaign', fixtureSave('campaign').setup);
    expect(app.press('m')).toContain('the map');
    expect(app.press('\r')).toContain('Which die');
    app.press('msmqm');
    app.click('the map');
    expect(match.moves).toBe(0);
    expect(match.save.hints).toBe(0);
    expect(app.text()).toContain('Which die');
  });

  test('nor does a click through a warning', async () => {
    const { app, match } = mountGame('quest');
    app.launcher.notices.warn('Look out.');
    await app.waitFor(/Look out/);
    expect(app.click('Look out')).not.toContain('Look out');
    expect(match.moves).toBe(0);
  });

  test('leaving a game tries a failed save once more', () => {
    const home = dirname(scratchFile('games', ''));
    const app = mountApp({ to: 'new', game: 'quest', given: { map: VALLEY } }, { home });
    app.press('21\r\r');
    rmSync(join(home, 'games'));
    app.press('q');
    expect(savesIn(app.launcher).map(({ save }) => save.turns.length)).toEqual([2]);
  });
});

test('opening the options keeps what was chosen on the page underneath', async () => {
  const app = mountApp({ to: 'new', game: 'campaign', given: {} });
  app.input.write('6');
  await app.waitFor(/On: only one lantern/);
  expect(app.press('o')).toContain('A seed is any word');
  expect(app.press(KEY.escape)).toContain('On: only one lantern');
});

test('a save that fails twice says so twice', () => {
  const app = mountApp({ to: 'edit', file: join(scratchFile('not-a-folder', ''), 'castle.txt') });
  expect(app.press('s\r\r')).toContain('Cannot save');
  expect(app.press(KEY.left)).not.toContain('Cannot save');
  expect(app.press('\r')).toMatch(/Warning[^]*Cannot save/);
  expect([...app.launcher.notices.warnings]).toEqual([expect.stringContaining('Cannot save')]);
});

test('a long notice that will not be printed later is shown whole', async () => {
  const app = mountApp({ to: 'menu' });
  app.launcher.notices.show(`${'word '.repeat(80)}last`);
  expect(await app.waitFor(/Notice/)).toContain('word last');
});

test('the pencil offers the night only where there is a day to follow', () => {
  const footerWith = (days) => mountGame('tactics', tacticsSetup('1@1/1 1@1/1', days)).app.press('p');
  expect(footerWith(2)).toContain('pencil night');
  expect(footerWith(1)).not.toContain('pencil night');
});
