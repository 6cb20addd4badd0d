// A contest of several castles can be left at any instant.
import { afterEach, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { range } from '#engine/util/lists.js';
import { tallyLine } from '#narration/room.js';
import { contestMetadata } from '#play/contests.js';
import { resumeLatest } from '#play/room/reopening.js';
import { SoloContest } from '#play/room/soloContest.js';
import { hasCastleToCome } from '#saves/format.js';
import { TestClock } from '../support/clock.js';
import { castle, launcherIn, LINES, rememberingRunner, savesIn } from '../support/games.js';
import { greedyPlayer, playOut } from '../support/players.js';
import { FIXTURES, run, scratch } from '../support/program.js';
import { begin, closeRooms, roomOf, until } from '../support/room.js';

afterEach(closeRooms);

const SMALL = { ...castle('1@1/1 2@9/20', '20/20,12/18', { belt: 'white' }), isCastle: true };

function copyOf(folder) {
  const home = scratch();
  cpSync(folder, home, { recursive: true, preserveTimestamps: true });
  return home;
}

/** A launcher that copies its home after each write, which is what a kill at that moment would leave. */
function copyingLauncher() {
  const home = scratch();
  const launcher = launcherIn(home, rememberingRunner);
  const copies = [];
  const copying =
    (write) =>
    (...given) => {
      const result = write(...given);
      copies.push(copyOf(home));
      return result;
    };
  const { folder, rooms } = launcher.storage;
  const slotFor = folder.slotFor.bind(folder);
  folder.slotFor = (opened) => {
    const slot = slotFor(opened);
    return { store: copying(slot.store.bind(slot)) };
  };
  folder.noteSaved = copying(folder.noteSaved.bind(folder));
  rooms.store = copying(rooms.store.bind(rooms));
  return { launcher, copies };
}

/** Each move follows from the position alone, so a resumed contest is played as the whole one was. */
async function playToEnd(contest, { picks, timedOut }) {
  for (let steps = 0; !contest.isOver; steps++) {
    expect(steps).toBeLessThan(200);
    await nextTurn();
    contest.seats.forEach((person) => contest.noteReady(person));
    const person = contest.awaited.find((each) => contest.matchOf(each).moves === 0) ?? contest.awaited[0];
    if (!person) continue;
    const { game, state, moves, save } = contest.matchOf(person);
    const { castle: number = 1 } = save.contest;
    const legal = game.legalMoves(state);
    const pick = picks[(number + moves + person.name.length) % picks.length];
    if (number === timedOut && moves > 0) await contest.callTime('Time is up.');
    else contest.play(person, legal[pick % legal.length], moves);
  }
  return contest.podium.result.overall;
}

function playAlone(launcher, match, habits = { picks: [0] }) {
  const { contest } = new SoloContest(launcher, match, new TestClock());
  contest.follow();
  return playToEnd(contest, habits);
}

const boardsIn = (launcher) =>
  savesIn(launcher)
    .map(({ save: { contest, setup, turns } }) => [
      contest.name,
      contest.castle ?? 1,
      contest.place,
      setup,
      turns,
    ])
    .map((board) => JSON.stringify(board))
    .sort();

const evenings = fc.record({
  seed: fc.stringMatching(/^[a-z]{3}$/),
  castles: fc.integer({ min: 1, max: 3 }),
  timedOut: fc.nat(3),
  picks: fc.array(fc.nat(20), { minLength: 3, maxLength: 3 }),
});

test('a match at one keyboard that is stopped at any write ends as if it had not been', async () => {
  const property = fc.asyncProperty(evenings, async ({ seed, castles, ...habits }) => {
    const { launcher, copies } = copyingLauncher();
    const terms = contestMetadata({ name: 'You', bots: ['green'], castles, seconds: 60 });
    const overall = await playAlone(
      launcher,
      await launcher.start({ game: 'tactics', options: SMALL, seed }, terms),
      habits,
    );
    // The last two copies were made as the final place was written, so nothing is left of them to play.
    for (const home of copies.slice(0, -2)) {
      const again = launcherIn(home, rememberingRunner);
      const opened = await again.find('unfinished');
      expect((await again.storage.latestUnfinished()).file).toBe(opened.file);
      expect(await playAlone(again, again.resume(opened), habits)).toEqual(overall);
      expect(boardsIn(again)).toEqual(boardsIn(launcher));
      expect(await again.storage.find('unfinished')).toBeUndefined();
    }
  });
  await fc.assert(property, { seed: 3, numRuns: 6 });
});

test('a match at a table that is stopped at any write ends with the same boards and the same tally', async () => {
  const property = fc.asyncProperty(evenings, async ({ seed, castles, ...habits }) => {
    const { launcher, copies } = copyingLauncher();
    const { room } = roomOf(['Mei', 'Taro'], { seed }, launcher);
    const plan = { game: 'tactics', given: SMALL, isContest: true, castles, seconds: 60 };
    await playToEnd(await begin(room, plan), habits);
    const begun = copies.filter((home) => savesIn(launcherIn(home)).length >= 2);
    for (const home of copies) {
      const again = launcherIn(home, rememberingRunner);
      const reopened = roomOf(['Mei', 'Taro'], await resumeLatest(again), again).room;
      if (!begun.includes(home)) expect(reopened.round).toBeUndefined();
      else {
        if (reopened.round) await playToEnd(reopened.round, habits);
        expect(tallyLine(reopened)).toBe(tallyLine(room));
        expect(boardsIn(again)).toEqual(boardsIn(launcher));
      }
    }
  });
  await fc.assert(property, { seed: 5, numRuns: 4 });
});

test('a match that version 2.0 left between two castles goes on, with its totals', async () => {
  const home = copyOf(join(FIXTURES, 'format-4', 'between-castles'));
  expect((await launcherIn(home).storage.latestUnfinished()).save.seed).toBe('k');
  const { stdout } = run(['resume'], 'quit\n', home);
  expect(stdout).toMatch(/After castle 1 of 3: [^]*You 0\.0[^]*Castle 2 of 3\.\nYou have 60 seconds/);
  expect((await launcherIn(home).find('unfinished')).save.contest).toMatchObject({
    castle: 2,
    totals: { length: 4 },
  });
});

test('so does a table that it left there', async () => {
  const launcher = launcherIn(copyOf(join(FIXTURES, 'format-4', 'room-between-castles')));
  const { room, people } = roomOf(['Mei'], await resumeLatest(launcher), launcher);
  await until(room, () => room.round.podium);
  people[0].beReady();
  expect(people[0].match.save.contest).toMatchObject({ castle: 2, totals: { length: 2 } });
});

test('the earlier castles of a match from version 2.0 are not offered again', async () => {
  const launcher = launcherIn(copyOf(join(FIXTURES, 'format-4', 'room')));
  const boards = savesIn(launcher).filter(({ outcome, save }) => outcome && hasCastleToCome(save));
  expect(
    boards.filter(({ save }) => !save.contest.castle).map((each) => launcher.storage.isUnfinished(each)),
  ).toEqual([false, false]);
});

test('the last table is reopened, whatever has been played alone since', async () => {
  const { room, launcher, people } = roomOf(['Mei', 'Taro']);
  await begin(room, { game: 'trail', given: LINES });
  people[0].play({ type: 'roll' }, 0);
  room.close();
  for (const alone of [launcher.puzzle(7), await launcher.start({ game: 'tactics', options: SMALL })]) {
    playOut(alone, greedyPlayer, 1);
    const { matches, saved } = await resumeLatest(launcher);
    expect([matches[0].save.game, saved.people.length]).toEqual(['trail', 2]);
  }
});

test('the records give the place in a contest, and not whether the castle fell', () => {
  const home = scratch();
  const { stdout } = run(
    ['contest', '--castles', '2', '--seed', 'k', '--belt', 'black', '--bots', 'black'],
    'end\nend\n',
    home,
  );
  expect(stdout).toContain('Overall 2: You');
  expect(run(['records'], '', home).stdout.match(/Contest \(.*\): [^,]*/g)).toEqual(
    range(2).map(() => expect.stringMatching(/: place 2$/)),
  );
});
