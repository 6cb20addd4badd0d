import { afterEach, describe, expect, test } from '@jest/globals';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { reviewTurns } from '#engine/games/battle/sensei/review.js';
import { readChallenge } from '#engine/games/tactics/contest/content/challenge.js';
import { entryOf } from '#engine/games/tactics/contest/entries.js';
import { rankEntries } from '#engine/games/tactics/contest/standings.js';
import { startTactics } from '#engine/games/tactics/stronghold.js';
import { tactics } from '#engine/games/tactics/tactics.js';
import { range } from '#engine/util/lists.js';
import { comparisonLines } from '#narration/games/tactics/contest/moves.js';
import { placeLines } from '#narration/games/tactics/contest/places.js';
import { tallyLine } from '#narration/room.js';
import { acceptChallenge, challengeLine } from '#play/contests.js';
import { NO_HINTS } from '#play/matches/controls.js';
import { resumeLatest } from '#play/room/reopening.js';
import { SoloContest } from '#play/room/soloContest.js';
import { parseSave, serializeSave } from '#saves/format.js';
import { castle, dealerFor, inProcessRunner, launcherIn, matchOf, savesIn, send } from '../support/games.js';
import { playOut, senseiPlayer } from '../support/players.js';
import { scratch } from '../support/program.js';
import { begin, byLines, closeRooms, enter, roomOf, until } from '../support/room.js';

afterEach(closeRooms);

// Only Kaede can take 1 2, so sending her to 1 1 gives everything up.
const TRAP = castle('1@1/1 1@9/20', '20/20,1/2', { belt: 'white' });
const CONTEST = { game: 'tactics', given: TRAP, isContest: true };
const playRight = (visitor) => [send(1, 1), send(2, 0)].forEach((move, moves) => visitor.play(move, moves));

test('accuracy comes first, then the sections held, and a board with no move comes last', () => {
  const entries = [
    { accuracy: 0, held: 8, moves: 0, isWon: false },
    { accuracy: 87.5, held: 9, moves: 3, isWon: true },
    { accuracy: 100, held: 7, moves: 3, isWon: false },
    { accuracy: 100, held: 9, moves: 3, isWon: true },
    { accuracy: 100, held: 9, moves: 3, isWon: true },
    { accuracy: 0, held: 3, moves: 3, isWon: false },
  ].map((entry, index) => ({ name: `P${index}`, ...entry }));
  expect(placeLines(rankEntries(entries))).toEqual([
    'Place 1: P3, gave up 0.0, won',
    'Place 1: P4, gave up 0.0, won',
    'Place 3: P2, gave up 0.0, lost',
    'Place 4: P1, gave up 12.5, won',
    'Place 5: P5, gave up 100.0, lost',
    'Place 6: P0, gave up 100.0, lost',
  ]);
});

describe('accuracy', () => {
  const reviewOf = (seed: number, player) =>
    tactics.review(
      playOut(matchOf('tactics', String(seed), tactics.deal({ belt: 'green' }, dealerFor('a'))), player).save,
    );

  test('is the product of the shares kept, leaving out positions that were lost already', () => {
    const values = [
      [0.8, 0.96],
      [0.45, 0.9],
      [0, 0],
      [0, 0],
    ];
    const advise = () => {
      const [chosen, best] = values.shift();
      return {
        chance: best,
        choices: [
          { move: send(2, 0), chance: best },
          { move: send(1, 0), chance: chosen },
        ],
      };
    };
    const first = { ...startTactics(TRAP), day: 1, rules: [] };
    const turns = [1, 2, 3].map((number) => ({ number, move: send(1, 0), events: [] }));
    expect(reviewTurns(advise, first, turns).accuracy).toBeCloseTo(0.41667, 5);
  });

  test('is 1 for best play however the dice fall, and 0 for giving up', () => {
    const best = range(30).map((seed) => reviewOf(seed, senseiPlayer));
    expect(new Set(best.map(({ accuracy }) => accuracy))).toEqual(new Set([1]));
    expect(new Set(best.map(({ result }) => result))).toEqual(new Set([0, 1]));
    expect(reviewOf(1, () => ({ type: 'endDay' })).accuracy).toBe(0);
  });
});

describe('when time is called', () => {
  // The guard at 1 2 leaves that fight in doubt, so no win here is plain until it has been fought.
  const RISKY = castle('1@1/1 2@9/20', '20/20,1/2', { belt: 'white' });

  async function calledOn(given, moves, names = ['Mei', 'Taro']) {
    const { room, people } = roomOf(names);
    const contest = await begin(room, { ...CONTEST, given });
    moves.forEach((move, played) => people[0].play(move, played));
    await contest.callTime('Time.');
    await until(room, () => contest.isOver);
    return { ...contest.podium.result, winners: contest.winners, matches: contest.matches };
  }

  test('a plain win is played out, but not for someone who never moved', async () => {
    const { standings, winners } = await calledOn(TRAP, [send(1, 1)]);
    expect(placeLines(standings)).toEqual([
      'Place 1: Mei, gave up 0.0, won',
      'Place 2: Taro, gave up 100.0, lost',
    ]);
    // Taro is nobody's opponent.
    expect(winners).toEqual([]);
  });

  test('any other board keeps the share that it claimed, in its review and its code too, and no move is blamed', async () => {
    const { standings, matches } = await calledOn(RISKY, [send(2, 0)]);
    expect(standings[0]).toMatchObject({ name: 'Mei', accuracy: 50, isOutOfTime: true });
    expect(comparisonLines(standings)).toContain('Mei (out of time): Ren 1 1.');
    const { save } = parseSave(serializeSave(matches[0].save));
    const { accuracy, start, skill, moves } = tactics.review(save);
    expect(moves).toHaveLength(1);
    expect(accuracy).toBeCloseTo((0.5 * (start + skill)) / start, 10);
    expect(entryOf({}, readChallenge(challengeLine(save)).history).accuracy).toBe(50);
  });

  test('nobody gains a win with an accuracy of 0, or with no opponent', async () => {
    expect((await calledOn(TRAP, [{ type: 'endDay' }])).winners).toEqual([]);
    expect((await calledOn(TRAP, [send(1, 1)], ['Mei'])).winners).toEqual([]);
  });
});

