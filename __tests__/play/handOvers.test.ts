import { setImmediate as nextTurn } from 'node:timers/promises';
import { afterEach, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { refusalOf } from '../../src/engine/util/errors.js';
import { sum } from '../../src/engine/util/lists.js';
import { runJob } from '../../src/play/jobs/jobs.js';
import { playBot } from '../../src/play/matches/bots.js';
import { Lobby } from '../../src/play/matches/lobby.js';
import { Notices } from '../../src/play/notices.js';
import { Visitor } from '../../src/play/party/visitor.js';
import { NO_STORAGE } from '../../src/play/storage/noStorage.js';
import { castle, LINES, mapOf, STRONG_TEAM, team } from '../support/games.js';
import { closeRooms, enter, roomOf } from '../support/room.js';

afterEach(closeRooms);

const SMALL = castle('1@1/1 2@1/1', '9/9', { days: 2 });
const PLANS = [
  { game: 'race', given: { ...LINES, bots: ['white'] } },
  { game: 'trail', given: LINES },
  { game: 'quest', given: { map: mapOf(1), team: team(STRONG_TEAM) } },
  { game: 'tactics', given: SMALL },
  { game: 'tactics', given: SMALL, isContest: true },
];
const DEEDS = [
  'join',
  'arrive',
  'drop',
  'return',
  'remove',
  'cover',
  'stir',
  'choose',
  'start',
  'start',
  'move',
  'move',
  'move',
  'finish',
  'vote',
  'wait',
  'settle',
];

/** Deals and reviews are answered only when the test says, so that things can happen meanwhile. */
function slowRunner() {
  const waiting = [];
  return {
    run: (name, input) => new Promise((resolve) => waiting.push(() => resolve(runJob(name, input)))),
    async settle() {
      do {
        waiting.splice(0).forEach((answer) => answer());
        await nextTurn();
      } while (waiting.length > 0);
    },
  };
}

function tryMove(room, visitor, number: number) {
  const { match } = visitor;
  const moves = match?.game.legalMoves(match.state) ?? [];
  if (moves.length === 0) return;
  const move = moves[number % moves.length];
  const owner = visitor.sharedGame?.ownerOf(move) ?? visitor.person;
  const isTheirs = room.seats.includes(visitor.person) && !visitor.person.standIn && owner === visitor.person;
  const before = sum(room.round.matches.map((each) => each.moves));
  visitor.play(move, match.moves);
  if (!isTheirs) expect(sum(room.round.matches.map((each) => each.moves))).toBe(before);
}

/** With everyone back at their keys, whatever is being played can be played to its end. */
async function playToEnd(room, clock, runner, visitorFor) {
  await runner.settle();
  for (let steps = 0; room.isPlaying; steps++) {
    expect(steps).toBeLessThan(400);
    const visitors = room.seats.filter(({ standIn }) => standIn !== 'removed').map(visitorFor);
    visitors.forEach((visitor) => visitor.stir());
    const mover = visitors.find(({ mayMove }) => mayMove);
    const moves = mover?.match.game.legalMoves(mover.match.state) ?? [];
    [...moves.slice(steps % moves.length), ...moves].some((move) => !mover.play(move, mover.match.moves));
    if (!mover && room.round.match) void playBot(room.round.match, runner);
    if (room.round.proposal) clock.advance(5000);
    await runner.settle();
  }
}

test('whoever joins, drops or is removed, and whenever, no room is stuck, no seat is lost and nobody moves for another', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.constantFrom(...DEEDS), fc.nat(50)), { minLength: 25, maxLength: 50 }),
      async (script) => {
        const runner = slowRunner();
        const {
          room,
          clock,
          people: all,
        } = roomOf(['Host'], { turnSeconds: 60 }, new Lobby(NO_STORAGE, runner, new Notices()));
        const visitorFor = (person) => {
          const visitor =
            room.visitorOf(person) ?? new Visitor(room, room.codes.passFor(room.codes.of(person)), {});
          expect(visitor.person).toBe(person);
          if (!all.includes(visitor)) all.push(visitor);
          return visitor;
        };

        for (const [index, [deed, number]] of script.entries()) {
          const here = all.filter(({ farewell }) => !farewell);
          const visitor = here[number % here.length];
          const person = room.people.all[number % room.people.all.length];
          const seated = room.isPlaying ? [...room.seats] : undefined;
          refusalOf(() => {
            if (deed === 'join') all.push(enter(room, `Guest ${index}`));
            if (deed === 'arrive') all.push(new Visitor(room, 'join', {}));
            if (deed === 'drop' && !visitor.isHost) visitor.leave();
            if (deed === 'return') visitorFor(person);
            if (deed === 'remove') room.remove(person);
            if (deed === 'cover') room.giveToBot(person);
            if (deed === 'stir') visitor.stir();
            if (deed === 'choose') room.choose(PLANS[number % PLANS.length]);
            if (deed === 'start') room.start();
            if (deed === 'move') tryMove(room, visitor, number);
            if (deed === 'vote') visitor.vote(number % 2 === 0);
            if (deed === 'wait') clock.advance(2000 * number);
          });
          if (deed === 'settle') await runner.settle();
          if (deed === 'finish') await playToEnd(room, clock, runner, visitorFor);

          if (seated && deed !== 'choose') expect(room.seats).toEqual(seated);
          const kept = room.isPlaying ? room.seats.filter(({ standIn }) => standIn !== 'removed') : [];
          expect(kept.filter((other) => !room.people.all.includes(other))).toEqual([]);
        }
        await playToEnd(room, clock, runner, visitorFor);
        room.choose(PLANS[1]);
        room.start();
        expect(room.seats).toHaveLength(Math.min(20, room.present.length));
        room.close();
      },
    ),
    { seed: 7, numRuns: 150 },
  );
});
