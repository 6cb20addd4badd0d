// Whether the screens can be read by someone who has read nothing else.
import { afterEach, describe, expect, test } from '@jest/globals';
import { range } from '#engine/util/lists.js';
import { jobs } from '#play/jobs/jobs.js';
import { diePicture, TUMBLE_FRAMES } from '#ui/art/dice.js';
import { readOwnColors } from '#ui/theme/ownColors.js';
import { createTheme } from '#ui/theme/theme.js';
import { mountApp, mountGame, unmountApps } from '../support/app.js';
import { castle, LINES, matchOf, STRONG_TEAM, team, VALLEY } from '../support/games.js';
import { KEY } from '../support/keys.js';
import { playOut, senseiPlayer, wildPlayer } from '../support/players.js';
import { homeWithSettings } from '../support/program.js';

afterEach(unmountApps);

const quest = (options = {}) => mountGame('quest', { map: VALLEY, team: team(STRONG_TEAM) }, options);

test('the scores are taught where they act', () => {
  expect(quest().app.text()).toMatch(/30 performance \(hits for\) +\?[^]*30 +ability \(can take\) +\?/);
});

describe('the combat log', () => {
  const logRows = (columns: number, rows: number) => {
    const lines = quest({ columns, rows }).app.press('\r').split('\n');
    return lines.length - 4 - lines.findIndex((line) => line.includes('Combat log'));
  };

  test('has at least 14 rows at 120x40, and grows with the window', () => {
    expect(logRows(80, 24)).toBeGreaterThanOrEqual(5);
    expect(logRows(120, 40)).toBeGreaterThanOrEqual(14);
    expect(logRows(200, 55)).toBeGreaterThan(logRows(120, 40));
  });

  test('tells a pass in one line', () => {
    expect(quest({ columns: 100 }).app.press('21\r21\r')).toMatch(
      /You claim this section!.*\n.*You already own this section! +Ren/,
    );
  });
});

test('a duel shows a frail fighter with a shorter bar', async () => {
  const { app } = mountGame('tactics', castle('1@1/30', '1/5', { belt: 'white' }), { isAnimated: true });
  app.press('\r');
  const [, hers, his] = /│ (■+) +(■+) │/.exec(await app.stepTo(/Duel 1 of 1/));
  expect(hers.length * 4).toBeLessThanOrEqual(his.length);
});

describe('a die', () => {
  const pipsIn = (screen: string) =>
    screen
      .split('\n')
      .map((line) => line.slice(54))
      .join('')
      .replace(/[^●]/g, '').length;

  test.each(['a', 'b', 'c'])(
    'on the trail tumbles, and comes to rest on the number that was rolled (seed %s)',
    async (seed) => {
      const match = matchOf('trail', seed);
      const app = mountApp({ to: 'play', match }, { isAnimated: true, flags: { art: false } });
      const seen = new Set([pipsIn(app.press(' '))]);
      const rested = await app.stepTo({
        test: (screen) => seen.add(pipsIn(screen)) && /rolled a/.test(screen),
      });
      expect(seen.size).toBeGreaterThan(3);
      expect(pipsIn(rested)).toBe(match.state.roll.face);
    },
  );

  test.each([1, 2, 3, 4, 5, 6])(
    'of pixels shows %i pips at rest, and as its throw ends, at every size',
    (face) => {
      for (const size of [8, 10, 12, 14, 18, 22]) {
        const pipPixels = (shown: number, tumble?: number) =>
          diePicture(shown, size, 40, 30, tumble).join('').match(/I/g).length;
        expect([pipPixels(face), pipPixels(face, TUMBLE_FRAMES - 1)]).toEqual(
          Array(2).fill(face * pipPixels(1)),
        );
      }
    },
  );

  test("for each of an opponent's scores spins through 1-30, and lands on that score", async () => {
    const { app, match } = quest({ isAnimated: true });
    app.press('\r');
    const { opponent } = match.save.turns[0].events.find(({ type }) => type === 'duelStarted');
    const scoresIn = (screen: string) =>
      [...screen.matchAll(/(?:for|take)\) +(\d+) /g)].map(([, score]) => Number(score));
    const spun = new Set();
    const landed = await app.stepTo({
      test: (screen) => scoresIn(screen).forEach((score) => spun.add(score)) ?? /faces opponent/.test(screen),
    });
    expect(scoresIn(landed)).toEqual([opponent.performance, opponent.ability]);
    expect([...spun].filter((score) => score >= 1 && score <= 30).length).toBe(spun.size);
    expect(spun.size).toBeGreaterThan(6);
  });
});

test('a duel keeps both fighters and both bars on screen from first to last', async () => {
  const { app } = quest({ isAnimated: true });
  const frames = [app.press('13\r')];
  await app.stepTo({ test: (screen) => /Where would/.test(screen) || !frames.push(screen) });
  expect(frames.filter((frame) => !/Kaede.*Opponent[^]*│ [■·]+ +[■·]+ │/.test(frame))).toEqual([]);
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
    expect(screen).toMatch(/►J Jane[^]*Win by reaching space[^]*25 first/);
  });

  test('tells the latest event once, the one before in a line, and all of them in full when scrolled', () => {
    const app = trailOf(['Ann', 'Bo']);
    const screen = app.press('\r\r');
    expect(screen.match(/(Good|Bad) (one|two)/g)).toHaveLength(1);
    expect(screen).toMatch(/Bo rolled a \d[^]*Ann rolled \d +[+-]\d/);
    expect(app.press(KEY.pageUp)).toMatch(
      /Ann rolled[^]*(Good|Bad) (one|two)\.[^]*Bo rolled[^]*(Good|Bad) (one|two)\./,
    );
  });

  test('tells twenty players on one space apart', () => {
    expect(trailOf(Array(20).fill('')).text()).toContain(
      range(20)
        .map((seat) => seat + 1)
        .join(' '),
    );
  });

  test('ends with commas in every score', () => {
    const screen = mountApp({ to: 'play', match: playOut(matchOf('trail', 'a'), wildPlayer) }).text();
    expect(screen).toMatch(/Highest score: [^]* with[^]* \d+,\d{3}/);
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
    expect(theme.colorOf('accent')).toBe('#FF8800');
    expect(theme.colorOf('ours').toLowerCase()).toBe('#55dba9');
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
