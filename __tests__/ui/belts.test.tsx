import { afterEach, describe, expect, jest, test } from '@jest/globals';
import { ROLE_NAMES } from '#engine/games/battle/effects/roles.js';
import { range } from '#engine/util/lists.js';
import { jobs } from '#play/jobs/jobs.js';
import { playerFigure } from '#ui/art/figures.js';
import { isCrowded, plotPicture } from '#ui/games/battle/grid/plot.js';
import { opponentFigure } from '#ui/games/battle/opponents.js';
import { linesOf } from '#ui/text/fitting.js';
import { cursorIn, mountApp, mountGame, unmountApps } from '../support/app.js';
import { castle, fixtureSave, launcherIn, matchOf, send } from '../support/games.js';
import { KEY } from '../support/keys.js';
import { playOut, senseiPlayer } from '../support/players.js';
import { scratch } from '../support/program.js';

afterEach(unmountApps);

const EXAMPLE = castle(
  '0 1@12/38+armoured 0 / 0 1@5/5+archer 1@9/9+drummer / 0 0 0',
  '16/20+ambush,20/20+evade,20/20',
);

test('the board shows why each number is what it is', () => {
  const { app } = mountGame('tactics', EXAMPLE);
  expect(app.text()).toMatch(/green belt[^]*1 2 Armour[^]*helps at 1 2.*helps at 1 2[^]*2 2 Archer/);
  expect(app.text()).toMatch(
    /20 +performance.* 12[^]*15 +ability.* 38[^]*Flanking: \+4 to her performance[^]*Archer: -5 to her ability/,
  );
  expect(app.text()).toContain('Armour: each blow on him is 5 less');
  expect(app.press('j')).toMatch(
    /Drummer: captain \+4 performance[^]*Archer: entering next door costs 5 ability/,
  );
});

test('each effect is seen and logged as it happens', async () => {
  const { app } = mountGame('tactics', EXAMPLE, { isAnimated: true, columns: 120, rows: 40 });
  app.press('\t\r');
  await app.stepTo(/Duel 1 of 1 · Archer[^]* -5 [^]*An arrow finds Ren\. +20 → 15/);
  await app.stepTo(/ miss [^]*Ren is not where the blow falls/);
  app.press(' 23\r ');
  expect(app.text()).toContain('The drum falls silent.');
});

test('Esc goes from the maps of white belt back to the belts', async () => {
  const app = mountApp({ to: 'new', game: 'tactics', given: {} });
  app.press('1');
  expect(await app.waitFor(/Which map/)).toContain('q back');
  expect(app.press(KEY.escape)).toContain('Which belt');
  expect(app.press(KEY.escape)).toContain('GO DEEPER');
});

test('the info page shows every ninja against every section', () => {
  const { app } = mountGame('tactics', castle('1@30/30+gatekeeper 1@1/1', '30/30,1/1+ghost'), {
    columns: 120,
    rows: 40,
  });
  expect(app.press('i')).toMatch(/The chance to claim[^]*Kaede +100% +shut[^]*Ren +0% +100%/);
});

describe('the pencil', () => {
  test('shows the facts that would follow and no win chance, and saves and counts nothing', async () => {
    const { app, match } = mountGame('tactics', EXAMPLE);
    await app.waitFor(/win chance \d+%/);
    const screen = app.press('j\t\tp12');
    expect(screen).toMatch(
      /5 moves left · in pencil[^]*pencil 1[^]*22 +performance[^]*Pencil Sora to 2 2 100%/,
    );
    expect(screen).not.toMatch(/win chance|archer|2 2 Archer/);
    expect(app.press('p')).toContain('Pencil Sora to 2 2 100%, Kaede to 1 2 100%');
    expect(app.press('12p')).toContain('Section 1 2 is yours already');
    expect(app.press('uu')).toMatch(/6 moves left · win[^]*►Sora[^]*┏ 2 2 Archer/);
    expect(match.moves).toBe(0);
    expect(match.save.hints).toBe(0);
  });

  test('calls a plan won only if it can be', () => {
    const { app } = mountGame('tactics', castle('1@1/1 1@9/9', '1/1,30/30'));
    expect(app.press('pp')).toContain('Ren to 1 2 100%: won');
    expect(app.press('uulp')).toContain('Kaede to 1 2 0%: cannot work');
  });

  test('Enter plays the first for real, and the rest stands only if that went as pencilled', () => {
    const { app, match } = mountGame('tactics', castle('1@1/1 1@30/60 1@1/1', '9/9,9/9,9/9'));
    expect(app.press('ppp')).toContain('Sora to 1 3 100%: cannot work');
    expect(app.press('\r')).toContain('Pencil Ren to 1 2 0%, Sora to 1 3');
    expect(app.press('\r')).not.toContain('Pencil Sora');
    expect(match.save.turns.map(({ move }) => move)).toEqual([send(1, 0), send(2, 1)]);
  });
});

