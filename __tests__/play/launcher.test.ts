import { describe, expect, jest, test } from '@jest/globals';
import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { range, sum } from '#engine/util/lists.js';
import { firstSteps } from '#narration/games/quest/lesson.js';
import { jobs } from '#play/jobs/jobs.js';
import { playBot } from '#play/matches/bots.js';
import { localControls } from '#play/matches/controls.js';
import { finishIfCertain } from '#play/matches/finish.js';
import { peopleToMove } from '#play/matches/turns.js';
import { dailyStreak } from '#play/records/records.js';
import { openSave } from '#saves/format.js';
import {
  castle,
  inProcessRunner,
  launcherIn,
  matchOf,
  OPTIONS,
  savesIn,
  send,
  STRONG_TEAM,
  team,
  VALLEY,
} from '../support/games.js';
import { greedyPlayer, playOut, senseiPlayer, wildPlayer } from '../support/players.js';
import { scratch, scratchFile } from '../support/program.js';

const startQuest = (launcher, seed = 'a') =>
  launcher.start({ game: 'quest', options: { map: VALLEY, team: team(STRONG_TEAM) }, seed });
const resumeLatest = (launcher) => launcher.resume(launcher.storage.folder.latestUnfinished());
const DATE = '2026-03-10';

describe('saving', () => {
  test('a game is first saved at its first move, before anyone is told of it', () => {
    const launcher = launcherIn();
    const match = startQuest(launcher);
    expect(savesIn(launcher)).toEqual([]);
    const onDisk = [];
    match.subscribe(() => onDisk.push(savesIn(launcher)[0].save));
    match.play(send(1, 2), 0);
    expect(onDisk).toEqual([match.save]);
  });

  test('stopping and resuming after every move changes no roll', () => {
    const home = scratch();
    const request = { game: 'quest', options: OPTIONS.quest, seed: 'same' };
    let match = playOut(launcherIn(home).start(request), greedyPlayer, 1);
    while (!match.outcome) match = playOut(resumeLatest(launcherIn(home)), greedyPlayer, match.moves + 1);
    expect(match.save.turns).toEqual(playOut(launcherIn().start(request), greedyPlayer).save.turns);
    expect(savesIn(launcherIn(home))).toHaveLength(1);
  });

  test('several games can wait, and finishing the latest brings up the one before', async () => {
    const launcher = launcherIn();
    for (const seed of ['older', 'newer']) playOut(startQuest(launcher, seed), greedyPlayer, 2);
    expect(playOut(resumeLatest(launcher), greedyPlayer).save.seed).toBe('newer');
    expect((await launcher.find('unfinished')).save.seed).toBe('older');
    for (const note of ['.last-played', '.ended']) rmSync(join(launcher.storage.folder.path, note));
    expect((await launcher.find('unfinished')).save.seed).toBe('older');
    expect((await launcher.find('finished')).save.seed).toBe('newer');
  });

  test('a search for the game to continue is not repeated at the next start', () => {
    const home = scratch();
    playOut(startQuest(launcherIn(home), 'waiting'), greedyPlayer, 2);
    playOut(startQuest(launcherIn(home), 'done'), greedyPlayer);
    expect(launcherIn(home).storage.folder.latestUnfinished().save.seed).toBe('waiting');
    // A second search would open this newer file, and report it.
    writeFileSync(join(home, 'games', 'broken.json'), '{');
    const next = launcherIn(home);
    expect(next.storage.folder.latestUnfinished().save.seed).toBe('waiting');
    expect(next.notices.all).toEqual([]);
  });

  test('two copies that resume one game both keep their moves, and the second is told', () => {
    const home = scratch();
    startQuest(launcherIn(home)).play(send(1, 0), 0);
    const lobbies = [launcherIn(home), launcherIn(home)];
    const [first, second] = lobbies.map(resumeLatest);
    first.play(send(2, 1), 0);
    second.play(send(2, 2), 0);
    first.play(send(3, 4), 0);
    second.play(send(3, 5), 0);
    expect(
      savesIn(lobbies[0])
        .map(({ save }) => save.turns.map(({ move }) => move.section).join())
        .sort(),
    ).toEqual(['0,1,4', '0,2,5']);
    expect(lobbies.map((launcher) => launcher.notices.all.length)).toEqual([0, 1]);
  });

  test.each([
    ['a process that is running', process.ppid],
    ['one that was killed', 2 ** 22 + 1],
  ])('a draft left under the ID of %s forks nothing', (_name, pid) => {
    const launcher = launcherIn();
    const match = playOut(startQuest(launcher), greedyPlayer, 1);
    const drafts = join(launcher.storage.folder.path, '.ninja-tui-drafts');
    writeFileSync(join(drafts, `${basename(savesIn(launcher)[0].file)}.${pid}`), '{');
    playOut(match, greedyPlayer, 2);
    expect(savesIn(launcher).length).toBe(1);
    expect(readdirSync(drafts)).toEqual([]);
  });

  test("a second copy's hint forks nothing, before the first moves or after, and still counts", () => {
    const home = scratch();
    playOut(startQuest(launcherIn(home)), greedyPlayer, 1);
    const [asks, moves, asksLate] = range(3).map(() => resumeLatest(launcherIn(home)));
    asks.noteHint();
    playOut(moves, greedyPlayer, 2);
    asksLate.noteHint();
    expect(savesIn(launcherIn(home)).map(({ save }) => [save.turns.length, save.hints])).toEqual([[2, 1]]);
  });

  test('a save reached through a link to its folder is the same game', () => {
    const launcher = launcherIn();
    playOut(startQuest(launcher), greedyPlayer, 1);
    const link = join(scratch(), 'link');
    symlinkSync(launcher.storage.folder.path, link);
    playOut(launcher.resume(openSave(join(link, basename(savesIn(launcher)[0].file)))), greedyPlayer, 2);
    expect(savesIn(launcher).map(({ save }) => save.turns.length)).toEqual([2]);
  });

  test('any number of saves from a newer release get one notice, and damaged ones only a few', () => {
    const launcher = launcherIn();
    mkdirSync(launcher.storage.folder.path);
    for (const index of range(50))
      writeFileSync(join(launcher.storage.folder.path, `${index}.json`), '{"format": 99}');
    launcher.storage.folder.latestUnfinished();
    expect(launcher.notices.all).toEqual([expect.stringContaining('newer version')]);
    for (const index of range(50)) writeFileSync(join(launcher.storage.folder.path, `${index}.json`), '{');
    launcher.storage.folder.latestUnfinished();
    expect(launcher.notices.all).toHaveLength(6);
  });

  test("a friend's save is left as it is, and opening it again finds the moves made since", () => {
    const theirs = launcherIn();
    playOut(startQuest(theirs), greedyPlayer, 2);
    const { bytes } = savesIn(theirs)[0];
    const file = scratchFile('gift.json', bytes);
    const mine = launcherIn();
    playOut(mine.resume(openSave(file)), greedyPlayer, 4);
    expect(readFileSync(file).equals(bytes)).toBe(true);
    expect(mine.resume(openSave(file)).moves).toBe(4);

    playOut(mine.resume(openSave(file)), greedyPlayer);
    playOut(mine.resume(openSave(file)), greedyPlayer, 3);
    const again = mine.resume(openSave(file));
    expect(again.moves).toBe(3);
    expect(again.save.practice).toBe(true);
  });

  test('a finished game that is put back from a backup can be resumed', async () => {
    const launcher = launcherIn();
    const match = playOut(startQuest(launcher), greedyPlayer, 2);
    const [{ file, bytes }] = savesIn(launcher);
    playOut(match, greedyPlayer);
    playOut(startQuest(launcher, 'later'), greedyPlayer);
    writeFileSync(file, bytes);
    expect(launcher.resume(await launcher.find('unfinished')).moves).toBe(2);
  });

  test('a damaged save is reported by name, left on disk, and blocks nothing', async () => {
    const launcher = launcherIn();
    playOut(startQuest(launcher), greedyPlayer, 1);
    const damaged = join(launcher.storage.folder.path, 'broken.json');
    writeFileSync(damaged, '{"format": 1');
    launcher.storage.folder.noteSaved(damaged, false);
    expect((await launcher.find('unfinished')).save.seed).toBe('a');
    expect(launcher.notices.all).toEqual([expect.stringContaining('broken.json')]);
    expect(readFileSync(damaged, 'utf8')).toBe('{"format": 1');
  });

  test('an unwritable folder gives one warning, play goes on, and all is saved once it can be', () => {
    const home = scratch();
    writeFileSync(join(home, 'games'), '');
    const launcher = launcherIn(home);
    const match = playOut(startQuest(launcher), greedyPlayer, 3);
    expect(match.isSaved).toBe(false);
    expect(launcher.notices.all).toEqual([expect.stringContaining('Cannot save')]);
    rmSync(join(home, 'games'));
    mkdirSync(join(home, 'games'));
    expect(playOut(match, greedyPlayer, 4).isSaved).toBe(true);
    expect(savesIn(launcher)[0].save.turns).toHaveLength(4);
  });
});

