import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { sum } from '../../src/engine/util/lists.js';
import { firstSteps } from '../../src/narration/games/quest/lesson.js';
import { dailyStreak } from '../../src/play/records/records.js';
import { openSave } from '../../src/saves/format.js';
import { lobbyIn, matchOf, OPTIONS, send, STRONG_TEAM, team, VALLEY } from '../support/games.js';
import { greedyPlayer, playOut, wildPlayer } from '../support/players.js';
import { scratch, scratchFile } from '../support/program.js';

const startQuest = (lobby, seed = 'a') =>
  lobby.start({ game: 'quest', options: { map: VALLEY, team: team(STRONG_TEAM) }, seed });
const saves = (lobby) => [...lobby.folder.all()];
const resumeLatest = (lobby) => lobby.resume(lobby.find('unfinished'));

describe('saving', () => {
  test('a game is first saved at its first move, before anyone is told of it', () => {
    const lobby = lobbyIn();
    const match = startQuest(lobby);
    match.noteHint();
    expect(saves(lobby)).toEqual([]);
    const onDisk = [];
    match.subscribe(() => onDisk.push(saves(lobby)[0].save));
    match.play(send(1, 2), 0);
    expect(onDisk).toEqual([{ ...match.save, hints: 1 }]);
  });

  test('stopping and resuming after every move changes no roll', () => {
    const home = scratch();
    const request = { game: 'quest', options: OPTIONS.quest, seed: 'same' };
    let match = playOut(lobbyIn(home).start(request), greedyPlayer, 1);
    while (!match.outcome) match = playOut(resumeLatest(lobbyIn(home)), greedyPlayer, match.moves + 1);
    expect(match.save.turns).toEqual(playOut(lobbyIn().start(request), greedyPlayer).save.turns);
    expect(saves(lobbyIn(home))).toHaveLength(1);
  });

  test('several games can wait, and finishing the latest brings up the one before', () => {
    const lobby = lobbyIn();
    for (const seed of ['older', 'newer']) playOut(startQuest(lobby, seed), greedyPlayer, 2);
    expect(playOut(resumeLatest(lobby), greedyPlayer).save.seed).toBe('newer');
    expect(lobby.find('unfinished').save.seed).toBe('older');
    for (const note of ['.last-played', '.finished']) rmSync(join(lobby.folder.path, note));
    expect([lobby.find('unfinished').save.seed, lobby.find('finished').save.seed]).toEqual([
      'older',
      'newer',
    ]);
  });

  test('a search for the game to continue is not repeated at the next start', () => {
    const home = scratch();
    playOut(startQuest(lobbyIn(home), 'waiting'), greedyPlayer, 2);
    playOut(startQuest(lobbyIn(home), 'done'), greedyPlayer);
    expect(lobbyIn(home).folder.latestUnfinished().save.seed).toBe('waiting');
    // A second search would open this newer file, and report it.
    writeFileSync(join(home, 'games', 'broken.json'), '{');
    const next = lobbyIn(home);
    expect([next.folder.latestUnfinished().save.seed, next.notices.all]).toEqual(['waiting', []]);
  });

  test('two copies that resume one game both keep their moves, and the second is told', () => {
    const home = scratch();
    startQuest(lobbyIn(home)).play(send(1, 0), 0);
    const lobbies = [lobbyIn(home), lobbyIn(home)];
    const [first, second] = lobbies.map(resumeLatest);
    first.play(send(2, 1), 0);
    second.play(send(2, 2), 0);
    first.play(send(3, 4), 0);
    second.play(send(3, 5), 0);
    expect(
      saves(lobbies[0])
        .map(({ save }) => save.turns.map(({ move }) => move.section).join())
        .sort(),
    ).toEqual(['0,1,4', '0,2,5']);
    expect(lobbies.map((lobby) => lobby.notices.all.length)).toEqual([0, 1]);
  });

  test.each([
    ['running', process.ppid, 2],
    ['killed', 2 ** 22 + 1, 1],
  ])("a %s copy's draft of the same game", (_name, pid, files) => {
    const lobby = lobbyIn();
    const match = playOut(startQuest(lobby), greedyPlayer, 1);
    const drafts = join(lobby.folder.path, '.drafts');
    writeFileSync(join(drafts, `${basename(saves(lobby)[0].file)}.${pid}`), '{');
    playOut(match, greedyPlayer, 2);
    expect(saves(lobby)).toHaveLength(files);
    expect(readdirSync(drafts)).toHaveLength(files - 1);
  });

  test("a friend's save is left as it is, and opening it again finds the moves made since", () => {
    const theirs = lobbyIn();
    playOut(startQuest(theirs), greedyPlayer, 2);
    const { bytes } = saves(theirs)[0];
    const file = scratchFile('gift.json', bytes);
    const mine = lobbyIn();
    playOut(mine.resume(openSave(file)), greedyPlayer, 4);
    expect(readFileSync(file).equals(bytes)).toBe(true);
    expect(mine.resume(openSave(file)).moves).toBe(4);

    playOut(mine.resume(openSave(file)), greedyPlayer);
    playOut(mine.resume(openSave(file)), greedyPlayer, 3);
    const again = mine.resume(openSave(file));
    expect([again.moves, again.save.practice]).toEqual([3, true]);
  });

  test('a finished game that is put back from a backup can be resumed', () => {
    const lobby = lobbyIn();
    const match = playOut(startQuest(lobby), greedyPlayer, 2);
    const [{ file, bytes }] = saves(lobby);
    playOut(match, greedyPlayer);
    playOut(startQuest(lobby, 'later'), greedyPlayer);
    writeFileSync(file, bytes);
    expect(resumeLatest(lobby).moves).toBe(2);
  });

  test('a damaged save is reported by name, left on disk, and blocks nothing', () => {
    const lobby = lobbyIn();
    playOut(startQuest(lobby), greedyPlayer, 1);
    const damaged = join(lobby.folder.path, 'broken.json');
    writeFileSync(damaged, '{"format": 1');
    lobby.folder.noteSaved(damaged, false);
    expect(lobby.find('unfinished').save.seed).toBe('a');
    expect(lobby.notices.all).toEqual([expect.stringContaining('broken.json')]);
    expect(readFileSync(damaged, 'utf8')).toBe('{"format": 1');
  });

  test('an unwritable folder gives one warning, play goes on, and all is saved once it can be', () => {
    const home = scratch();
    writeFileSync(join(home, 'games'), '');
    const lobby = lobbyIn(home);
    const match = playOut(startQuest(lobby), greedyPlayer, 3);
    expect([match.isSaved, lobby.notices.all]).toEqual([false, [expect.stringContaining('Cannot save')]]);
    rmSync(join(home, 'games'));
    mkdirSync(join(home, 'games'));
    expect(playOut(match, greedyPlayer, 4).isSaved).toBe(true);
    expect(saves(lobby)[0].save.turns).toHaveLength(4);
  });
});

