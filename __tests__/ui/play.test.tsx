import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test } from '@jest/globals';
import { range } from '../../src/engine/util/lists.js';
import { openSave } from '../../src/saves/format.js';
import { mountApp, unmountApps } from '../support/app.js';
import {
  LINES,
  mapOf,
  matchOf,
  STRONG_TEAM,
  tacticsSetup,
  team,
  VALLEY,
  WEAK_TEAM,
} from '../support/games.js';
import { FIXTURES, scratch, scratchFile } from '../support/program.js';

afterEach(unmountApps);

const [UP, DOWN, RIGHT, LEFT, HOME, END, PAGE_UP, SHIFT_TAB] = ['A', 'B', 'C', 'D', 'H', 'F', '5~', 'Z'].map(
  (code) => `\x1b[${code}`,
);
const cursor = (text: string) => /┏━ (\d \d) /.exec(text)?.[1];
const fixture = (name: string) => openSave(join(FIXTURES, 'format-1', `${name}.json`)).save;

function play(id, setup, options?) {
  const match = matchOf(id, 'a', setup);
  return { match, app: mountApp({ to: 'play', match }, options) };
}
const quest = (ninjas = STRONG_TEAM, options?) => play('quest', { map: VALLEY, team: team(ninjas) }, options);

describe('Ninja Quest', () => {
  test('arrows, hjkl and two digits move the cursor, which stops at the edges', () => {
    const { app } = quest();
    expect(
      [UP + LEFT, 'l', 'lll', DOWN, 'jj', '21', '4', 'k'].map((keys) => cursor(app.press(keys))),
    ).toEqual(['1 1', '1 2', '1 3', '2 3', '3 3', '2 1', '2 1', '1 1']);
  });

  test('the log tells each round, and scrolls back by keys and by the wheel', () => {
    const { app } = quest();
    expect(app.press('22 13\r')).toMatch(/R1 Ren hits for 30[^]*You claim this section!/);
    expect(app.press(HOME)).toMatch(/Good Morning![^]*↓ \d+ more/);
    expect(app.press(END)).not.toContain('more');
    expect(app.wheel('wheelUp')).toContain('↓ 3 more');
    expect(app.press(PAGE_UP)).toContain('↓ 11 more');
    expect(app.wheel('wheelDown')).toContain('↓ 8 more');
  });

  test('in an animation Enter only finishes it, an arrow finishes it and moves, and help waits', () => {
    const { app, match } = quest(STRONG_TEAM, { flags: { speed: 'slow' } });
    expect(app.press('\r')).toContain('Space skip');
    expect(app.press(`${PAGE_UP}?`)).toContain('Claim all nine sections');
    expect(app.press('?')).toContain('Space skip');
    expect(app.press('\r')).toContain('send ninja 2?');
    expect(match.moves).toBe(1);
    expect(cursor(app.press(`l\r${RIGHT}`))).toBe('1 3');
    expect(app.text()).toContain('2/9 claimed');
  });

  test('each blow is shown, and the odds never give away a fight', async () => {
    const { app, match } = quest('13/25,8/14,17/9,5/28,20/6,11/17', { flags: { speed: 'normal' } });
    await app.waitFor(/win 38%/);
    app.press('22\r');
    expect(await app.waitFor(/round 1[^]* -13 /)).toContain('win 38%');
    expect(match.moves).toBe(1);
    await app.waitFor(/win (?!38%)[^]*send ninja 2/);
  });

  test('on a map too large to solve, claim chances stay and the header says why there is no win chance', async () => {
    const { app } = play('quest', {
      map: mapOf(1, ...Array(8).fill(99)),
      team: team('13/25,8/14,17/9,5/28,20/6,11/17'),
    });
    expect(app.text()).toMatch(/thinking[^]*1 · 83%/);
    expect(await app.waitFor(/win chance not available/)).toContain('1 · 83%');
  });

  test('a setting hides every chance, but Sensei still answers', async () => {
    const { app } = quest(WEAK_TEAM, { flags: { showOdds: false } });
    expect(app.text()).not.toMatch(/%|thinking/);
    app.press('s');
    expect(cursor(await app.waitFor(/Sensei suggests: 2 1\./))).toBe('2 1');
  });

  test('a loss shows its review, from whose costliest move the player can take over', async () => {
    const { app } = quest('3/9,1/1,1/1,1/1,1/1,1/1');
    expect(app.press(`22${'\r'.repeat(8)}`)).toContain('Your ninjas are all exhausted. Try again next time.');
    await app.waitFor(/Costliest: move 1/);
    app.press('r');
    await app.waitFor(/Take over at move 1/);
    expect(app.press('t')).toMatch(/practice[^]*send ninja 1\?/);
  });
});

