import { afterEach, describe, expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { ACTIONS } from '#ui/games/list.js';
import { Keymap } from '#ui/input/keymap.js';
import { PRESETS } from '#ui/input/presets.js';
import { cursorIn, mountApp, mountGame, unmountApps } from '../support/app.js';
import { STRONG_TEAM, tacticsSetup, team, VALLEY } from '../support/games.js';
import { KEY, pasted } from '../support/keys.js';
import { homeWithSettings, scratch } from '../support/program.js';

afterEach(unmountApps);

const QUEST = { map: VALLEY, team: team(STRONG_TEAM) };
const withKeys = (keys) => mountGame('quest', QUEST, { home: homeWithSettings({ keys }) }).app;
const storedKeys = (home: string) => JSON.parse(readFileSync(join(home, 'settings.json'), 'utf8')).keys;

describe('keys from the settings', () => {
  test("replace the named actions' letters, in any script, and the footer and help follow", async () => {
    const app = withKeys({ down: ['s', 'ы'], hint: ['z'], help: ['#'] });
    expect(app.text()).toMatch(/z Sensei.*# help/);
    expect(['j', 's', 'k', 'Ы', KEY.down].map((key) => cursorIn(app.press(key)))).toEqual([
      '1 1',
      '2 1',
      '1 1',
      '2 1',
      '3 1',
    ]);
    app.press('z');
    await app.waitFor(/Sensei suggests/);
    expect(app.press(`#${KEY.end}`)).toMatch(/Arrows hskl +move[^]*z +ask Sensei/);
    expect(app.launcher.notices.all).toEqual([]);
  });

  test('arrows, Enter and Esc work whatever is unbound', () => {
    const app = withKeys({ down: [], act: [], back: [] });
    expect(app.text()).toContain('Esc menu');
    expect(app.press(`${KEY.down} q\r`)).toContain('Kaede enters section 2 1');
    expect(app.press(KEY.escape)).toContain('How to play');
  });

  test('an action whose key is taken gets a spare one', () => {
    expect(withKeys({ down: ['s'] }).text()).toContain('v Sensei');
  });

  test.each([
    [{ down: 's' }, '"down" must be a list'],
    [{ down: ['ss'] }, '"down" must be a list'],
    [{ down: ['2'] }, 'other than digits'],
    [{ down: ['\x03'] }, '"down" must be a list'],
    [{ hint: ['z'], down: ['Z'] }, '"down" shares a key with "hint"'],
    [{ dance: ['d'] }, '"dance" is no action'],
    [['j'], 'must list actions'],
    [null, 'must list actions'],
  ])('%j gets a notice and the default', (keys, notice) => {
    const app = withKeys(keys);
    expect(app.launcher.notices.all).toEqual([expect.stringContaining(notice)]);
    expect(cursorIn(app.press('j'))).toBe('2 1');
  });

  test('menus follow the binding, and not the keys of the component inside them', () => {
    const app = mountApp({ to: 'menu' }, { home: homeWithSettings({ keys: PRESETS[1].bindings }) });
    expect(app.text()).toContain('wasd choose');
    expect(app.press('j')).toContain('► Ninja Quest');
    expect(app.press('ssw')).toContain('► Lantern Trail');
  });

  test.each(PRESETS)('the preset $name leaves every action a key of its own', ({ bindings }) => {
    const keymap = new Keymap(ACTIONS, bindings);
    expect(keymap.problems).toEqual([]);
    expect(ACTIONS.filter((action) => keymap.keysOf(action).length === 0)).toEqual([]);
    expect(
      ACTIONS.filter((action) => keymap.lettersOf(action).some((key) => keymap.rivalFor(action, key))),
    ).toEqual([]);
  });
});

describe('the Keys page', () => {
  const TO_MOVE_UP = KEY.down.repeat(PRESETS.length);

  test('binds a key, adds another, and resets', () => {
    const home = scratch();
    const app = mountApp({ to: 'keys' }, { home });
    expect(app.press(`${TO_MOVE_UP}\r`)).toContain('Press a key to move up.');
    expect(app.press('Ц\tg')).toMatch(/Move up +Up ц g/);
    expect(storedKeys(home)).toEqual({ up: ['ц', 'g'] });
    expect(app.press('\r5')).toContain('5 has a fixed meaning');
    expect(app.press(KEY.delete)).toMatch(/Move up +Up k/);
  });

  test('shows a clash, and takes the key only when told to', () => {
    const home = scratch();
    const app = mountApp({ to: 'keys' }, { home });
    expect(app.press(`${TO_MOVE_UP}\rs`)).toContain('Clash: s is the key to ask Sensei');
    expect(app.press(KEY.escape)).toMatch(/Move up +Up k/);
    expect(app.press('\rs\r')).toContain('To ask Sensei, now press v.');
    expect(storedKeys(home)).toEqual({ up: ['s'] });
  });

  test("leaves alone the entries that it could not use, for they are the player's to mend", () => {
    const home = homeWithSettings({ keys: { dwon: ['s'], hint: 'z' } });
    const app = mountApp({ to: 'keys' }, { home });
    app.press(`${TO_MOVE_UP}\rg`);
    expect(storedKeys(home)).toEqual({ dwon: ['s'], hint: 'z', up: ['g'] });
    app.press(`${KEY.up.repeat(PRESETS.length)}\r`);
    expect(storedKeys(home)).toEqual({ dwon: ['s'] });
  });

  test('a preset replaces every binding, and the first resets them all', () => {
    const home = homeWithSettings({ keys: { help: ['#'] } });
    const app = mountApp({ to: 'keys' }, { home });
    expect(app.press('jj\r')).toMatch(/AZERTY +in use[^]*zqsd choose.*\? help +a back/);
    app.press('zz\r');
    expect(storedKeys(home)).toEqual({});
  });
});

describe('other keyboards', () => {
  test.each(['д', 'é'])('%s says that it is unbound, and where to bind it, until the next key', (key) => {
    const app = withKeys({});
    expect(app.press(key)).toContain(`The key ${key} is unbound. Bind it in Settings, under Keys.`);
    expect(app.press('l')).toContain('send ninja 1?');
  });

  test('Caps Lock and full-width forms change nothing', () => {
    expect(mountApp({ to: 'menu' }).press('Jｊ')).toContain('► Lessons');
    expect(withKeys({}).press(`２３\r${KEY.home}`)).toContain('Kaede enters section 2 3');
    expect(mountApp({ to: 'new', game: 'trail', given: {} }).press('２\r')).toContain('Name 1 of 2');
  });

  test("the Linux console's Shift+Tab goes to the ninja before", () => {
    expect(mountGame('tactics', tacticsSetup('1@5/16', 1)).app.press('\x1b\t')).toContain('►Hana');
  });
});

describe('a text field', () => {
  const named = (keys: string) => {
    const app = mountApp({ to: 'new', game: 'trail', given: {} });
    return /^ (.*), press Enter/m.exec(app.press(`1\r${keys}\r`))?.[1];
  };
  const { left, right, home, end } = KEY;

  test.each([
    [`Aio${left}k`, 'Aiko'],
    [`iko${home}A${end}!`, 'Aiko!'],
    [`xAiko${home}${KEY.delete}${left}${right}${right}\x7fI`, 'AIko'],
    [`a😀b${left}${left}x${right}y${right}${right}z`, 'ax😀ybz'],
    [`a👨‍👩‍👧b${left}\x7fc`, 'acb'],
    [`Ao${left}${pasted('ik')}-`, 'Aik-o'],
    ['Up q?', 'Up q?'],
  ])('%j makes %s', (keys, name) => expect(named(keys)).toBe(name));

  test("puts the terminal's own cursor at the caret, for an input method", async () => {
    const app = mountApp({ to: 'new', game: 'trail', given: {} });
    app.input.write('1\r忍a');
    const lines = (await app.waitFor(/忍a/)).split('\n');
    const row = lines.findIndex((line) => line.includes('忍a'));
    await nextTurn();
    expect(app.written()).toContain(`\x1b[${row + 1};${lines[row].indexOf('忍') + 4}H\x1b[?25h`);
  });
});