describe('one key finishes a certain win', () => {
  test('for free, if nothing is left to work out', async () => {
    const { app, match } = mountGame('tactics', castle('1@1/1 1@1/1', '9/9'));
    await app.waitFor(/f finish/);
    app.press('f');
    await app.waitFor(/You Win!/);
    expect(match.save.hints).toBe(0);
  });

  test.each([
    ['a win that still takes thought', castle('1@5/16+archer 1@12/32', '16/16,16/10', { belt: 'white' })],
    ['a likely one', castle('3@1/1', '9/9')],
  ])('and does nothing for %s', async (_name, setup) => {
    const { app, match } = mountGame('tactics', setup);
    expect(await app.waitFor(/win chance .?\d+%/)).not.toContain('f finish');
    app.input.write('f?');
    await app.waitFor(/HOW TO PLAY/);
    expect(match.moves).toBe(0);
  });
});

test('the menu starts on the belt last played', async () => {
  const home = scratch();
  const win = async (belt: string) =>
    playOut(
      await launcherIn(home).start({
        game: 'tactics',
        options: castle('1@1/1', `9/${belt.charCodeAt(0) - 90}`, { belt }),
      }),
      senseiPlayer,
    );
  for (const [minute, belt] of ['black', 'white', 'green'].entries()) {
    jest.useFakeTimers({ now: minute * 60_000 });
    await win(belt);
  }
  jest.useRealTimers();
  const app = mountApp({ to: 'new', game: 'tactics', given: {} }, { home });
  await app.waitFor(/► Green .*✓ won/);
  app.press('\r');
  await app.waitFor(/TACTICS · .* · green belt/);
});

test('a review shows the board at each move', async () => {
  const save = fixtureSave('tactics-black', 2);
  const app = mountApp({ to: 'review', save });
  await app.waitFor(/take over at move/);
  expect(app.press(KEY.home)).not.toContain('✓ claimed');
  expect(app.press(KEY.end)).toContain('✓ claimed');
});

test('every ninja, every role and twenty players each have a look of their own, at every size', () => {
  for (const index of range(3)) {
    const cut = { index, factor: 1 };
    const distinct = (figures: string[][]) => new Set(figures.map(String)).size;
    expect(distinct(range(20).map((seat) => playerFigure(seat, 'stand', cut)))).toBe(20);
    expect(
      distinct(['guard', 'captain', ...ROLE_NAMES].map((rank) => opponentFigure(rank, 'stand', cut))),
    ).toBe(ROLE_NAMES.length + 2);
  }
});

test.each([1, 2, 3, 4, 5, 9, 99])(
  'a section with %i opponents draws them all, or else gives their count',
  (guards) => {
    const plot = { section: 0, land: 'valley', guards, banner: 0 };
    for (const [width, height] of [
      [16, 12],
      [24, 16],
    ]) {
      // Each has a pair of feet.
      const drawn = plotPicture(plot, width, height)
        .join('\n')
        .match(/r[^rR\n]r/g).length;
      expect(isCrowded(plot, width, height)).toBe(guards > 4);
      expect(drawn).toBeGreaterThanOrEqual(Math.min(guards, 4));
      expect(drawn).toBeLessThanOrEqual(guards);
    }
  },
);

test("in the smallest window a captain's scores are in view, and the cursor starts on an open one", () => {
  const screen = mountGame('tactics', EXAMPLE, { columns: 60, rows: 20 }).app.text();
  expect(screen).toMatch(/20 +hits for +12[^]*15 +can take +38/);
  expect(cursorIn(screen)).toBe('1 2');
});

test('text never breaks between a row and its column', () => {
  expect(linesOf('Hana to 1 2 now', 10)).toEqual(['Hana to', '1 2 now']);
});

test('Enter plays a hint to end the day, unless another key has come between', async () => {
  const setup = jobs.deal({ game: 'tactics', options: { belt: 'black' }, seed: 'a' });
  const match = playOut(matchOf('tactics', 'a', setup), senseiPlayer, 5);
  const app = mountApp({ to: 'play', match });
  app.press('s');
  await app.waitFor(/Press Enter to end the day/);
  expect(app.press('j')).not.toContain('Press Enter');
  app.press('s\r');
  expect(match.save.turns.at(-1).move).toEqual({ type: 'endDay' });
});