describe('Tactics', () => {
  test('choosing a ninja changes every claim chance, and a refusal says why', () => {
    const { app, match } = play('tactics', tacticsSetup('1@15/33 2@7/22', 2));
    expect(app.text()).toMatch(/Day 1\/2 · 12 moves left[^]*◆15\/33[^]*1 · 0%/);
    expect(app.press('\t\t\t')).toMatch(/1 · 100%[^]*►4 Aiko/);
    expect(app.press(SHIFT_TAB)).toContain('►3 Sora');
    expect(app.click('Aiko')).toContain('►4 Aiko');
    expect(app.press('\r\r')).toContain('Section 1 1 is yours already');
    expect(app.press('e')).toContain('Day 2/2');
    expect(match.moves).toBe(2);
  });

  test('days and moves left stay whole in the smallest window', async () => {
    const app = mountApp({ to: 'daily', date: '2027-01-11' }, { columns: 60, rows: 20 });
    await app.waitFor(/win \d+%/);
    expect(app.press('+')).toMatch(/speed instant · Day 1\/\d · \d+ moves left · win/);
  });

  test('giving up the daily takes a second press', async () => {
    const app = mountApp({ to: 'daily', date: '2027-01-11' });
    await app.waitFor(/e give up/);
    expect(app.press('e')).toContain('Press e again');
    expect(app.press('le')).toContain('Press e again');
    expect(app.press('e')).toContain('Try again next time.');
  });
});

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
    const { app } = play('trail', { names: range(20).map((seat) => `P${seat + 1}`), ...LINES });
    expect(app.text()).toContain('A+19');
    expect(app.press('\r'.repeat(19))).toMatch(/►T P20/);
  });
});

test('The Shadow Road shows where each die leads, and what a tile does to the odds', async () => {
  const { app, match } = play('campaign', undefined);
  expect(app.text()).toMatch(/You reach 2: Shrine.*You reach 1: Dojo[^]*Rider reaches 1.*Rider reaches 2/);
  expect(app.press('m')).toContain(match.state.castles[2].map.name);
  app.press('m');
  expect(app.click('You reach 1')).toContain('GREAT!');
  const screen = await app.waitFor(/→12 .*\d\.\d%/);
  // The new value stands beside the score that changes.
  for (const { performance, ability } of match.state.team)
    expect(screen).toMatch(new RegExp(`${performance}→${performance + 4} \\D+${ability} \\D+\\d+\\.\\d%`));
  app.press('jj\r');
  expect(match.state.team[2].performance).toBe(match.state.startingTeam[2].performance + 4);
});

describe('around the games', () => {
  test('a replay steps, jumps, plays and is taken over', async () => {
    const save = fixture('quest');
    const app = mountApp({ to: 'replay', save });
    expect(app.press(RIGHT + RIGHT + LEFT)).toMatch(/paused.* move 1 of/);
    expect(app.press(END)).toContain('You Win!');
    app.press(`${HOME} `);
    await app.waitFor(/playing.* move 2 of/);
    app.press(' t\r');
    const [practice] = app.lobby.folder.all();
    expect(practice.save.practice).toBe(true);
    expect(practice.save.turns.slice(0, 2)).toEqual(save.turns.slice(0, 2));
  });

  test('a bad map file is explained beside the field, and can be mended', () => {
    const file = scratchFile('m.txt', '1 2 3');
    const app = mountApp({ to: 'new', game: 'quest', given: {} }, { columns: 120 });
    expect(app.press(`7${file}\r`)).toContain('line 1: a map is nine numbers');
    writeFileSync(file, 'Mended\n1 2 3 4 5 6 7 8 9');
    expect(app.press('\r')).toContain('NINJA QUEST · Mended');
  });

  test('the lesson follows what the player does, and saves nothing', () => {
    const app = mountApp({ to: 'menu' });
    app.click('Learn by playing');
    expect(app.press('\r')).toContain('Nobody has fought yet');
    expect(app.press('l\r')).toContain('Claim.');
    expect(app.press('\r\r\r\r')).toContain('Everyone standing has healed');
    expect(app.press('q')).not.toContain('Continue');
  });

  test('records list a game left unfinished, and go on with it', async () => {
    const app = mountApp({ to: 'new', game: 'trail', given: { ...LINES, names: ['Aiko'] } });
    app.press('\r\rq');
    app.click('Records');
    expect(await app.waitFor(/2 rolls/)).toMatch(/Lantern Trail +Aiko +unfinished +2/);
    expect(app.press('c')).toContain('Round 3');
  });

  test('settings are remembered, and a damaged file is announced', () => {
    const home = scratch();
    writeFileSync(join(home, 'settings.json'), '{');
    const app = mountApp({ to: 'settings' }, { home });
    expect(app.text()).toContain('Warning');
    expect(app.press('\rjj\r')).toMatch(/\[light\][^]*\[off\]/);
    expect(JSON.parse(readFileSync(join(home, 'settings.json'), 'utf8'))).toMatchObject({
      theme: 'light',
      showOdds: false,
      speed: 'normal',
    });
  });
});

describe.each([
  [60, 20],
  [80, 24],
  [133, 37],
])('at %ix%i with --ascii', (columns, rows) => {
  const expectToFit = (text: string) => {
    const lines = text.replaceAll('忍者', 'wide').split('\n');
    expect(lines).toHaveLength(rows);
    expect(lines.filter((line) => line.length > columns || /[^ -~]/.test(line))).toEqual([]);
    expect(lines.at(-1)).toContain('? help');
  };

  test.each(['quest', 'trail', 'campaign'])('every position of %s fits, in ASCII alone', (name) => {
    const save = fixture(name);
    const app = mountApp(
      { to: 'replay', save },
      { columns, rows, display: { ascii: true }, flags: { showOdds: name === 'quest' } },
    );
    for (let move = 0; move < save.turns.length; move++) expectToFit(app.press(RIGHT));
  });

  test.each(['The rules', 'Six ninjas', 'Match ninjas', 'Outrun', 'Theme, speed', 'Learn by'])(
    'so does the menu entry "%s", and its help',
    (entry) => {
      const app = mountApp({ to: 'menu' }, { columns, rows, display: { ascii: true } });
      expectToFit(app.text());
      app.click(entry);
      expectToFit(app.text());
      expectToFit(app.press('?'));
    },
  );
});