describe('a contest at a table', () => {
  test('says of nobody that they are still playing once time is called', async () => {
    let weigh;
    const weighed = new Promise((resolve) => (weigh = resolve));
    const runner = {
      async run(name, input) {
        if (name === 'scoreBoard') await weighed;
        return inProcessRunner.run(name, input);
      },
    };
    const { room, people } = roomOf(['Mei', 'Taro'], {}, launcherIn(scratch(), runner));
    const contest = await begin(room, { ...CONTEST, given: TRAP });
    const taro = byLines(people[1]);
    await taro.hears(/Which ninja/);
    contest.callTime('Time.');
    await taro.hears(/Time has run out, so the day ends/);
    await nextTurn();
    weigh();
    expect(await taro.hears(/Place 1/)).not.toContain('still playing');
  });

  test('gives each a board, allows no hint, and ends when the host calls time', async () => {
    const {
      room,
      people: [mei, taro, yui],
    } = roomOf(['Mei', 'Taro', 'Yui']);
    const contest = await begin(room, { ...CONTEST, given: { ...TRAP, bots: ['black'] } });
    playRight(mei);
    taro.play(send(1, 0), 0);
    expect(taro.takeHint()).toEqual({ refused: NO_HINTS });
    expect(yui.match.moves).toBe(0);
    expect(contest.isOver).toBe(false);
    expect(() => taro.watch(yui.person)).toThrow('Finish your own');
    mei.watch(taro.person);
    expect(mei.match).toBe(taro.match);

    contest.callTime('Time.');
    await until(room, () => contest.isOver);
    expect(placeLines(contest.podium.result.standings)).toEqual([
      'Place 1: Mei, gave up 0.0, won',
      'Place 1: Tengu, gave up 0.0, won',
      'Place 3: Taro, gave up 100.0, lost',
      'Place 4: Yui, gave up 100.0, lost',
    ]);
    expect(tallyLine(room)).toBe('Tally: Mei 1, Taro 0, Yui 0.');
    expect(comparisonLines(contest.podium.result.standings)).toContain('The plans parted at move 1.');
  });

  test('is reopened with every board as it was, and counts in no win rate', async () => {
    const home = scratch();
    const {
      room,
      people: [mei, taro],
    } = roomOf(['Mei', 'Taro', 'Yui'], {}, launcherIn(home));
    await begin(room, CONTEST);
    playRight(mei);
    taro.play(send(2, 0), 0);

    const launcher = launcherIn(home);
    const { room: reopened } = roomOf(['Mei'], await resumeLatest(launcher), launcher);
    expect(reopened.round.matches.map(({ moves, save }) => [save.contest.name, moves])).toEqual([
      ['Mei', 2],
      ['Taro', 1],
      ['Yui', 0],
    ]);
    expect(enter(reopened, 'Taro').play(send(1, 1), 1)).toBeUndefined();
    expect((await launcher.records()).games).toEqual([]);
  });
});

describe('a challenge', () => {
  const sent = () =>
    challengeLine(
      playOut(matchOf('tactics', 'a', TRAP), (match) => (match.moves === 0 ? send(1, 0) : { type: 'endDay' }))
        .save,
      'Ren',
    );

  async function placesOf(launcher, match) {
    const solo = new SoloContest(launcher, match);
    solo.contest.follow();
    await until(solo, () => solo.contest.isOver);
    return placeLines(solo.contest.podium.result.standings);
  }
  const PLACES = ['Place 1: You, gave up 0.0, won', 'Place 2: Ren, gave up 100.0, lost'];

  test("is ranked against the sender's moves", async () => {
    const launcher = launcherIn();
    expect(await placesOf(launcher, playOut(await acceptChallenge(launcher, sent()), senseiPlayer))).toEqual(
      PLACES,
    );
  });

  test('for a castle that has been finished opens the results at once, with the first go, and saves nothing', async () => {
    const launcher = launcherIn();
    for (const player of [senseiPlayer, () => ({ type: 'endDay' })])
      playOut(await launcher.start({ game: 'tactics', options: TRAP, seed: 'a' }), player);
    const before = savesIn(launcher).map(({ bytes }) => String(bytes));
    expect(await placesOf(launcher, await acceptChallenge(launcher, sent()))).toEqual(PLACES);
    expect(savesIn(launcher).map(({ bytes }) => String(bytes))).toEqual(before);
  });

  test('for a castle that was begun elsewhere is marked as a second go', async () => {
    const launcher = launcherIn();
    playOut(await launcher.start({ game: 'tactics', options: TRAP, seed: 'a' }), senseiPlayer, 1);
    const { save } = playOut(await acceptChallenge(launcher, sent()), senseiPlayer);
    expect(readChallenge(challengeLine(save)).sender.isSecondGo).toBe(true);
  });

  test('that was left unfinished is taken up again, and not begun afresh', async () => {
    const launcher = launcherIn();
    (await acceptChallenge(launcher, sent())).play(send(2, 0), 0);
    expect((await acceptChallenge(launcher, sent())).moves).toBe(1);
  });
});
