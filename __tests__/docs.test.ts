import { expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { EFFECT_NAMES, EFFECTS } from '#engine/games/battle/effects/list.js';
import { SETTINGS, wordFor } from '#saves/settings.js';
import { ACTIONS } from '#ui/games/list.js';
import { ROOT } from './support/program.js';

const page = (name: string) => readFileSync(join(ROOT, 'docs', `${name}.md`), 'utf8').replace(/\s+/g, ' ');

test("the manual gives every effect in the help's own words", () => {
  const rules = page('rules');
  expect(EFFECT_NAMES.filter((name) => !rules.includes(EFFECTS[name].help))).toEqual([]);
});

test('and names every action', () => {
  expect(ACTIONS.filter(({ name }) => !page('screen').includes(`\`${name}\``))).toEqual([]);
});

test('and its table of settings has the rows of the one in the source', () => {
  const rows = SETTINGS.map(({ key, label, values, initial, flags, about }) => {
    const words = values.map((value) => (value === initial ? `**${wordFor(value)}**` : wordFor(value)));
    return `| \`${key}\` | ${label} | ${words.join(', ')} | ${flags ? 'yes' : 'no'} | ${about} |`;
  });
  const [, table] = /## Settings .*?- \| (\| `.*?\|) Two more/.exec(page('commands'));
  expect(table.split(/(?<=\|) (?=\|)/)).toEqual(rows);
  expect(SETTINGS.filter(({ values, initial }) => !values.includes(initial))).toEqual([]);
});
