import { afterEach, describe, expect, test } from '@jest/globals';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { loadMap } from '#engine/games/battle/content/maps.js';
import { SettingsStore } from '#saves/settings.js';
import { mountApp, mountGame, unmountApps } from '../support/app.js';
import {
  fixtureSave,
  launcherIn,
  LINES,
  mapOf,
  savesIn,
  STRONG_TEAM,
  tacticsSetup,
  team,
  VALLEY,
} from '../support/games.js';
import { KEY } from '../support/keys.js';
import { cleanEnv, PROGRAM, scratch, scratchFile } from '../support/program.js';

afterEach(unmountApps);

describe('around the games', () => {
  test('a replay steps, jumps, plays and is taken over', async () => {
    const save = fixtureSave('quest');
    const app = mountApp({ to: 'replay', save });
    expect(app.press(KEY.right + KEY.right + KEY.left)).toMatch(/paused.* move 1 of/);
    expect(app.press(KEY.end)).toContain('You Win!');
    app.press(`${KEY.home} `);
    await app.waitFor(/playing.* move 2 of/);
    app.press(' t\r');
    const [practice] = savesIn(app.launcher);
    expect(practice.save.practice).toBe(true);
    expect(practice.save.turns.slice(0, 2)).toEqual(save.turns.slice(0, 2));
  });

  test('a bad map file is explained beside the field, and can be mended', () => {
    const file = scratchFile('m.txt', '1 2 3');
    const app = mountApp({ to: 'new', game: 'quest', given: {} }, { columns: 120 });
    // Where the message wraps depends on the length of the path.
    expect(app.press(`7${file}\r`).replace(/\s+/g, ' ')).toContain('line 1: a map is nine numbers');
    writeFileSync(file, 'Mended\n1 2 3 4 5 6 7 8 9');
    expect(app.press('\r')).toContain('NINJA QUEST · Mended');
  });

  test('each step of the lesson waits for what it teaches, and nothing is saved', async () => {
    const app = mountApp({ to: 'menu' });
    app.press('jj\r\r');
    const steps = ['\r', '12\r', '12\r', '13\r', '22\r', '21\r'].map(
      (keys) => /│ ([A-Z][a-z]+)\. /.exec(app.press(keys))?.[1],
    );
    expect(steps).toEqual(['Move', 'Duel', 'Duel', 'Claim', 'Odds', 'Ask']);
    expect(app.press('11\r')).toContain('Ask.');
    app.press('s');
    await app.waitFor(/Sensei suggests/);
    expect(app.press('\r')).toContain('Heal.');
    expect(app.press('11\r'.repeat(4))).toMatch(/Day 3[^]*Everyone standing has[^]*healed/);
    expect(app.press('q')).not.toContain('Continue');
  });

  test('a menu keeps its place, whether it was left by a key, a digit or a click', () => {
    const app = mountApp({ to: 'menu' });
    expect(app.press('l\rjq')).toContain('► Tactics');
    expect(app.press('\r')).toContain('► Green');
    expect(app.press('q2q')).toContain('► Lantern Trail');
    app.click('Settings');
    expect(app.press('q')).toContain('► Settings');
  });

  test('a seed and event files can be chosen from the menus, and Tab completes a path', () => {
    const folder = dirname(scratchFile('mine-good.txt', 'Tea.'));
    writeFileSync(join(folder, 'mine-bad.txt'), 'Drizzle.');
    const app = mountApp({ to: 'new', game: 'trail', given: {} }, { columns: 120 });
    expect(app.press(`o\ra\rj\r${folder}/m\t`)).toContain('mine-bad.txt  mine-good.txt');
    expect(app.press('x\r')).toContain('no such file');
    app.press(`\x7fg\t\rj\r${folder}/mine-b\t\rq`);
    expect(app.press('1\rAiko\r\r')).toMatch(/Aiko rolled a 3[^]*OH NO! Drizzle.[^]*seed a/);
  });

  test("the picker offers one's own recent maps, as they now are", () => {
    const home = scratch();
    const file = scratchFile('m.txt', 'Fox Hill\n1 2 3 4 5 6 7 8 9');
    loadMap(file, launcherIn(home).storage.noteFile);
    loadMap('iron-pass', launcherIn(home).storage.noteFile);
    writeFileSync(file, 'Fox Hill\n1 1 1 1 1 1 1 1 1');
    const app = mountApp({ to: 'new', game: 'quest', given: {} }, { home });
    expect(app.text()).toMatch(/Your own file.*\n.*Fox Hill +9 opponents.*\n.*Options/);
    expect(app.click('Fox Hill')).toContain('NINJA QUEST · Fox Hill');
  });

  test('a game is abandoned only after asking, and is moved aside whole', async () => {
    const app = mountApp({ to: 'new', game: 'quest', given: { map: VALLEY } });
    app.press('\rq');
    const [{ file, bytes }] = savesIn(app.launcher);
    app.click('Records');
    await app.waitFor(/unfinished/);
    expect(app.press('xx')).toContain('Abandon this game?');
    expect(app.press('n')).toContain('unfinished');
    app.press('xy');
    await app.waitFor(/No games yet/);
    expect(readFileSync(join(dirname(file), 'removed', basename(file)))).toEqual(bytes);
    expect(app.press('q')).not.toContain('Continue');
  });

  const clipboard = (app) => Buffer.from(/\]52;c;([\w+/=]+)/.exec(app.written())[1], 'base64').toString();

  test.each([
    ['quest', { map: mapOf(1, 2, 0, 5), team: team(STRONG_TEAM) }],
    ['tactics', tacticsSetup('1@5/16 2@9/20', 1)],
    ['trail', { names: ["Jane O'Hara", '$(Ren)'], ...LINES }],
  ])('c copies a command that deals the same %s', async (id, setup) => {
    const { app, match } = mountGame(id, setup);
    expect(app.press('c')).toContain('to the clipboard');

    await nextTurn();
    const home = scratch();
    const script = clipboard(app).replace('ninja-tui', `'${process.execPath}' '${PROGRAM}'`);
    spawnSync('sh', ['-c', script], { input: '1 1 1\n1 1\n', env: cleanEnv({ NINJA_TUI_HOME: home }) });
    const [{ save }] = savesIn(launcherIn(home));
    const dealt = ({ map, team, captains, days, names }) => [map?.sections, team, captains, days, names];
    expect(save.seed).toBe('a');
    expect(dealt(save.setup)).toEqual(dealt(match.save.setup));
  });

  test('after a daily, c copies its result', async () => {
    const app = mountApp({ to: 'daily', date: '2026-01-11', belt: 'white' });
    await app.waitFor(/Which ninja/);
    app.press('eyc');
    await app.waitFor(/The result ─[^]*ninja-tui daily 2026-01-11: lost/);
    await nextTurn();
    expect(clipboard(app)).toMatch(/^ninja-tui daily 2026-01-11: lost, \d of 9\n[🟩🟥]{3}\n/u);
  });

  test('two players can have a screen each in one process', async () => {
    const small = mountApp({ to: 'menu' }, { columns: 60, rows: 20 });
    const large = mountApp({ to: 'menu' });
    small.input.write('j');
    large.input.write('ql');
    expect((await small.waitFor(/► Lantern Trail/)).split('\n')).toHaveLength(20);
    expect((await large.waitFor(/► Tactics/)).split('\n')).toHaveLength(24);
    expect(small.quit.mock.calls.length).toBe(0);
    expect(large.quit.mock.calls.length).toBe(1);
  });

  test('records list a game left unfinished, and go on with it', async () => {
    const app = mountApp({ to: 'new', game: 'trail', given: { ...LINES, names: ['Aiko'] } });
    app.press('\r\rq');
    app.click('Records');
    await app.waitFor(/Lantern Trail +Aiko +unfinished +2/);
    expect(app.press('\t')).toContain('2 rolls');
    expect(app.press('c')).toContain('Round 3');
  });

  test('settings are remembered, and a damaged file is announced', () => {
    const home = scratch();
    writeFileSync(join(home, 'settings.json'), '{');
    const app = mountApp({ to: 'settings' }, { home });
    expect(app.text()).toContain('Warning');
    expect(app.press('\rjj\r')).toMatch(/\[light\][^]*\[off\]/);
    expect(new SettingsStore(join(home, 'settings.json'), {}, () => {}).current).toMatchObject({
      theme: 'light',
      showOdds: false,
      speed: 'normal',
    });
  });
});

test('a frame that never comes fails, and shows the screen', async () => {
  const app = mountApp({ to: 'menu' }, { giveUpMs: 1 });
  await expect(app.waitFor(/no such words/)).rejects.toThrow(/Never saw[^]*Lantern Trail/);
});
