import { expect, test } from '@jest/globals';
import { lstatSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SettingsStore } from '../../src/saves/settings.js';
import { FIXTURES, scratch, scratchFile } from '../support/program.js';

const DEFAULTS = { theme: 'dark', speed: 'normal', showOdds: true, mouse: true };

function open(file: string, flags = {}) {
  const problems = [];
  return { store: new SettingsStore(file, flags, (problem) => problems.push(problem)), problems };
}

test('format 1, as frozen, opens whole', () => {
  const { store, problems } = open(join(FIXTURES, 'format-1', 'settings.json'));
  expect(store.current).toMatchObject({ theme: 'colorblind', speed: 'fast', showOdds: false, mouse: false });
  expect(problems).toEqual([]);
});

test('a change is remembered, and a flag overrides without being stored', () => {
  const file = join(scratch(), 'settings.json');
  expect(open(file, { theme: 'mono' }).store.change({ speed: 'fast' })).toMatchObject({
    theme: 'mono',
    speed: 'fast',
  });
  expect(open(file).store.current).toMatchObject({ ...DEFAULTS, speed: 'fast' });
});

test("a change keeps another running copy's changes, and keys from a later release", () => {
  const file = scratchFile('settings.json', '{"sound": true}');
  const first = open(file).store;
  const second = open(file).store;
  first.change({ theme: 'light' });
  second.change({ mouse: false });
  expect(JSON.parse(readFileSync(file, 'utf8'))).toMatchObject({ sound: true, theme: 'light', mouse: false });
});

test.each([
  '{"theme": "Light", "plain": true, "Speed": "FAST"}',
  '\ufeff{\r\n  // Mine\r\n  "THEME": " light ",\r\n  "plain": "on",\r\n  "speed": "fast",\r\n}',
])('%j reads as if it were clean, and a change leaves the rest of it alone', (text) => {
  const file = scratchFile('settings.json', text);
  const { store, problems } = open(file);
  expect(store.current).toMatchObject({ theme: 'light', plain: true, speed: 'fast' });
  store.change({ theme: 'mono' });
  expect(readFileSync(file, 'utf8')).toContain(text.includes('Mine') ? '// Mine' : '"Speed": "FAST"');
  expect(open(file).store.current).toMatchObject({ theme: 'mono', plain: true, speed: 'fast' });
  expect(problems).toEqual([]);
});

test.each([
  ['"theme": "pink"', '"theme" must be one of dark, light, colorblind, mono'],
  ['"mouse": 3', '"mouse" must be true or false'],
  ['"mouse": "maybe"', '"mouse" must be true or false'],
  ['"sped": "fast"', '"sped" is no setting'],
  ['"Art": true', '"Art" is given twice'],
  ['"format": 2', '"format" must be 1'],
  ['\n"theme": pink', 'line 2: it is not valid JSON'],
])('the bad entry %j costs only itself, and is named', (entry, problem) => {
  const file = scratchFile('settings.json', `{"art": false, ${entry}, "plain": true}`);
  const { store, problems } = open(file);
  expect(store.current).toMatchObject({ ...DEFAULTS, art: false, plain: true });
  expect(problems).toEqual([expect.stringContaining(problem)]);
  store.change({ speed: 'slow' });
  expect(open(file).store.current).toMatchObject({ art: false, plain: true, speed: 'slow' });
});

test('a second damaged file does not replace the first', () => {
  const file = join(scratch(), 'settings.json');
  for (const text of ['first', 'second']) {
    writeFileSync(file, text);
    open(file).store.change({ speed: 'slow' });
  }
  expect(readFileSync(`${file}.damaged`, 'utf8')).toBe('first');
  expect(readFileSync(`${file}.damaged-2`, 'utf8')).toBe('second');
});

test.each(['', '{"theme": ', '[]', 'null'])(
  '%j falls back to defaults with a notice, and is kept',
  (text) => {
    const file = scratchFile('settings.json', text);
    const { store, problems } = open(file);
    expect(store.current).toMatchObject(DEFAULTS);
    expect(problems).toEqual([expect.stringContaining('settings.json')]);
    store.change({ speed: 'slow' });
    expect(readFileSync(`${file}.damaged`, 'utf8')).toBe(text);
  },
);

test('settings that cannot be stored still apply, with a notice', () => {
  const blocker = join(scratch(), 'file');
  writeFileSync(blocker, '');
  const { store, problems } = open(join(blocker, 'settings.json'));
  expect(store.change({ speed: 'slow' }).speed).toBe('slow');
  expect(problems).toEqual([expect.stringContaining('Cannot save the settings')]);
});

test.each([true, false])('a link is followed, and stays a link (its target exists: %s)', (exists) => {
  const link = join(scratch(), 'settings.json');
  const target = join(scratch(), 'mine.json');
  if (exists) writeFileSync(target, '{"theme": "light"}');
  symlinkSync(target, link);
  open(link).store.change({ speed: 'fast' });
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
  expect(JSON.parse(readFileSync(target, 'utf8')).speed).toBe('fast');
});