describe('records', () => {
  test('count wins, scores and dice, newest first', async () => {
    const lobby = lobbyIn();
    playOut(startQuest(lobby), greedyPlayer);
    const trail = playOut(lobby.start({ game: 'trail', options: OPTIONS.trail, seed: 't' }), wildPlayer);
    const records = await lobby.records();
    expect(records.games.map((game) => game.game)).toEqual(['trail', 'quest']);
    expect(records.totals[0]).toEqual({
      game: 'quest',
      finished: 1,
      won: 1,
      winRate: 1,
      fewestMovesToWin: 9,
    });
    expect(records.bestScores[0].score).toBe(Math.max(...trail.state.score));
    expect([sum(records.dice.rolled), records.dice.expected]).toEqual([trail.moves, trail.moves / 6]);
  });

  test('taking over leaves the original and the records untouched', async () => {
    const lobby = lobbyIn();
    const original = playOut(startQuest(lobby), greedyPlayer);
    const [before, [{ file, bytes }]] = [await lobby.records(), saves(lobby)];
    const practice = playOut(lobby.takeOver(original.save, 3), greedyPlayer);
    expect(practice.save.turns.slice(0, 3)).toEqual(original.save.turns.slice(0, 3));
    expect(practice.save.seed).not.toBe(original.save.seed);
    expect(await lobby.records()).toEqual({
      ...before,
      practice: [expect.objectContaining({ finished: true })],
    });
    expect(readFileSync(file).equals(bytes)).toBe(true);
  });

  test("the daily's first attempt is resumed until it ends, and later ones are practice", async () => {
    const lobby = lobbyIn();
    playOut(await lobby.daily('2027-03-10'), greedyPlayer, 1);
    const first = await lobby.daily('2027-03-10');
    expect([first.moves, first.save.practice]).toEqual([1, false]);
    playOut(first, greedyPlayer);
    const second = await lobby.daily('2027-03-10');
    expect([second.moves, second.save.practice, second.save.setup]).toEqual([0, true, first.save.setup]);
    expect((await lobby.records()).dailyStreak.best).toBe(1);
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

test("the lesson's first fight wounds the ninja and is won", () => {
  const match = matchOf('quest', firstSteps.seed, firstSteps.setup);
  match.play(send(1, 1), 0);
  expect(match.state.sections[1].playerOwns).toBe(true);
  expect(match.state.team[0].ability).toBeLessThan(match.state.originalTeam[0].ability);
});
