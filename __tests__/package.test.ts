import { expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { games } from '#engine/games/list.js';
import { ROOT } from './support/program.js';

const read = (...path: string[]) => readFileSync(join(ROOT, ...path), 'utf8');
const unwrapped = (text: string) => text.replace(/\s+/g, ' ').trim();

const sections = read('dist', 'THIRD-PARTY-LICENSES.txt').split(`\n${'-'.repeat(79)}\n\n`);
const noticesOf = (name: string) => unwrapped(sections.find((section) => section.startsWith(`${name} `)));

test.each([
  ['react', 'LICENSE'],
  ['ssh2', 'LICENSE'],
  ['es-toolkit', 'LICENSE'],
  ['es-toolkit', 'NOTICE'],
])("%s's %s is passed on whole", (name, file) => {
  expect(noticesOf(name)).toContain(unwrapped(read('node_modules', name, file)));
});

test("so is the Mersenne Twister's licence, from inside Chance", () => {
  const [licence] = /Copyright \(C\) 1997[^]*?SUCH DAMAGE\./.exec(
    read('node_modules', 'chance', 'chance.js'),
  );
  expect(noticesOf('chance')).toContain(unwrapped(licence));
});

test.each([
  ['yoga-layout', 'Copyright (c) Meta Platforms, Inc. and affiliates. Permission is hereby granted'],
  ['asn1', 'Copyright 2011 Mark Cavage'],
  ['bcrypt-pbkdf', 'Copyright 1997 Niels Provos'],
  ['chance', 'Copyright 2011, Sebastian Tschan'],
  ['ink', 'Copyright (c) 2016-present, Jon Schlinkert.'],
])('%s carries "%s"', (name, notice) => {
  expect(noticesOf(name)).toContain(notice);
});

test('every package has its terms, and none is credited to this project', () => {
  const hasTerms = /Permission is hereby granted|Redistribution and use|public domain/;
  expect(sections.filter((section) => !hasTerms.test(section))).toEqual([]);
  expect(sections.filter((section) => section.includes('ninja-tui'))).toEqual([]);
});

test('the description counts the games', () => {
  const [count] = JSON.parse(read('package.json')).description.split(' ');
  expect(count).toBe({ 4: 'Four', 5: 'Five', 6: 'Six', 7: 'Seven' }[Object.keys(games).length]);
});