describe('records', () => {
  test('count wins, scores and dice, newest first', async () => {
    const launcher = launcherIn();
    playOut(startQuest(launcher), greedyPlayer);
    const trail = playOut(launcher.start({ game: 'trail', options: OPTIONS.trail, seed: 't' }), wildPlayer);
    const records = await launcher.records();
    expect(records.games.map((game) => game.game)).toEqual(['trail', 'quest']);
    expect(records.totals[0]).toEqual({
      game: 'quest',
      finished: 1,
      won: 1,
      winRate: 1,
      fewestMovesToWin: 9,
      beltsWon: [],
      beltsWonAlone: [],
    });
    expect(records.bestScores[0].score).toBe(Math.max(...trail.state.score));
    expect(sum(records.dice.rolled)).toEqual(trail.moves);
    expect(records.dice.expected).toEqual(trail.moves / 6);
  });

  test('keep what they have read when the reader leaves', async () => {
    const launcher = launcherIn();
    for (const seed of 'abc')
      playOut(launcher.start({ game: 'quest', options: OPTIONS.quest, seed }), greedyPlayer, 1);
    const reader = new AbortController();
    await launcher.records({ signal: reader.signal, onProgress: () => reader.abort() });
    const totals = [];
    await launcher.records({ onProgress: (_done, total) => totals.push(total) });
    expect(totals).toEqual([2, 2]);
  });

  test('taking over leaves the original and the records untouched', async () => {
    const launcher = launcherIn();
    const original = playOut(startQuest(launcher), greedyPlayer);
    const before = await launcher.records();
    const [{ file, bytes }] = savesIn(launcher);
    const practice = playOut(launcher.takeOver(original.save, 3), greedyPlayer);
    expect(practice.save.turns.slice(0, 3)).toEqual(original.save.turns.slice(0, 3));
    expect(practice.save.seed).not.toBe(original.save.seed);
    expect(await launcher.records()).toEqual({
      ...before,
      practice: [expect.objectContaining({ finished: true })],
    });
    expect(readFileSync(file).equals(bytes)).toBe(true);
  });

  test("the daily's first attempt is resumed until it ends, and later ones are practice", async () => {
    const launcher = launcherIn();
    playOut(await launcher.daily(DATE), greedyPlayer, 1);
    const first = await launcher.daily(DATE);
    expect(first.moves).toBe(1);
    expect(first.save.practice).toBe(false);
    playOut(first, greedyPlayer);
    const second = await launcher.daily(DATE);
    expect(second.moves).toBe(0);
    expect(second.save.practice).toBe(true);
    expect(second.save.setup).toEqual(first.save.setup);
    expect((await launcher.records()).dailyStreak.best).toBe(1);
  });

  test('of two copies of a daily, the later to move is practice and says so', async () => {
    const home = scratch();
    const lobbies = [launcherIn(home), launcherIn(home)];
    const [later, first] = await Promise.all(lobbies.map((launcher) => launcher.daily(DATE)));
    later.noteHint();
    for (const match of [first, later]) playOut(match, greedyPlayer);
    const { games, practice } = await lobbies[0].records();
    expect(games).toMatchObject([{ hints: 1 }]);
    expect(practice).toMatchObject([{ finished: true }]);
    expect(first.save.practice).toBe(false);
    expect(later.save.practice).toBe(true);
    expect(lobbies.map(({ notices }) => notices.all)).toEqual([[expect.stringContaining('practice')], []]);
  });

  test("a daily's hint counts even if no move followed it", async () => {
    const home = scratch();
    (await launcherIn(home).daily(DATE)).noteHint();
    expect((await launcherIn(home).daily(DATE)).save).toMatchObject({ hints: 1, practice: false });
  });

  test('deleting a daily does not buy another first attempt', async () => {
    const launcher = launcherIn();
    playOut(await launcher.daily(DATE), greedyPlayer, 1);
    launcher.storage.folder.remove(savesIn(launcher)[0].file);
    expect((await launcher.daily(DATE)).save.practice).toBe(true);
  });

  test('a second reading opens only the saves that changed, and a damaged cache changes nothing', async () => {
    const launcher = launcherIn();
    const [match] = ['a', 'b', 'c'].map((seed) => playOut(startQuest(launcher, seed), greedyPlayer, 1));
    const read = async () => {
      const onProgress = jest.fn();
      const { games } = await launcher.records({ onProgress });
      return [onProgress.mock.calls.length, sum(games.map((game) => game.moves))];
    };
    expect(await read()).toEqual([3, 3]);
    expect(await read()).toEqual([0, 3]);
    playOut(match, greedyPlayer, 2);
    expect(await read()).toEqual([1, 4]);
    const cache = join(launcher.storage.folder.path, '.summaries');
    writeFileSync(cache, readFileSync(cache, 'utf8').replace('"moves":1', '"moves":7'));
    expect(await read()).toEqual([3, 4]);
  });

  test('a date that has not come yet adds to no streak', () => {
    const dates = ['2027-01-01', '2027-01-02', '2027-01-03'];
    expect(['2026-12-31', '2027-01-02'].map((today) => dailyStreak(dates, today).best)).toEqual([0, 2]);
  });

  test.each([
    ['2027-03-01', 2],
    ['2027-03-02', 2],
    ['2027-03-03', 0],
  ])('on %s the streak is %i', (today, current) => {
    expect(
      dailyStreak(['2027-01-01', '2027-01-02', '2027-01-03', '2027-02-28', '2027-03-01'], today),
    ).toEqual({ current, best: 3 });
  });
});

