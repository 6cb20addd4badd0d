// Silence is not consent, people are credited with what they played, and a clock runs only where it can be seen.
import { afterEach, describe, expect, test } from '@jest/globals';
import { championLines, helpLines, tallyLine, tallyLines } from '#narration/room.js';
import { castleLines } from '#plain/room/contestLines.js';
import { resumeLatest } from '#play/room/reopening.js';
import { REMOVED } from '#play/room/room.js';
import { Visitor } from '#play/room/visitor.js';
import { castle, LINES, send } from '../support/games.js';
import { greedyPlayer, playOut } from '../support/players.js';
import { begin, byLines, closeRooms, enter, roomOf, until } from '../support/room.js';

afterEach(closeRooms);

const END = { type: 'endDay' };
const ONE_DAY = { game: 'tactics', given: castle('1@1/1 1@1/1', '9/9,9/9') };
// Only Kaede can take either section, so she needs both days.
const BOTH_DAYS = { game: 'tactics', given: castle('1@9/20 0 1@9/20', '20/20', { days: 2, belt: 'white' }) };
const SMALL = { ...castle('1@1/1 1@9/20', '20/20,1/2', { belt: 'white' }), isCastle: true };
const MATCH = { game: 'tactics', given: SMALL, isContest: true, castles: 2, seconds: 60 };
const playRight = (visitor) => [send(1, 1), send(2, 0)].forEach((move, moves) => visitor.play(move, moves));

describe.each([
  ['on the spot', ONE_DAY],
  ['for certain, though later', BOTH_DAYS],
])('a proposal that loses %s', (_how, plan) => {
  async function proposed() {
    const table = roomOf(['Mei', 'Taro', 'Yui']);
    const round = await begin(table.room, plan);
    table.people[0].play(END, 0);
    await until(table.room, () => round.proposal.isFatal);
    return { ...table, round };
  }

  test('lapses if anyone is silent, or drops out', async () => {
    for (const ignore of [() => {}, (yui) => yui.leave()]) {
      const { room, round, clock, people } = await proposed();
      ignore(people[2]);
      people[1].vote(true);
      clock.advance(60_000);
      expect([round.match.moves, round.proposal]).toEqual([0, undefined]);
      expect(room.chat.latest.text).toBe('Not everyone said yes, so play goes on.');
    }
  });

  test('goes ahead once all have said yes', async () => {
    const { round, people } = await proposed();
    people.slice(1).forEach((visitor) => visitor.vote(true));
    expect(round.match.save.turns).toMatchObject([{ move: END, by: 'Mei' }]);
  });
});

describe('a game that the computer played', () => {
  async function botsRace() {
    const table = roomOf(['Dee', 'Taro']);
    const { match, seats } = await begin(table.room, { game: 'race', given: LINES });
    seats.forEach((person) => table.room.giveToBot(person));
    await until(table.room, () => match.outcome);
    return { ...table, match };
  }

  test('adds no win, and says why', async () => {
    const { room } = await botsRace();
    expect(tallyLine(room)).toBe('Tally: Dee 0, Taro 0.');
    expect(helpLines(room).join('\n')).toMatch(
      /^The computer played for (Dee|Taro), so that adds no win\.$/m,
    );
  });

  test("gives no accuracy, and counts in none of the host's records", async () => {
    const { match, launcher } = await botsRace();
    expect(match.game.review(match.save).players.map(({ accuracy }) => accuracy)).toEqual([null, null]);
    expect(await launcher.records()).toMatchObject({
      games: [],
      bestScores: [],
      practice: [{ notPlayed: true, winners: [] }],
    });
  });
});

test("the host's accuracy leaves out the slips of the guests", async () => {
  const { room, people, launcher } = roomOf(['Mei', 'Taro']);
  const { match } = await begin(room, {
    game: 'tactics',
    given: castle('1@1/1 1@9/20', '1/2,20/20', { belt: 'white' }),
  });
  people[1].play(send(2, 0), 0);
  for (const ninja of [1, 3, 4, 5, 6]) people[(ninja + 1) % 2].play(send(ninja, 1), match.moves);
  expect([match.outcome, match.game.review(match.save).accuracy]).toEqual(['lost', 0]);
  expect((await launcher.recordsInFull()).accuracy).toEqual([1]);
});

