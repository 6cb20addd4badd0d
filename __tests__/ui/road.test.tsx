import { afterEach, expect, test } from '@jest/globals';
import { mountApp, mountGame, unmountApps } from '../support/app.js';
import { matchOf } from '../support/games.js';
import { KEY } from '../support/keys.js';

afterEach(unmountApps);

test('The Shadow Road shows where each die leads, and once Sensei is asked, what a tile does to the odds', async () => {
  const { app, match } = mountGame('campaign', undefined);
  expect(app.text()).toMatch(/You reach 2: Shrine.*You reach 1: Dojo[^]*Rider reaches 1.*Rider reaches 2/);
  expect(app.press('m')).toContain(match.state.castles[2].map.name);
  app.press('m');
  expect(app.click('You reach 1')).toContain('GREAT!');
  expect(app.text()).not.toMatch(/\d\.\d%/);
  app.press('s');
  const screen = await app.waitFor(/→12 .*\d\.\d%/);
  // The new value stands beside the score that changes.
  for (const { performance, ability } of match.state.team)
    expect(screen).toMatch(new RegExp(`${performance}→${performance + 4} \\D+${ability} \\D+\\d+\\.\\d%`));
  app.press('3\r');
  expect(match.state.team[2].performance).toBe(match.state.startingTeam[2].performance + 4);
});

test('a rider who has raised the alarm is not called too late', () => {
  const match = matchOf('campaign', 'hazel-boar-926');
  const app = mountApp({ to: 'play', match });
  const screen = app.press(`\r6\r${KEY.right}\r6\r`);
  expect(match.state.alarms).toBeGreaterThan(0);
  expect(screen).toContain('Rider warns no more');
  expect(screen).not.toContain('too late');
});
