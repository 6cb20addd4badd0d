import { afterEach, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { COMPUTER } from '#engine/players.js';
import { refusalOf } from '#engine/util/errors.js';
import { sum } from '#engine/util/lists.js';
import { runJob } from '#play/jobs/jobs.js';
import { Launcher } from '#play/launcher.js';
import { playBot } from '#play/matches/bots.js';
import { PASSED } from '#play/matches/match.js';
import { Notices } from '#play/notices.js';
import { resumeRoom } from '#play/room/reopening.js';
import { Visitor } from '#play/room/visitor.js';
import { NO_STORAGE } from '#play/storage/noStorage.js';
import { parseSave, serializeSave } from '#saves/format.js';
import { fileNameOf } from '#saves/slot.js';
import { castle, LINES, mapOf, STRONG_TEAM, team } from '../support/games.js';
import { closeRooms, roomOf } from '../support/room.js';

afterEach(closeRooms);

const SMALL = { ...castle('1@1/1 2@1/1', '9/9', { days: 2 }), isCastle: true };
const PLANS = [
  { game: 'race', given: { ...LINES, bots: ['white'] } },
  { game: 'trail', given: LINES },
  { game: 'quest', given: { map: mapOf(1), team: team(STRONG_TEAM) } },
  { game: 'tactics', given: SMALL },
  { game: 'tactics', given: { ...SMALL, days: 1 } },
  { game: 'tactics', given: SMALL, isContest: true },
  { game: 'tactics', given: { ...SMALL, bots: ['green'] }, isContest: true, castles: 2, seconds: 60 },
  { game: 'tactics', given: SMALL, isContest: true, castles: 3 },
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

/** Keeps the room and its games in memory, and gives them back through the save format. */
function memoryStorage() {
  const games = new Map();
  const storage = {
    ...NO_STORAGE,
    rooms: { store: (room) => (storage.saved = JSON.parse(JSON.stringify(room))) },
    openGame: (name) => games.get(name) && parseSave(serializeSave(games.get(name))),
    autosaveFor: () => (save) => games.set(fileNameOf(save), save) && save,
  };
  return storage;
}

/** How often the rules were put to the test. */
let forfeits = 0;
let lateMoves = 0;

/** A host, a room that can be closed and reopened, and a tally that is kept apart from the room's. */
class Evening {
  runner = slowRunner();
  launcher = new Launcher(memoryStorage(), this.runner, new Notices());
  wins = new Map();
  counted = new WeakSet();
  /** For each visitor, the board that they last looked at, which is the one that their next move is typed for. */
  seen = new WeakMap();
  /** Who has asked for or agreed to a move, in the position that a game is in. */
  yeses = { state: undefined, people: new Set() };

  constructor() {
    this.open({ turnSeconds: 60 });
  }

  open(opening) {
    const { room, clock, people } = roomOf(['Host'], opening, this.launcher);
    Object.assign(this, { room, clock, host: people[0] });
    room.subscribe(() => {
      const { round } = room;
      if (!round?.isOver || this.counted.has(round)) return;
      this.counted.add(round);
      for (const { name } of round.winners) this.wins.set(name, (this.wins.get(name) ?? 0) + 1);
      for (const winner of round.winners) this.expectEarned(round, winner);
      if (round.match) this.expectConsent(round);
    });
  }

  expectEarned(round, winner) {
    const { turns, contest } = round.matchOf(winner).save;
    if (!contest) return expect(turns.some(({ by = winner.name }) => by === winner.name)).toBe(true);
    const movers = round.podium.result.overall.filter(({ scores }) => scores.some((score) => score !== null));
    expect(movers.map(({ name }) => name)).toContain(winner.name);
    expect(movers.length).toBeGreaterThan(1);
  }

  expectConsent({ match, seats }) {
    const { move, by } = match.save.turns.at(-1);
    const before = match.timeline.stateAfterMove(match.moves - 1);
    if (by === COMPUTER || !match.game.forfeits(before, move)) return;
    const silent = seats.filter((person) => this.room.isHere(person) && !this.yesesIn(before).has(person));
    expect(silent).toEqual([]);
    forfeits++;
  }

  yesesIn(state) {
    if (this.yeses.state !== state) this.yeses = { state, people: new Set() };
    return this.yeses.people;
  }

  vote(visitor, isFor: boolean) {
    if (isFor) this.yesesIn(visitor.match?.state).add(visitor.person);
    visitor.vote(isFor);
  }

  play(visitor, move) {
    this.yesesIn(visitor.match.state).add(visitor.person);
    return visitor.play(move, visitor.match.moves);
  }

  /** A move that was typed for a board which has since been replaced. */
  tryLateMove(visitor) {
    const old = this.seen.get(visitor);
    if (!old || !visitor.match || old === visitor.match) return;
    const { moves } = visitor.match;
    expect(visitor.play({ type: 'endDay' }, moves, old)).toEqual({ refused: PASSED });
    expect(visitor.match.moves).toBe(moves);
    lateMoves++;
  }

  quitAndResume() {
    const { room } = this;
    const codes = room.people.all.map(({ code }) => code);
    const waiting = room.round?.awaited.map(({ name }) => name) ?? [];
    room.close();
    const { saved } = this.launcher.storage;
    this.open(saved ? resumeRoom(this.launcher, saved) : {});
    if (saved) expect(this.room.people.all.map(({ code }) => code)).toEqual(codes);
    expect(this.room.seats.map(({ name }) => name)).toEqual(expect.arrayContaining(waiting));
  }

  visitorFor = (person) => {
    const { room } = this;
    const visitor = room.visitorOf(person) ?? new Visitor(room, room.door.passFor(person.code), {});
    expect(visitor.person).toBe(person);
    return visitor;
  };

  tryMove(visitor, number: number) {
    const { room } = this;
    const { match } = visitor;
    const moves = match?.game.legalMoves(match.state) ?? [];
    if (moves.length === 0) return;
    const move = moves[number % moves.length];
    const owner = visitor.sharedGame?.ownerOf(move) ?? visitor.person;
    const isTheirs =
      room.seats.includes(visitor.person) && !visitor.person.standIn && owner === visitor.person;
    const before = sum(room.round.matches.map((each) => each.moves));
    this.play(visitor, move);
    if (!isTheirs) expect(sum(room.round.matches.map((each) => each.moves))).toBe(before);
  }

  /** With everyone back at their keys, whatever is being played can be played to its end. */
  async playToEnd() {
    const { room, runner } = this;
    await runner.settle();
    for (let steps = 0; room.isPlaying; steps++) {
      expect(steps).toBeLessThan(400);
      const visitors = room.seats.filter(({ standIn }) => standIn !== 'removed').map(this.visitorFor);
      visitors.forEach((visitor) => (visitor.noteActivity(), visitor.beReady()));
      const mover = visitors.find(({ mayMove }) => mayMove);
      const moves = mover?.match.game.legalMoves(mover.match.state) ?? [];
      [...moves.slice(steps % moves.length), ...moves].some((move) => !this.play(mover, move));
      if (!mover && room.round.match) void playBot(room.round.match, runner);
      for (const visitor of visitors) if (room.round.proposal) this.vote(visitor, true);
      await runner.settle();
    }
  }
}

const HOSTS_DEEDS = {
  remove: (visitor, person) => visitor.remove(person),
  giveToBot: (visitor, person) => visitor.giveToBot(person),
  choose: (visitor, _person, number) => visitor.choose(PLANS[number % PLANS.length]),
  start: (visitor) => visitor.start(),
  putAside: (visitor) => visitor.putAside(),
  sendWatchersAway: (visitor) => visitor.sendWatchersAway(),
  callTime: (visitor) => visitor.callTime(),
  giveSeat: (visitor, _person, number) => visitor.giveSeat(number % 2 === 0),
};
const DEEDS = [
  ...Object.keys(HOSTS_DEEDS),
  ...'choose start start join join arrive claim drop return stir move move move watch ready finish giveUp giveUp vote wait wait settle settle resume'.split(
    ' ',
  ),
];

test('whatever anyone does, and whenever, no room is stuck, no game is given up without every yes, each win is earned and counted once, and no move lands out of place', async () => {
  const scripts = fc.array(fc.tuple(fc.constantFrom(...DEEDS), fc.nat(50)), { minLength: 35, maxLength: 70 });
  const property = fc.asyncProperty(scripts, async (script) => {
    const evening = new Evening();
    for (const [index, [deed, number]] of script.entries()) {
      const { room, clock, host } = evening;
      const visitor = [...room.visitors][number % room.visitors.size];
      const person = room.people.all[number % room.people.all.length];
      if (deed in HOSTS_DEEDS && visitor !== host)
        expect(() => HOSTS_DEEDS[deed](visitor, person, number)).toThrow('Only the host');

      refusalOf(() => {
        HOSTS_DEEDS[deed]?.(host, person, number);
        if (deed === 'join') new Visitor(room, 'join', {}).takeName(`Guest ${index}`);
        if (deed === 'arrive') new Visitor(room, 'join', {});
        if (deed === 'claim') {
          const stranger = new Visitor(room, 'join', {});
          stranger.takeName(person.name);
          expect(stranger.person).toBeUndefined();
        }
        if (deed === 'drop' && visitor !== host) visitor.leave();
        if (deed === 'return') evening.visitorFor(person);
        if (deed === 'stir') visitor.noteActivity();
        if (deed === 'move') evening.tryMove(visitor, number);
        if (deed === 'watch') {
          visitor.watch(room.round?.awaited[0] ?? person);
          expect(visitor === host || visitor.contest.matchOf(visitor.person).outcome).toBeTruthy();
        }
        if (deed === 'ready') visitor.beReady();
        if (deed === 'vote') evening.vote(visitor, number % 2 === 0);
        if (deed === 'giveUp' && visitor.mayMove && visitor.match.save.game === 'tactics')
          evening.play(visitor, { type: 'endDay' });
        if (deed === 'wait') clock.advance(2000 * number);
      });
      if (deed === 'settle') await evening.runner.settle();
      if (deed === 'finish') await evening.playToEnd();
      if (deed === 'resume') evening.quitAndResume();

      for (const each of evening.room.visitors) {
        evening.tryLateMove(each);
        evening.seen.set(each, each.match);
      }
      const { people, isPlaying, seats } = evening.room;
      const kept = isPlaying ? seats.filter(({ standIn }) => standIn !== 'removed') : [];
      expect(kept.filter((other) => !people.all.includes(other))).toEqual([]);
      for (const each of people.all)
        expect({ [each.name]: evening.room.winsOf(each) }).toEqual({
          [each.name]: evening.wins.get(each.name) ?? 0,
        });
    }
    await evening.playToEnd();
    const { room, host } = evening;
    host.choose(PLANS[1]);
    host.start();
    expect(room.seats).toHaveLength(Math.min(20, room.present.length));
    room.close();
  });
  await fc.assert(property, { seed: 7, numRuns: 150 });
  expect(Math.min(forfeits, lateMoves)).toBeGreaterThan(5);
});
