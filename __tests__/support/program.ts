import { spawnSync } from 'node:child_process';
import { mkdtempSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ignoringFailure } from '#engine/util/errors.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const PROGRAM = join(ROOT, 'dist', 'ninja-tui.js');
export const FIXTURES = join(ROOT, '__tests__', 'fixtures');

export function scratch() {
  return mkdtempSync(join(process.env.NINJA_TUI_SCRATCH ?? tmpdir(), 'case-'));
}

export function scratchFile(name: string, contents: string | Uint8Array) {
  const file = join(scratch(), name);
  writeFileSync(file, contents);
  return file;
}

/** Spares each new home from compiling the game and writing a cache of its own, unless it has one already. */
function shareCodeCache(home: string) {
  if (!process.env.NINJA_TUI_SHARED_CACHE) return;
  ignoringFailure(() => symlinkSync(process.env.NINJA_TUI_SHARED_CACHE, join(home, 'cache')));
}

/** Nothing of the developer's own set-up: no colour settings, no NODE_* variables, and a home of its own. */
export function cleanEnv(env: Record<string, string> = {}) {
  const home = env.NINJA_TUI_HOME ?? scratch();
  shareCodeCache(home);
  return { PATH: process.env.PATH ?? '', HOME: home, NINJA_TUI_HOME: home, ...env };
}

/** Runs the built program with piped input, from a folder that is not the checkout. */
export function run(
  args: string[],
  input = '',
  home = scratch(),
  extra: Record<string, string | undefined> = {},
) {
  const env = { ...cleanEnv({ NINJA_TUI_HOME: home }), ...extra };
  const { status, stdout, stderr } = spawnSync(process.execPath, [PROGRAM, ...args], {
    input,
    env,
    cwd: home,
    encoding: 'utf8',
  });
  return { status, stdout, stderr, lines: stdout.trimEnd().split('\n'), json: () => JSON.parse(stdout) };
}

/** An environment in which this code runs ahead of the program, with `fs` and `os` at hand to tamper with. */
export function preloading(code: string) {
  const script = `const fs = require('node:fs'), os = require('node:os'); ${code}; require('node:module').syncBuiltinESMExports();`;
  return { NODE_OPTIONS: `--require ${scratchFile('preload.cjs', script)}` };
}

export function homeWithSettings(settings: object) {
  return dirname(scratchFile('settings.json', JSON.stringify(settings)));
}
