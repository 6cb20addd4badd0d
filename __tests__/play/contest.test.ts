import { setImmediate as nextTurn } from 'node:timers/promises';
import { afterEach, describe, expect, test } from '@jest/globals';
import { rankEntries } from '../../src/engine/contest.js';
import { placeLines } from '../../src/narration/contest.js';
import { comparisonLines } from '../../src/narration/games/list.js';
import { tallyLine } from '../../src/narration/party.js';
import { NO_HINTS } from '../../src/play/matches/chair.js';
import { acceptChallenge, challengeLine, standingsOf } from '../../src/play/matches/contests.js';
import { latestOpening } from '../../src/play/party/hosting.js';
import { readChallenge } from '../../src/saves/games/list.js';
import { castle, inProcessRunner, lobbyIn, matchOf, send } from '../support/games.js';
import { playOut, senseiPlayer } from '../support/players.js';
import { scratch } from '../support/program.js';
import { begin, byLines, closeRooms, enter, roomOf, until } from '../support/room.js';

afterEach(closeRooms);

// Only Kaede can take 1 2, so sending her to 1 1 gives everything up.
const TRAP = castle('1@1/1 1@9/20', '20/20,1/2', { belt: 'white' });
const CONTEST = { game: 'tactics', given: TRAP, isContest: true };
const playRight = (visitor) => [send(1, 1), send(2, 0)].forEach((move, moves) => visitor.play(move, moves));

test('the least given up comes first, then the win, and equal scores share a place', () => {
  const entries = [
    [12.5, true],
    [0, false],
    [0, true],
    [0, true],
  ].map(([gaveUp, isWon], index) => ({ name: `P${index}`, gaveUp, isWon }));
  expect(placeLines(rankEntries(entries))).toEqual([
    'Place 1: P2, gave up 0.0, won',
    'Place 1: P3, gave up 0.0, won',
    'Place 3: P1, gave up 0.0, lost',
    'Place 4: P0, gave up 12.5, won',
  ]);
});

describe('a contest at a table', () => {
  test('says of nobody that they are still playing once time is called', async () => {
    let weigh;
    const weighed = new Promise((resolve) => (weigh = resolve));
    const runner = {
      async run(name, input) {
        if (name === 'weighBoard') await weighed;
        return inProcessRunner.run(name, input);
      },
    };
    const { room, people } = roomOf(['Mei', 'Taro'], {}, lobbyIn(scratch(), runner));
    const contest = await begin(room, { ...CONTEST, given: TRAP });
    const taro = byLines(people[1]);
    await taro.hears(/Which ninja/);
    contest.callTime();
    await taro.hears(/You end the day/);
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
    expect([taro.takeHint(), yui.match.moves, contest.isOver]).toEqual([{ refused: NO_HINTS }, 0, false]);
    expect(() => taro.watch(yui.person)).toThrow('Finish your own');
    mei.watch(taro.person);
    expect(mei.match).toBe(taro.match);

    contest.callTime();
    await until(room, () => contest.isOver);
    expect(placeLines(contest.standings)).toEqual([
      'Place 1: Mei, gave up 0.0, won',
      'Place 1: Tengu, gave up 0.0, won',
      'Place 3: Taro, gave up 100.0, lost',
      'Place 3: Yui, gave up 100.0, lost',
    ]);
    expect(tallyLine(room)).toBe('Tally: Mei 1, Taro 0, Yui 0.');
    expect(comparisonLines(contest.standings)).toContain('The plans parted at move 1.');
  });

  test('is reopened with every board as it was, and counts in no win rate', async () => {
    const home = scratch();
    const {
      room,
      people: [mei, taro],
    } = roomOf(['Mei', 'Taro', 'Yui'], {}, lobbyIn(home));
    await begin(room, CONTEST);
    playRight(mei);
    taro.play(send(2, 0), 0);

    const lobby = lobbyIn(home);
    const { room: reopened } = roomOf(['Mei'], await latestOpening(lobby), lobby);
    expect(reopened.round.matches.map(({ moves, save }) => [save.contest.name, moves])).toEqual([
      ['Mei', 2],
      ['Taro', 1],
      ['Yui', 0],
    ]);
    expect([enter(reopened, 'Taro').play(send(1, 1), 1), (await lobby.records()).games]).toEqual([
      undefined,
      [],
    ]);
  });
});

describe('a challenge', () => {
  const sent = () =>
    challengeLine(
      playOut(matchOf('tactics', 'a', TRAP), (match) => (match.moves === 0 ? send(1, 0) : { type: 'endDay' }))
        .save,
      'Ren',
    );

  test("is ranked against the sender's moves, and a second go is marked", async () => {
    const lobby = lobbyIn();
    const first = playOut(await acceptChallenge(lobby, sent()), senseiPlayer);
    expect(placeLines(await standingsOf(first.save, inProcessRunner))).toEqual([
      'Place 1: You, gave up 0.0, won',
      'Place 2: Ren, gave up 100.0, lost',
    ]);
    const second = playOut(await acceptChallenge(lobby, sent()), senseiPlayer);
    expect([first, second].map(({ save }) => readChallenge(challengeLine(save)).sender.isSecondGo)).toEqual([
      false,
      true,
    ]);
  });

  test('that was left unfinished is taken up again, and not begun afresh', async () => {
    const lobby = lobbyIn();
    (await acceptChallenge(lobby, sent())).play(send(2, 0), 0);
    expect((await acceptChallenge(lobby, sent())).moves).toBe(1);
  });
});
