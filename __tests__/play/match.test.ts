import { afterEach, describe, expect, test } from '@jest/globals';
import { range } from '#engine/util/lists.js';
import { overallLines } from '#narration/games/tactics/contest/places.js';
import { tallyLine } from '#narration/room.js';
import { contestMetadata } from '#play/contests.js';
import { resumeLatest } from '#play/room/reopening.js';
import { SoloContest } from '#play/room/soloContest.js';
import { Visitor } from '#play/room/visitor.js';
import { TestClock } from '../support/clock.js';
import { castle, launcherIn, send } from '../support/games.js';
import { begin, byLines, closeRooms, enter, roomOf, until } from '../support/room.js';

afterEach(closeRooms);

// Only Kaede can take 1 2, so sending her to 1 1 gives everything up.
const TRAP = { ...castle('1@1/1 1@9/20', '20/20,1/2', { belt: 'white' }), isCastle: true };
const MATCH = { game: 'tactics', given: TRAP, isContest: true, castles: 2, seconds: 120 };
const playRight = (visitor) => [send(1, 1), send(2, 0)].forEach((move, moves) => visitor.play(move, moves));
const giveUp = (visitor) => visitor.play({ type: 'endDay' }, 0);

async function atFirstPodium() {
  const table = roomOf(['Mei', 'Taro']);
  const contest = await begin(table.room, MATCH);
  playRight(table.people[0]);
  giveUp(table.people[1]);
  await until(table.room, () => contest.podium);
  return { ...table, contest };
}

