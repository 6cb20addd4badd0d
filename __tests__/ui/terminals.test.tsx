import { afterEach, expect, jest, test } from '@jest/globals';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { chunk } from '#engine/util/lists.js';
import { commandFor } from '#narration/catalogue.js';
import { challengeLine } from '#play/contests.js';
import { mountApp, mountGame, unmountApps } from '../support/app.js';
import { matchOf, REFERENCE_TEAM, tacticsSetup, team } from '../support/games.js';
import { KEY } from '../support/keys.js';
import { greedyPlayer, playOut, wildPlayer } from '../support/players.js';

afterEach(unmountApps);

test('with ASCII asked for, nothing else is ever sent', () => {
  expect(mountGame('quest', undefined, { flags: { ascii: true } }).app.written()).not.toMatch(/[^\0-~]/);
  expect(mountGame('quest').app.written()).toContain('\x1b[6n');
});

test('the question after a game names the keys that answer it', () => {
  const match = playOut(matchOf('trail', 'a'), wildPlayer);
  expect(mountApp({ to: 'play', match }).text()).toContain('Play again? (Y or N)');
  const flags = { keys: { yes: ['j'], no: ['z'] } };
  expect(mountApp({ to: 'play', match }, { flags }).text()).toContain('Play again? (J or Z)');
});

test('what is copied is shown whole, as a shell would take it, and is left behind', () => {
  const { app, match } = mountGame('tactics');
  const command = commandFor(match.save);
  expect(app.press('c').replaceAll('\n', '')).toContain(command);
  expect(app.press('\r')).not.toContain('clipboard');
  expect(match.moves).toBe(0);
  unmountApps();
  expect(app.written().endsWith(`${command}\r\n`)).toBe(true);
});

test('a long command is drawn as one line that the terminal wraps, so a selection has no breaks', async () => {
  const { app, match } = mountGame('tactics');
  app.press('c');
  await nextTurn();
  expect(app.written()).toContain(`\x1b[?7h${commandFor(match.save)}\x1b[?7l`);
});

test.each([1, 7, 1000])(
  'a code pasted unmarked at the title, %i characters to a read, opens the challenge',
  async (size) => {
    const sent = challengeLine(playOut(matchOf('tactics', 'a'), greedyPlayer).save);
    const app = mountApp({ to: 'menu' });
    for (const piece of chunk([...`Beat this:\r${sent}\r-- Jin`], size)) {
      app.input.write(piece.join(''));
      await Promise.resolve();
    }
    expect(await app.waitFor(/CHALLENGE/)).toContain('12 moves left');
  },
);

test('the key that copies is offered only where there is something to copy', () => {
  const endingOf = (team) => {
    const match = matchOf('tactics', 'a', { ...tacticsSetup('1@5/16', 1), team });
    match.play({ type: 'endDay' }, 0);
    return mountApp({ to: 'play', match }).text();
  };
  expect(endingOf(team(REFERENCE_TEAM))).toContain('c copy');
  expect(endingOf(team(REFERENCE_TEAM).slice(0, 3))).not.toContain('c copy');
});

test('a deal that is slow can be left', () => {
  const app = mountApp({ to: 'dealing', match: new Promise(() => {}) });
  app.input.write('q');
  return app.waitFor(/START HERE/).then((text) => expect(text).not.toContain('DEALING'));
});

test('while the records are still being read, the belts answer keys and fill in', async () => {
  const app = mountApp({ to: 'menu' });
  const none = await app.launcher.records();
  const won = {
    ...none,
    totals: none.totals.map((total) => ({ ...total, beltsWon: ['white'], beltsWonAlone: ['white'] })),
  };
  let reading;
  jest.spyOn(app.launcher, 'records').mockImplementation((given) => new Promise(() => (reading = given)));
  app.click('Tactics');
  await new Promise(setImmediate);
  reading.onProgress(40, 5000);
  reading.onPartial(none);
  app.input.write(KEY.down + KEY.down);
  await app.waitFor(/► Brown[^]*Reading saved games: 40 of 5,000/);
  reading.onPartial(won);
  expect(await app.waitFor(/White.*won/)).toContain('► Brown');
});
