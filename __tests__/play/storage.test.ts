import { describe, expect, jest, test } from '@jest/globals';
import { chmodSync, mkdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '#engine/util/lists.js';
import { launcherIn, OPTIONS, savesIn } from '../support/games.js';
import { greedyPlayer, playOut, senseiPlayer } from '../support/players.js';
import { FIXTURES, run, scratch } from '../support/program.js';

const modeOf = (...parts: string[]) => (statSync(join(...parts)).mode & 0o777).toString(8);
const playOneMove = (launcher) =>
  playOut(launcher.start({ game: 'quest', options: OPTIONS.quest, seed: 'a' }), greedyPlayer, 1);

describe("the game's own folders", () => {
  test('are made private', () => {
    const home = scratch();
    run(['quest', '--map', 'iron-pass'], '1 1\n', home, { NINJA_TUI_HOME: undefined });
    run([], 'set art off\n', home, { NINJA_TUI_HOME: undefined });
    const [data, config] =
      process.platform === 'darwin'
        ? ['Library/Application Support', 'Library/Preferences']
        : ['.local/share', '.config'];
    for (const folder of [`${data}/ninja-tui`, `${data}/ninja-tui/games`, `${config}/ninja-tui`])
      expect(modeOf(home, folder)).toBe('700');
  });

  test('are closed if an earlier release left them open', () => {
    const home = scratch();
    mkdirSync(join(home, 'games'));
    chmodSync(join(home, 'games'), 0o755);
    playOneMove(launcherIn(home));
    expect(modeOf(home, 'games')).toBe('700');
  });
});

describe('a puzzle counts as solved without hints', () => {
  const unaided = async (launcher) => (await launcher.records()).puzzles.withoutHints;
  const at = (minute: number, act: () => void) => {
    jest.useFakeTimers({ now: minute * 60_000 });
    act();
    jest.useRealTimers();
  };

  test('not if an earlier attempt had one, even one that has been deleted', async () => {
    const launcher = launcherIn();
    at(1, () => launcher.puzzle(1).noteHint());
    const [{ file }] = savesIn(launcher);
    at(2, () => playOut(launcher.puzzle(1), senseiPlayer));
    expect((await launcher.records()).puzzles.solved).toEqual(['the-toll-house']);
    expect(await unaided(launcher)).toEqual([]);
    launcher.storage.remove(file);
    expect(await unaided(launcher)).toEqual([]);
  });

  test('still, if a hint came only afterwards or at another puzzle', async () => {
    const launcher = launcherIn();
    at(1, () => launcher.puzzle(2).noteHint());
    at(2, () => playOut(launcher.puzzle(1), senseiPlayer));
    at(3, () => launcher.puzzle(1).noteHint());
    expect(await unaided(launcher)).toEqual(['the-toll-house']);
  });
});

test('the search for an unfinished game among many finished ones holds nothing up, and is made once', async () => {
  const home = scratch();
  playOneMove(launcherIn(home));
  const [{ file }] = savesIn(launcherIn(home));
  utimesSync(file, 0, 0);
  rmSync(join(home, 'games', '.last-played'));
  const finished = readFileSync(join(FIXTURES, 'format-1', 'trail.json'));
  for (const number of range(30)) writeFileSync(join(home, 'games', `${number}.json`), finished);
  const search = launcherIn(home).storage.latestUnfinished();
  expect(search).toBeInstanceOf(Promise);
  expect((await search).file).toEqual(file);
  expect(launcherIn(home).storage.latestUnfinished().file).toEqual(file);
});
