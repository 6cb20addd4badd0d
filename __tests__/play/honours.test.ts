import { afterEach, describe, expect, jest, test } from '@jest/globals';
import { readChallenge } from '#engine/games/tactics/contest/content/challenge.js';
import { recordTags } from '#narration/records.js';
import { acceptChallenge, challengeLine } from '#play/contests.js';
import { newSave } from '#play/matches/newGame.js';
import { castle, fixtureSave, launcherIn, savesIn, send } from '../support/games.js';
import { greedyPlayer, playOut, senseiPlayer } from '../support/players.js';
import { run, scratch } from '../support/program.js';
import { begin, closeRooms, enter, roomOf } from '../support/room.js';

afterEach(closeRooms);

const SURE = castle('1@1/1 1@9/20', '20/20,1/2', { belt: 'black' });
const beltsAlone = async (launcher) =>
  (await launcher.records()).totals.find(({ game }) => game === 'tactics').beltsWonAlone;

/** A game of the one deal, begun and played at this minute. */
function playAt(launcher, minute: number, play) {
  jest.useFakeTimers({ now: minute * 60_000 });
  play(launcher.openMatch(newSave('tactics', `seed ${minute}`, SURE)));
  jest.useRealTimers();
}
const win = (match) => playOut(match, senseiPlayer);

describe('an honour won alone', () => {
  test('stands when the deal is played again later', async () => {
    const launcher = launcherIn();
    playAt(launcher, 1, win);
    playAt(launcher, 2, (match) => match.noteHint());
    expect(await beltsAlone(launcher)).toEqual(['black']);
  });

  test.each([
    ['a hint and no move', (match) => match.noteHint()],
    ['a loss', (match) => match.play({ type: 'endDay' }, 0)],
  ])('needs a first meeting, so not after %s, even one that was deleted', async (_name, first) => {
    const launcher = launcherIn();
    playAt(launcher, 1, first);
    const [{ file }] = savesIn(launcher);
    playAt(launcher, 2, win);
    expect(await beltsAlone(launcher)).toEqual([]);
    launcher.storage.remove(file);
    expect(await beltsAlone(launcher)).toEqual([]);
  });

  test('does so for a clan too, whose record has its dan and lanterns', async () => {
    const save = fixtureSave('campaign-lanterns', 3);
    const setup = { ...save.setup, belt: 'black', dan: 1, lanterns: 9 };
    const clansAfter = async (...hints: number[]) => {
      const launcher = launcherIn();
      for (const [minute, taken] of hints.entries()) {
        const startedAt = new Date(minute * 60_000).toISOString();
        playOut(
          launcher.openMatch({ ...newSave('campaign', save.seed, setup), startedAt, hints: taken }),
          senseiPlayer,
          taken || Infinity,
        );
      }
      return launcher.records();
    };
    const {
      clans,
      games: [game],
    } = await clansAfter(0);
    expect(clans).toMatchObject([{ dan: 1, score: game.lanterns }]);
    expect(recordTags(game)).toEqual(['dan 1', expect.stringMatching(/^\d+ lanterns? left$/)]);
    expect((await clansAfter(1, 0)).clans).toEqual([]);
  });
});

describe("a friend's code for a daily", () => {
  const DATE = '2026-03-01';
  const codeOf = async () => challengeLine(playOut(await launcherIn().daily(DATE), greedyPlayer).save);

  test('warns first, and costs nothing before a move', async () => {
    const launcher = launcherIn();
    await acceptChallenge(launcher, await codeOf());
    expect(launcher.notices.all).toEqual([expect.stringContaining(`is the daily of ${DATE}`)]);
    expect((await launcher.daily(DATE)).save).toMatchObject({ practice: false, turns: [] });
  });

  test('counts as the attempt', async () => {
    const launcher = launcherIn();
    playOut(await acceptChallenge(launcher, await codeOf()), greedyPlayer);
    expect((await launcher.records()).games).toMatchObject([{ daily: DATE, finished: true }]);
    expect((await launcher.daily(DATE)).save.practice).toBe(true);
  });

  test('is not the only way to meet it first', async () => {
    const launcher = launcherIn();
    playOut(
      launcher.openMatch(newSave('tactics', 'other', (await launcher.dealDaily(DATE)).setup)),
      greedyPlayer,
      1,
    );
    expect((await launcher.daily(DATE)).save.practice).toBe(true);
  });
});

describe("guests' games", () => {
  test('are never opened by a command with no file', async () => {
    const home = scratch();
    const {
      room,
      people: [mei, taro, yui],
    } = roomOf(['Mei', 'Taro', 'Yui'], {}, launcherIn(home));
    await begin(room, { game: 'tactics', given: SURE, isContest: true });
    mei.play(send(1, 1), 0);
    taro.play(send(1, 1), 0);
    yui.play({ type: 'endDay' }, 0);
    const launcher = launcherIn(home);
    expect((await launcher.find('unfinished')).save.contest.name).toBe('Mei');
    expect(run(['share'], '', home).stderr).toContain('no finished battle');
    expect(run(['review'], '', home).stderr).toContain('no finished game');
    mei.play(send(2, 0), 1);
    // The contest is not over, and it is her own board that leads back to it.
    expect((await launcher.storage.latestUnfinished()).save.contest.name).toBe('Mei');
    expect(readChallenge(run(['share'], '', home).stdout).sender.name).toBe('Mei');
  });

  test("stay out of a watching host's totals and belts", async () => {
    const { room, launcher } = roomOf([]);
    enter(room, 'Taro');
    const { match } = await begin(room, { game: 'tactics', given: SURE });
    expect(win(match).outcome).toBe('won');
    const { totals, practice, met } = await launcher.records();
    expect(totals.find(({ game }) => game === 'tactics')).toMatchObject({ finished: 0, beltsWon: [] });
    expect(met).toEqual([]);
    expect(practice).toMatchObject([{ guestsOnly: true }]);
  });
});