describe('a contest of several castles', () => {
  test('adds up the accuracy, and is one win', async () => {
    const { room, contest, people } = await atFirstPodium();
    expect(tallyLine(room)).toBe('Tally: Mei 0, Taro 0.');
    people.forEach((visitor) => visitor.beReady());
    people.forEach(playRight);
    await until(room, () => contest.isOver);
    expect(overallLines(contest.podium.result)).toEqual(['Overall 1: Mei, 200.0', 'Overall 2: Taro, 100.0']);
    expect(tallyLine(room)).toBe('Tally: Mei 1, Taro 0.');
  });

  test('keeps the podium up when only the host is ready, but not for ever', async () => {
    const { contest, clock, people } = await atFirstPodium();
    people[0].beReady();
    clock.advance(29_000);
    expect(contest.podium).toBeDefined();
    clock.advance(1000);
    expect(contest.podium).toBeUndefined();
    expect(contest.castle.clock.secondsLeft).toBe(120);
  });

  test('that is left at the podium goes on with the next castle, and its totals', async () => {
    const { room, launcher } = await atFirstPodium();
    room.close();
    const { round } = roomOf(['Mei'], await resumeLatest(launcher), launcher).room;
    expect(round.boards.map(({ save }) => save.contest)).toMatchObject(
      ['Mei', 'Taro'].map((name) => ({
        name,
        castle: 2,
        totals: [
          { name: 'Mei', total: 100 },
          { name: 'Taro', total: 0 },
        ],
      })),
    );
  });

  test('in plain mode prints each castle, goes on by itself, and ends with the totals', async () => {
    const { room, people } = roomOf(['Mei', 'Taro']);
    const [mei, taro] = people.map((visitor) => byLines(visitor));
    await begin(room, MATCH);
    for (const number of [1, 2]) {
      for (const lines of [mei, taro]) await lines.hears(new RegExp(`Castle ${number} of 2[^]*Which ninja`));
      people.forEach(playRight);
    }
    const heard = await mei.hears(/What next\? \(y/);
    expect(heard.match(/^(Place|Overall) .*/gm)).toEqual([
      ...range(2).flatMap(() => ['Place 1: Mei, gave up 0.0, won', 'Place 1: Taro, gave up 0.0, won']),
      'Overall 1: Mei, 200.0',
      'Overall 1: Taro, 200.0',
    ]);
  });

  test('seats forty', async () => {
    const { room } = roomOf(range(41).map((index) => `P${index}`));
    expect((await begin(room, MATCH)).boards).toHaveLength(40);
  });

  test('does not rank a player who was removed', async () => {
    const { room, people } = roomOf(['Mei', 'Taro', 'Yui']);
    const contest = await begin(room, MATCH);
    playRight(people[2]);
    people[0].remove(people[2].person);
    people.slice(0, 2).forEach(giveUp);
    await until(room, () => contest.podium);
    expect(contest.podium.result.overall.map(({ name }) => name)).toEqual(['Mei', 'Taro']);
  });
});

describe('the clock', () => {
  test('warns near its end, and then closes every board', async () => {
    const { room, clock, people } = roomOf(['Mei', 'Taro']);
    const contest = await begin(room, MATCH);
    people.forEach((visitor) => visitor.beReady());
    clock.advance(89_000);
    expect(contest.castle.isLate).toBe(false);
    clock.advance(1000);
    expect(room.chat.latest.text).toBe('Time left: 30 s.');
    clock.advance(30_000);
    await until(room, () => contest.podium);
    expect(contest.podium.result.standings.map(({ isOutOfTime }) => isOutOfTime)).toEqual([true, true]);
  });

  test('resumes with the time that was left, once the players are back and ready', async () => {
    const { room, clock, launcher, people } = roomOf(['Mei', 'Taro']);
    await begin(room, MATCH);
    people.forEach((visitor) => visitor.beReady());
    clock.advance(47_000);
    room.close();
    const again = roomOf(['Mei'], await resumeLatest(launcher), launcher);
    again.people[0].beReady();
    again.clock.advance(500_000);
    enter(again.room, 'Taro').beReady();
    again.clock.advance(3000);
    expect(again.room.round.castle.clock.secondsLeft).toBe(70);
  });
});

describe("another's board", () => {
  test('is seen only by those who have finished, and by a host who is not playing', async () => {
    const { room } = roomOf([]);
    const host = new Visitor(room, 'watch', { isHost: true });
    const [ann, mia] = ['Ann', 'Mia'].map((name) => enter(room, name));
    await begin(room, MATCH);
    for (const other of [new Visitor(room, 'watch', {}), enter(room, 'Second window'), mia]) {
      expect(() => other.watch(ann.person)).toThrow(/finish/i);
      expect(other.match).not.toBe(ann.match);
    }
    playRight(mia);
    for (const other of [mia, host]) {
      other.watch(ann.person);
      expect(other.match).toBe(ann.match);
    }
  });
});

describe('at one keyboard', () => {
  async function soloMatch() {
    const launcher = launcherIn();
    const clock = new TestClock();
    const marks = contestMetadata({ name: 'You', bots: ['black'], castles: 2, seconds: 120 });
    const match = await launcher.start({ game: 'tactics', options: TRAP, seed: 'a' }, marks);
    const solo = new SoloContest(launcher, match, clock);
    solo.contest.follow();
    solo.contest.noteReady(solo.player);
    await until(solo, () => solo.contest.castle.progress.length === 2);
    return { launcher, clock, match, solo };
  }

  test('rivals are seen to move as time passes', async () => {
    const { solo, clock } = await soloMatch();
    const seen = range(3).map(() => {
      const { moves } = solo.contest.castle.progress[1];
      clock.advance(9000);
      return moves;
    });
    expect(seen).toEqual([0, 1, 2]);
  });

  test('the clock stands still while the program is suspended, or the board is out of sight', async () => {
    const { solo, clock } = await soloMatch();
    clock.sleep(600_000);
    clock.advance(0);
    expect(solo.contest.castle.clock.secondsLeft).toBe(119);
    const resume = solo.contest.pause();
    clock.advance(600_000);
    resume();
    clock.advance(2000);
    expect(solo.contest.castle.clock.secondsLeft).toBe(117);
  });

  test('a resumed match still counts as saved while its next castle is dealt', async () => {
    const { launcher, clock, solo: left } = await soloMatch();
    left.contest.stop();
    const match = launcher.resume(await launcher.find('unfinished'));
    const solo = new SoloContest(launcher, match, clock);
    await until(solo, () => solo.contest.castle.progress.length === 2);
    expect(launcher.isAllSaved).toBe(true);
  });

  test('a match that is left resumes with its time, or at its next castle', async () => {
    const first = await soloMatch();
    first.clock.advance(7000);
    first.solo.contest.stop();
    expect((await first.launcher.find('unfinished')).save.contest.secondsLeft).toBe(113);

    const { launcher, match, solo } = await soloMatch();
    match.play({ type: 'endDay' }, 0);
    await until(solo, () => solo.contest.podium);
    expect((await launcher.find('unfinished')).save.contest).toMatchObject({
      castle: 2,
      totals: [{ total: 100 }, { total: 0 }],
    });
  });
});