describe('seats', () => {
  const ROLL = { type: 'roll' };

  test('a move from the wrong seat, or for a position that has passed, is refused', () => {
    const match = matchOf('trail', 'a');
    expect(match.play(ROLL, 1)).toEqual({ refused: 'It is not your turn.' });
    expect(match.play(ROLL, 0)).toBeUndefined();
    expect(match.play(ROLL, 1, 0)).toEqual({ refused: 'That position has passed.' });
    expect(match.moves).toBe(1);
  });

  test('a bot plays its own seat once, however often it is asked, and no other', async () => {
    const match = matchOf(
      'race',
      'a',
      jobs.deal({ game: 'race', options: { names: ['Aiko'], bots: ['black'] }, seed: 'a' }),
    );
    playOut(match, wildPlayer, 1);
    expect(peopleToMove(match)).toEqual([]);
    await Promise.all([playBot(match, inProcessRunner), playBot(match, inProcessRunner)]);
    await playBot(match, inProcessRunner);
    expect(match.moves).toBe(2);
    expect(peopleToMove(match)).toEqual([0]);
  });
});

test("the lesson's first fight wounds the ninja and is won", () => {
  const match = matchOf('quest', firstSteps.seed, firstSteps.setup);
  match.play(send(1, 1), 0);
  expect(match.state.sections[1].playerOwns).toBe(true);
  expect(match.state.team[0].ability).toBeLessThan(match.state.originalTeam[0].ability);
});

describe('a win is earned', () => {
  const start = (launcher, setup) => launcher.start({ game: 'tactics', options: setup });

  test('finishing counts a hint for each move that still needed thought', async () => {
    const setup = castle('1@5/16+archer 1@12/32', '16/16,16/10', { belt: 'white' });
    const match = await start(launcherIn(), setup);
    await finishIfCertain(match, localControls(match), inProcessRunner, () => true);
    expect(match.outcome).toBe('won');
    expect(match.moves).toBe(2);
    expect(match.save.hints).toBe(1);
  });

  test('the records tell a belt won alone from one won with hints', async () => {
    const launcher = launcherIn();
    for (const belt of ['green', 'brown']) {
      const match = await start(launcher, castle('1@1/1', '9/9', { belt }));
      if (belt === 'brown') match.noteHint();
      playOut(match, senseiPlayer);
    }
    expect((await launcher.records()).totals).toContainEqual(
      expect.objectContaining({ beltsWon: ['green', 'brown'], beltsWonAlone: ['green'] }),
    );
  });
});
