import { afterEach, expect, test } from '@jest/globals';
import { parseBoard } from '#engine/games/race/board.js';
import { jobs } from '#play/jobs/jobs.js';
import { Match } from '#play/matches/match.js';
import { mountApp, mountGame, unmountApps } from '../support/app.js';
import { adviceOn, fixtureSave, LINES, REFERENCE_BOARD } from '../support/games.js';
import { KEY } from '../support/keys.js';

afterEach(unmountApps);

const SETUP = { names: ['Aiko', 'Ren'], board: parseBoard(REFERENCE_BOARD), ...LINES };

test('the arrows or a digit choose a die, and Enter or a click takes it', () => {
  const { app, match } = mountGame('race', SETUP);
  const [, second] = match.state.hand;
  expect(app.press(`${KEY.right}\r`)).toContain(`Aiko took the ${second}`);
  const [first] = match.state.hand;
  app.click('Rolled');
  expect(match.state.boardSpace).toEqual([second, first]);
});

test("a hint moves the cursor to Sensei's die, and the review offers to take over", async () => {
  const { app, match } = mountGame('race', SETUP);
  const best = adviceOn(match).choices[0].move;
  app.press('s');
  await app.waitFor(/Sensei suggests/);
  app.press('\r');
  expect(match.save).toMatchObject({ hints: 1, turns: [{ move: best }] });
  expect(app.press('\r'.repeat(50))).toContain('Highest score:');
  app.press('r');
  await app.waitFor(/Costliest/);
  expect(app.press('t')).toMatch(/practice[^]*(which die do you take|there is no choice)/);
});

test('someone alone is offered rivals, who then play by themselves', async () => {
  const app = mountApp({ to: 'new', game: 'race', given: {} });
  expect(app.press('1\rAiko\r')).toContain('How many computer rivals');
  expect(app.press(`j${KEY.right}${KEY.right}${KEY.left}j\r`)).toContain('1 green, 1 brown');
  expect(app.press('jj\r')).toMatch(/Kappa[^]*Tanuki/);
  app.press('\r');
  await app.waitFor(/Round 2[^]*Aiko, (which die|there is no choice)/);
});

test('Lantern Trail takes rivals from its setup too', () => {
  const app = mountApp({ to: 'new', game: 'trail', given: {} });
  expect(app.press('b\rq')).toMatch(/Rivals: 1 [^]*\(1-19\)/);
  expect(app.press('1\rAiko\r')).toMatch(/Aiko[^]*Mochi/);
});

test("keys typed during a rival's turn are kept for the player's", async () => {
  const { app, match } = mountGame(
    'race',
    jobs.deal({ game: 'race', options: { names: ['Mei'], bots: ['green', 'black'] }, seed: 'a' }),
  );
  app.input.write(`\r${KEY.right}\r\r`);
  await app.waitFor(/Round 4/);
  const second = match.timeline.stateAfterMove(3);
  expect(match.moves).toBe(9);
  expect(match.save.turns[3].move.face).toEqual(second.hand[1]);
});

test('an ending offers the natural next thing', () => {
  const app = mountApp({ to: 'play', match: new Match(fixtureSave('trail')) });
  expect(app.text()).toContain('Tab try the Race');
  expect(app.press('\t')).toMatch(/LANTERN RACE +Round 1[^]*►A +Aiko[^]*Jane/);
});
