import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { EFFECT_NAMES, EFFECTS } from '../src/engine/games/battle/effects/list.js';
import { SETTINGS } from '../src/narration/settings.js';
import { ACTIONS } from '../src/ui/games/list.js';
import { ROOT } from './support/program.js';

const page = (name: string) => readFileSync(join(ROOT, 'docs', `${name}.md`), 'utf8').replace(/\s+/g, ' ');

test("the manual gives every effect in the help's own words", () => {
  const rules = page('rules');
  expect(EFFECT_NAMES.filter((name) => !rules.includes(EFFECTS[name].help))).toEqual([]);
});

test('and names every action and every setting', () => {
  expect(ACTIONS.filter(({ name }) => !page('screen').includes(`\`${name}\``))).toEqual([]);
  expect(SETTINGS.filter(({ key }) => !page('commands').includes(`\`${key}\``))).toEqual([]);
});
