import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parse, stripComments } from 'jsonc-parser';
import { existsSync, lstatSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { changeSetting } from '#plain/settings.js';
import { inMemorySettings, SETTINGS, SettingsStore, wordFor } from '#saves/settings.js';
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

test.each(['/* Mine', '{"theme": ', '[]', 'null'])(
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

test.each([
  ['{ "ascii": true, }', { ascii: undefined }, '{  }'],
  ['{\n  "art": true,\n  "ascii": true\n}\n', { ascii: undefined }, '{\n  "art": true\n}\n'],
  ['{"showOdds":true,"showOdds":true}', { showOdds: false }, '{"showOdds":false,"showOdds":false}'],
  ['{"art": true}', { brief: true }, '{"art": true, "brief": true}'],
  ['{\r\n\t"art": true // Mine\r\n}', { brief: true }, '{\r\n\t"art": true, // Mine\r\n\t"brief": true\r\n}'],
  [
    '{\n  "art": true, // A\n  // B\n  "ascii": true, // C\n  "bell": true\n}',
    { ascii: undefined },
    '{\n  "art": true, // A\n  // B\n   // C\n  "bell": true\n}',
  ],
  [
    '{"keys": {"dwon": ["s"], /* A */ "Up": ["w" /* B */], "hint": ["z"]}}',
    { keys: { up: ['i'], hint: undefined } },
    '{"keys": {"dwon": ["s"], /* A */ "Up": /* B */ ["i"] }}',
  ],
  ['{}', { keys: { up: ['i'] } }, '{\n  "keys": {\n    "up": ["i"]\n  }\n}'],
  ['// Mine', { brief: true }, '// Mine\n{\n  "brief": true\n}\n'],
  ['', { brief: true }, '{\n  "brief": true\n}\n'],
])('%j with the change %j becomes %j', (before, changes, after) => {
  const file = scratchFile('settings.json', before);
  const { store, problems } = open(file);
  store.change(changes);
  expect(readFileSync(file, 'utf8')).toBe(after);
  expect(open(file).store.current).toEqual(store.current);
  expect(problems).toEqual([]);
});

test('the file may use the words of the menus, and quote its format', () => {
  const { store, problems } = open(
    scratchFile('settings.json', '{"format": "1", "ascii": "Auto", "art": "no"}'),
  );
  expect(store.current).toMatchObject({ ascii: undefined, art: false });
  expect(problems).toEqual([]);
});

/** `~` marks each place where a comment or a space may stand. */
const entryOf = (name, value) => fc.tuple(name, value).map(([key, json]) => `~"${key}"~:~${json}~`);
const objectOf = (entry) =>
  fc
    .tuple(fc.array(entry, { maxLength: 5 }), fc.boolean())
    .map(([entries, hasComma]) => `{${entries.join(',')}${hasComma && entries.length > 0 ? ',' : ''}~}`);
const anyValue = fc.constantFrom(
  'true',
  '"off"',
  '"light"',
  '"// ,}"',
  '1e999',
  '[~"s"~,~"x"~]',
  '{~"a"~:1,~}',
);
const anyFile = fc
  .tuple(
    fc.oneof(
      { weight: 1, arbitrary: fc.constant('') },
      {
        weight: 20,
        arbitrary: objectOf(
          fc.oneof(
            entryOf(fc.constantFrom('ascii', 'ASCII', 'theme', 'art', 'keys', 'sound', '7'), anyValue),
            entryOf(
              fc.constantFrom('keys', 'Keys'),
              objectOf(entryOf(fc.constantFrom('up', 'Up', 'hint', 'dwon'), anyValue)),
            ),
          ),
        ),
      },
    ),
    fc.infiniteStream(fc.constantFrom('', '', ' ', '\n', '\n  ', '/*<#>,}*/', ' // <#> ",\n', '//<#> \n\n')),
    fc.constantFrom('\n', '\r\n', '\r'),
  )
  .map(([json, gaps, lineEnd]) =>
    `~${json}~`.replace(/~/g, (_, at) => gaps.next().value.replace('#', at)).replaceAll('\n', lineEnd),
  );
const anyChange = fc.oneof(
  fc.constantFrom(...SETTINGS.flatMap(({ key, values }) => values.map((value) => ({ [key]: value })))),
  fc.constant({ ascii: undefined }),
  fc.record({
    keys: fc.dictionary(fc.constantFrom('up', 'hint'), fc.constantFrom(['i'], ['"', '/'], undefined)),
  }),
);

/** The entries that a change does not name. */
function othersIn(entries: unknown, changes: object) {
  const isTable = typeof entries === 'object' && !Array.isArray(entries);
  return Object.entries(isTable ? entries : {}).flatMap(([name, value]) => {
    const key = Object.keys(changes).find((changed) => changed.toLowerCase() === name.toLowerCase());
    if (key === undefined) return [[name, value]];
    return key === 'keys' ? othersIn(value, changes.keys) : [];
  });
}

test('no edit loses a comment or another entry, and the file then reads as it was set', () => {
  const file = join(scratch(), 'settings.json');
  const commentsIn = (text: string) => text.match(/\/\*<.*?\*\/|\/\/ ?<.*/g) ?? [];
  const isStrict = (text: string) => !/,\s*[}\]]/.test(stripComments(text).replace(/"(\\.|[^"])*"/g, '""'));
  fc.assert(
    fc.property(anyFile, fc.array(anyChange, { minLength: 1, maxLength: 3 }), (first, edits) => {
      writeFileSync(file, first);
      for (const changes of edits) {
        const before = readFileSync(file, 'utf8');
        const current = open(file).store.change(changes);
        const after = readFileSync(file, 'utf8');
        const { store, problems } = open(file);

        expect(problems.filter((problem) => problem.includes('JSON'))).toEqual([]);
        expect(commentsIn(after)).toEqual(commentsIn(before));
        expect(othersIn(parse(after), changes)).toEqual(othersIn(parse(before), changes));
        if (isStrict(before)) JSON.parse(stripComments(after));
        for (const settings of [current, store.current]) {
          const { keys = {}, ...simple } = changes;
          for (const [key, value] of Object.entries(simple)) expect(settings[key]).toBe(value);
          for (const [action, letters] of Object.entries(keys)) {
            const stored = Object.entries(settings.keys).filter(([name]) => name.toLowerCase() === action);
            expect(stored.length > 0).toBe(letters !== undefined);
            for (const [, value] of stored) expect(value).toEqual(letters);
          }
        }
      }
    }),
    { seed: 1, numRuns: 200 },
  );
  expect(existsSync(`${file}.damaged`)).toBe(false);
});

test('plain mode sets every value of every setting, by a label of any length', () => {
  const out = { settings: inMemorySettings({}), say() {} };
  SETTINGS.push({
    key: 'artSize',
    label: 'Art size',
    values: ['small', 'large'],
    initial: 'small',
    about: '',
  });
  try {
    for (const { key, label, values } of SETTINGS) {
      for (const value of values) {
        changeSetting(out, `${label.toLowerCase()} ${wordFor(value)}`.split(' '));
        expect(out.settings.current[key]).toBe(value);
      }
    }
    expect(() => changeSetting(out, ['art', 'size'])).toThrow(
      'After set art size, type one of small, large.',
    );
  } finally {
    SETTINGS.pop();
  }
});
