import { expect, test } from '@jest/globals';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { run, scratch, scratchFile } from '../support/program.js';

const play = (home: string) => run(['trail', '--players', 'Aiko', '--seed', 'a'], '\n'.repeat(25), home);
const cachesIn = (home: string) =>
  readdirSync(join(home, 'cache'))
    .filter((name) => name.endsWith('.v8'))
    .map((name) => join(home, 'cache', name));

test('the cache is written once, and replaces that of another build', () => {
  const home = scratch();
  mkdirSync(join(home, 'cache'));
  writeFileSync(join(home, 'cache', 'old-v18.0.0-x64.v8'), 'stale');
  play(home);
  const [file, ...others] = cachesIn(home);
  const { ino } = statSync(file);
  play(home);
  expect(file.includes(process.version)).toBe(true);
  expect(others).toEqual([]);
  expect(statSync(file).ino).toEqual(ino);
});

test.each([
  ['empty', () => Buffer.alloc(0)],
  ['cut off', (bytes) => bytes.subarray(0, bytes.length / 2)],
  ['damaged in one block', (bytes) => Buffer.from(bytes).fill(0xa5, 400_000, 404_096)],
  ['not what V8 wrote', () => gzipSync('plain\nsomething else')],
])('a cache that is %s changes nothing, and is made anew', (_name, damage) => {
  const home = scratch();
  mkdirSync(join(home, 'cache'));
  const { stdout } = play(home);
  const [file] = cachesIn(home);
  const damaged = damage(readFileSync(file));
  writeFileSync(file, damaged);
  expect(play(home)).toMatchObject({ status: 0, stdout, stderr: '' });
  expect(readFileSync(file).equals(damaged)).toBe(false);
});

test('one that cannot be written costs no word', () => {
  expect(play(dirname(scratchFile('cache', 'a file in the way')))).toMatchObject({ status: 0, stderr: '' });
});