describe('a contest', () => {
  test('has no winner whose only opponents never moved', async () => {
    const { room, people } = roomOf(['Mei', 'Taro']);
    const contest = await begin(room, { ...MATCH, castles: 1 });
    playRight(people[0]);
    people[0].callTime();
    await until(room, () => contest.isOver);
    expect(tallyLine(room)).toBe('Tally: Mei 0, Taro 0.');
    expect(castleLines(contest.podium.result)).toEqual(
      expect.arrayContaining([
        'Place 2: Taro, gave up 100.0, lost',
        'Did not play: Taro.',
        'Nobody wins: only Mei made a move.',
      ]),
    );
  });

  test('starts its first clock when all are ready, or after the wait', async () => {
    for (const [readied, left] of [
      [2, 20],
      [1, 50],
    ]) {
      const { room, clock, people } = roomOf(['Mei', 'Taro']);
      const { castle } = await begin(room, MATCH);
      expect(castle.isPaused).toBe(true);
      people.slice(0, readied).forEach((visitor) => visitor.beReady());
      clock.advance(40_000);
      expect(castle.clock.secondsLeft).toBe(left);
    }
  });

  test('in plain mode waits for someone whose time ran out, and drops their late move', async () => {
    const { room, clock, people } = roomOf(['Mei', 'Taro']);
    const [mei, taro] = people.map((visitor) => byLines(visitor));
    const contest = await begin(room, MATCH);
    await taro.hears(/The clock starts when all are ready[^]*Which ninja/);
    playRight(people[0]);
    taro.type('');
    await taro.hears(/The clock has started/);
    clock.advance(60_000);
    expect(await taro.hears(/Press Enter when you are ready/)).not.toMatch(/You end the day|The clock ends/);
    taro.type('1 1 2');
    await taro.hears(/Time was up, so that is not played/);
    expect(await mei.hears(/The next castle starts/)).not.toContain('Castle 2 of 2');
    taro.type('');
    await taro.hears(/Castle 2 of 2/);
    expect(contest.boards.map(({ moves }) => moves)).toEqual([0, 0]);
  });
});

describe('removing a guest', () => {
  function afterRemoval() {
    const table = roomOf(['Mei']);
    const { room } = table;
    const [ann, ren] = ['Ann', 'Ren'].map((name) => enter(room, name, { key: name }));
    const old = ['join', 'watch'].map((line) => room.door.codeOf(line));
    const watcher = new Visitor(room, 'watch', {});
    table.people[0].remove(ann.person);
    return { ...table, ren, old, watcher };
  }

  test('changes both lines, tells everyone, and bars their key on every line', () => {
    const { room, old, ren } = afterRemoval();
    expect(old.map((code) => room.door.passFor(code, 'a stranger'))).toEqual([undefined, undefined]);
    expect(room.chat.latest.text).toContain('lines have changed');
    for (const pass of ['join', 'watch', ren.person]) {
      expect(room.door.wantsKeyWith(room.door.codeOf(pass))).toBe(true);
      expect(new Visitor(room, pass, { key: 'Ann' }).farewell).toBe(REMOVED);
    }
  });

  test('still lets a known key in by the old line', () => {
    const { room, old, ren } = afterRemoval();
    const { person } = ren;
    ren.leave();
    expect(new Visitor(room, room.door.passFor(old[0], 'Ren'), { key: 'Ren' }).person).toBe(person);
  });

  test('leaves it to the host to send the watchers away', () => {
    const { room, people, watcher, ren } = afterRemoval();
    const code = room.door.codeOf('watch');
    people[0].sendWatchersAway();
    expect([watcher.farewell, ren.farewell]).toEqual(['The host has sent the watchers away.', undefined]);
    expect(room.door.passFor(code)).toBeUndefined();
  });
});

test('an old tally says since when it counts, and the host can clear it for good', async () => {
  const { room, launcher, people } = roomOf(['Mei', 'Taro']);
  room.file.tallySince = '2026-03-01T12:00:00.000Z';
  playOut((await begin(room, { game: 'race', given: LINES })).match, greedyPlayer);
  expect(championLines(room)[0]).toMatch(/champion since 2026-03-0\d, with 1 win/);
  expect(() => people[1].clearTally()).toThrow('Only the host');
  people[0].clearTally();
  room.close();
  const reopened = roomOf(['Mei'], await resumeLatest(launcher), launcher).room;
  expect(tallyLines(reopened)).toEqual([
    'Tally: Mei 0, Taro 0.',
    expect.stringMatching(/since \d\d:\d\d\.$/),
  ]);
});
