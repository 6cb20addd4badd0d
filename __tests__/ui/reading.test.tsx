// Whether the screens can be read by someone who has read nothing else.
import { afterEach, describe, expect, test } from '@jest/globals';
import { jobs } from '#play/jobs/jobs.js';
import { readOwnColors } from '#ui/theme/ownColors.js';
import { createTheme } from '#ui/theme/theme.js';
import { mountApp, mountGame, unmountApps } from '../support/app.js';
import { castle, LINES, matchOf, STRONG_TEAM, team, VALLEY } from '../support/games.js';
import { playOut, senseiPlayer, wildPlayer } from '../support/players.js';
import { homeWithSettings, scratch } from '../support/program.js';

afterEach(unmountApps);

const quest = (options = {}) => mountGame('quest', { map: VALLEY, team: team(STRONG_TEAM) }, options);

describe('a new word', () => {
  test('is taught until a move is made beside it, holds up no key, and is remembered across a restart', () => {
    const home = scratch();
    expect(quest({ home }).app.press('l')).toMatch(
      /Performance: how hard she hits[^]*Ability: how much she can take[^]*Sensei:/,
    );
    const { app, match } = quest({ home });
    expect(app.text()).toContain('New words');
    expect(app.press('\r')).not.toContain('New words');
    expect(match.moves).toBe(1);
    expect(quest({ home }).app.text()).not.toContain('New words');
  });

  test('comes with only a few others, and the rest follow', () => {
    const { app } = mountGame(
      'tactics',
      castle('1@1/1 1@1/1 1@1/1 1@1/1', '9/9,9/9,9/9+rooftop', { belt: 'white' }),
    );
    expect(app.text()).toMatch(/Captain: [^]*Guard: /);
    expect(app.text()).not.toMatch(/Sensei: |Rooftop: /);
    expect(app.press('\r\t')).toMatch(/New words[^]*Rooftop: \+9 performance/);
  });
});

describe('the combat log', () => {
  const logRows = (columns: number, rows: number) => {
    const lines = quest({ columns, rows }).app.press('\r').split('\n');
    return lines.length - 4 - lines.findIndex((line) => line.includes('Combat log'));
  };

  test('has at least 14 rows at 120x40, and grows with the window', () => {
    expect(logRows(80, 24)).toBeGreaterThanOrEqual(9);
    expect(logRows(120, 40)).toBeGreaterThanOrEqual(14);
    expect(logRows(200, 55)).toBeGreaterThan(logRows(120, 40));
  });

  test('tells a pass in one line', () => {
    expect(quest().app.press('21\r\r')).toMatch(
      /You claim this section!.*\n.*You already own this section! +Ren/,
    );
  });
});

test('a duel shows a frail fighter with a shorter bar', async () => {
  const { app } = mountGame('tactics', castle('1@1/30', '1/5', { belt: 'white' }), { isAnimated: true });
  app.press('\r');
  const [, hers, his] = /(■+) +5 ability 30 +(■+)/.exec(await app.stepTo(/ 5 ability 30/));
  expect(hers.length * 4).toBeLessThanOrEqual(his.length);
});

test.each([
  ['quest', '\r'],
  ['trail', ' '],
  ['race', ''],
])('a roll in %s shows a die that tumbles', async (id, key) => {
  const { app } = mountGame(id, undefined, { isAnimated: true, flags: { art: false } });
  app.press(key);
  const pipsIn = (screen: string) =>
    screen
      .split('\n')
      .slice(id === 'trail' ? 10 : 0)
      .join('')
      .replace(/[^●]/g, '').length;
  const first = pipsIn(await app.stepTo({ test: pipsIn }));
  await app.stepTo({ test: (screen) => pipsIn(screen) > 0 && pipsIn(screen) !== first });
  expect(pipsIn(app.text())).not.toBe(first);
});

describe('Lantern Trail', () => {
  const trailOf = (names: string[], more = {}) =>
    mountGame('trail', jobs.deal({ game: 'trail', options: { names, ...LINES, ...more }, seed: 'a' }), {
      flags: { art: false },
    }).app;

  test('shows no die before the first roll, says what winning is, and gives a rival no belt', () => {
    const screen = trailOf(['Jane Jetson'], { bots: ['green'] }).text();
    expect(screen.slice(screen.indexOf('WELCOME'))).not.toContain('●');
    expect(screen).not.toMatch(/green|…/);
    expect(screen).toMatch(/►J Jane Jetson[^]*First to 25 ends it/);
  });

  test('keeps each event in the log at 80x24', () => {
    const log = trailOf(['Ann', 'Bo'])
      .press('\r\r')
      .split('\n')
      .map((line) => line.slice(54))
      .join('\n');
    expect(log).toMatch(/Ann rolled[^]*(Good|Bad) (one|two)\.[^]*Bo rolled[^]*(Good|Bad) (one|two)\./);
  });

  test('counts a crowd, and does not spell with it', () => {
    expect(trailOf(Array(20).fill('')).text()).toContain('┃1+19┃');
  });

  test('ends with commas in every score', () => {
    const screen = mountApp({ to: 'play', match: playOut(matchOf('trail', 'a'), wildPlayer) }).text();
    expect(screen).toMatch(/Highest score: .* with \d+,\d{3}/);
    expect(screen).not.toMatch(/\d{5}/);
  });
});

test('a perfect battle ends on its accuracy, and the ledger waits in the review', async () => {
  const match = playOut(matchOf('tactics', 'a', castle('1@1/1 1@1/1', '9/9')), senseiPlayer);
  const app = mountApp({ to: 'play', match });
  expect(await app.waitFor(/You Win![^]*Accuracy 100%[^]*You made no slip/)).not.toMatch(/skill/i);
  app.press('r');
  await app.waitFor(/accuracy 100% · start 100% · skill 0\.0/);
});

describe("a player's own colours", () => {
  test('override the background and any tone', () => {
    const { colors } = readOwnColors({ Background: '#102030', accent: 'F80', player2: '#00ff00' });
    const theme = createTheme(
      'dark',
      { depth: 3, charset: 'unicode', showArt: true, paintsBackground: true },
      colors,
    );
    expect(JSON.stringify(theme.base)).toContain('48;2;16;32;48');
    expect(JSON.stringify(theme.styleFor({ tone: 'accent' }))).toContain('38;2;255;136;0');
    expect(JSON.stringify(theme.styleFor({ tone: 'ours' }))).toContain('38;2;85;219;169');
    expect(colors.player2).toEqual(['#00ff00', 2]);
  });

  test('name a bad entry, which costs only itself', () => {
    const stored = { accent: 'goldish', sky: '#fff', ours: '#0af' };
    expect(Object.keys(readOwnColors(stored).colors)).toEqual(['ours']);
    const app = mountApp({ to: 'menu' }, { home: homeWithSettings({ colors: stored }) });
    expect(app.launcher.notices.all).toEqual([
      expect.stringContaining('"accent" must be a colour'),
      expect.stringContaining('"sky" is none of'),
    ]);
  });
});
