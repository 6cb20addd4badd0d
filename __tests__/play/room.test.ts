import { afterEach, describe, expect, test } from '@jest/globals';
import { campaign } from '#engine/games/campaign/campaign.js';
import { battleInPlay } from '#engine/games/campaign/road.js';
import { positionsOf } from '#engine/history.js';
import { countDice, NO_DICE, rollDie } from '#engine/luck/dice.js';
import { range } from '#engine/util/lists.js';
import { headcount, helpLines } from '#narration/room.js';
import { diceOf } from '#play/dice.js';
import { NO_HINTS } from '#play/matches/controls.js';
import { winnersOf } from '#play/matches/credit.js';
import { Match } from '#play/matches/match.js';
import { ownerOf } from '#play/matches/turns.js';
import { resumeLatest, resumeMatchAtTable } from '#play/room/reopening.js';
import { Visitor } from '#play/room/visitor.js';
import {
  castle,
  fixtureSave,
  launcherIn,
  LINES,
  OPTIONS,
  savesIn,
  send,
  STRONG_TEAM,
  team,
  VALLEY,
} from '../support/games.js';
import { greedyPlayer, playOut, wildPlayer } from '../support/players.js';
import { scratch } from '../support/program.js';
import { begin, closeRooms, enter, roomOf, until } from '../support/room.js';

afterEach(closeRooms);

const RACE = { game: 'race', given: LINES };
const QUEST = { game: 'quest', given: { map: VALLEY, team: team(STRONG_TEAM) } };
const TWO_DAYS = { game: 'tactics', given: castle('1@1/1 1@1/1 1@1/1', '9/9', { days: 2 }) };
const END = { type: 'endDay' };
const names = (people) => people.map(({ name }) => name);
const finish = ({ round }) => playOut(round.match, greedyPlayer);

describe('a room', () => {
  test('outlives its games, tallies their wins, and turns the first seat', async () => {
    const { room } = roomOf(['Mei', 'Taro', 'Yui']);
    await begin(room, RACE);
    const [winner] = winnersOf(finish(room));
    await begin(room, QUEST);
    expect(names(room.seats)).toEqual(['Taro', 'Yui', 'Mei']);
    expect(finish(room).outcome).toBe('won');
    expect(room.people.all.map((person) => room.winsOf(person))).toEqual(
      ['Mei', 'Taro', 'Yui'].map((name) => (name === winner ? 2 : 1)),
    );
  });

  test('seats a latecomer for the next game, ahead of those who have just played', async () => {
    const { room } = roomOf(range(6).map((index) => `P${index}`));
    await begin(room, QUEST);
    const late = enter(room, 'Late');
    late.say('hello');
    expect(late.isSeated).toBe(false);
    expect(room.chat.latest.name).toBe('Late');
    finish(room);
    await begin(room, QUEST);
    expect(late.isSeated).toBe(true);
    expect(room.seats.length).toBe(6);
  });

  test('keeps the place of one who is slow to give a name', async () => {
    const { room } = roomOf(range(5).map((index) => `P${index}`));
    const slow = new Visitor(room, 'join', {});
    const quick = enter(room, 'Quick');
    expect(headcount(room)).toContain('1 arriving');
    slow.takeName('Slow');
    await begin(room, QUEST);
    expect(slow.isSeated).toBe(true);
    expect(quick.isSeated).toBe(false);
  });

  test('names the winners in the records', async () => {
    const { room, launcher } = roomOf(['Mei', 'Taro']);
    await begin(room, QUEST);
    finish(room);
    expect((await launcher.records()).games[0].winners).toEqual(['Mei', 'Taro']);
  });
});

describe('a host who is killed', () => {
  test.each(['in a game', 'at its end', 'between two'])(
    '%s has the people and the tally whole',
    async (moment) => {
      const home = scratch();
      const { room } = roomOf(['Mei', 'Taro'], {}, launcherIn(home));
      await begin(room, QUEST);
      finish(room);
      await begin(room, QUEST);
      enter(room, 'Yui', { key: 'hers' });
      if (moment !== 'in a game') finish(room);
      if (moment === 'between two') room.backToChoosing();
      const tally = room.people.all.map((person) => [person.name, room.winsOf(person)]);

      const launcher = launcherIn(home);
      const { room: reopened } = roomOf(['Mei'], await resumeLatest(launcher), launcher);
      expect(reopened.people.all.map((person) => [person.name, reopened.winsOf(person)])).toEqual(tally);
      expect(enter(reopened, '', { key: 'hers' }).person.name).toBe('Yui');
      expect(enter(reopened, 'taro').person.name).toBe('Taro');
      expect(reopened.isPlaying).toEqual(moment === 'in a game');
    },
  );
});

describe('an idle guest', () => {
  test('is covered when their time is up, and any key takes the seat back', async () => {
    const {
      room,
      clock,
      people: [mei],
    } = roomOf(['Mei', 'Taro'], { turnSeconds: 30 });
    await begin(room, RACE);
    clock.advance(29_000);
    mei.noteActivity();
    clock.advance(29_000);
    expect(mei.mayMove).toBe(true);
    clock.advance(1000);
    expect(mei.mayMove).toBe(false);
    expect(mei.noteActivity()).toBe(true);
    expect(mei.mayMove).toBe(true);
  });
});

describe('a hint', () => {
  test('is announced and marked by name, once for each position', async () => {
    const {
      room,
      people: [mei],
    } = roomOf(['Mei', 'Taro']);
    const { match } = await begin(room, RACE);
    mei.takeHint();
    mei.takeHint();
    expect(room.chat.latest.text).toBe('Mei asks Sensei.');
    expect(helpLines(room)).toEqual(['Hints: Mei 1.']);
    expect(match.save.party[0].hints).toBe(1);
  });

  test("is counted for each move that Sensei makes in somebody's place", async () => {
    const { room } = roomOf(['Mei', 'Taro']);
    const { match, seats } = await begin(room, { game: 'tactics', given: castle('1@1/1', '9/9') });
    for (const person of seats) room.giveToBot(person);
    await until(room, () => match.outcome);
    expect(helpLines(room).at(-1)).toBe(`Hints: the computer ${match.moves}.`);
    expect(match.save.hints).toEqual(match.moves);
  });

  test('is refused where the host has forbidden them', async () => {
    const {
      room,
      people: [mei],
    } = roomOf(['Mei', 'Taro'], { noHints: true });
    const { match } = await begin(room, RACE);
    expect(mei.takeHint()).toEqual({ refused: NO_HINTS });
    expect(match.save.hints).toBe(0);
  });

  test('stays forbidden in the later games of a room that is reopened', async () => {
    const { room, launcher } = roomOf(['Mei', 'Taro'], { noHints: true });
    await begin(room, RACE);
    room.close();
    const reopened = roomOf([], await resumeLatest(launcher), launcher).room;
    reopened.choose(RACE);
    expect(reopened.plan.noHints).toBe(true);
  });
});

describe('the dice', () => {
  const rolls = (save) => range(20).map((move) => diceOf(save, move).int(1, 6));

  test("owe nothing to the seed, unless it is the host's", async () => {
    const saves = [];
    for (const seed of [undefined, undefined, 'a'])
      saves.push((await begin(roomOf(['Mei', 'Taro'], { seed }).room, RACE)).match.save);
    expect(saves.map(({ diceKey }) => diceKey?.length)).toEqual([64, 64, undefined]);
    expect(rolls({ ...saves[0], seed: 'other' })).toEqual(rolls(saves[0]));
    expect(rolls({ ...saves[0], diceKey: saves[1].diceKey })).not.toEqual(rolls(saves[0]));
  });

  test('from a key are fair', () => {
    const random = diceOf({ seed: '', diceKey: 'a'.repeat(64) }, 1);
    const counts = countDice(
      NO_DICE,
      range(6000).map(() => rollDie(random)),
    );
    expect(Math.max(...counts.map((count) => Math.abs(count - 1000)))).toBeLessThan(100);
  });

  test('of a solo game become secret when it is resumed at a table', () => {
    const launcher = launcherIn();
    const match = playOut(launcher.start({ game: 'race', options: OPTIONS.race }), wildPlayer, 2);
    roomOf([], resumeMatchAtTable(launcher, match), launcher);
    expect(savesIn(launcher)[0].save.diceKey).toHaveLength(64);
  });
});

describe('ending the day', () => {
  async function proposed() {
    const table = roomOf(['Mei', 'Taro', 'Yui']);
    const { match } = await begin(table.room, TWO_DAYS);
    table.people[0].play(END, 0);
    await until(table.room, () => table.room.round.proposal.isFatal === false);
    return { ...table, match };
  }

  test('is announced by name, and goes ahead after five seconds', async () => {
    const { room, clock, match } = await proposed();
    clock.advance(4999);
    expect(room.chat.latest.text).toEqual(expect.stringMatching(/^Mei wants to end the day/));
    expect(match.moves).toBe(0);
    clock.advance(1);
    expect(match.save.turns).toMatchObject([{ move: END, by: 'Mei' }]);
  });

  test('is stopped by one objection, or by any other move', async () => {
    for (const object of [(taro) => taro.vote(false), (taro) => taro.play(send(2, 0), 0)]) {
      const { clock, match, people } = await proposed();
      object(people[1]);
      clock.advance(5000);
      expect(match.state.day).toBe(1);
    }
  });

  test('happens once, however many ask for it at about the same time', async () => {
    const {
      clock,
      match,
      people: [, taro, yui],
    } = await proposed();
    taro.play(END, 0);
    yui.vote(true);
    expect(yui.play(END, 1)).toEqual({ refused: 'That has only just been done.' });
    clock.advance(5000);
    expect(match.moves).toBe(1);
    expect(match.outcome).toBeUndefined();
  });
});

test("a pencil outlasts another's move, and a move that cuts across it is doubted", async () => {
  const {
    room,
    people: [mei, taro],
  } = roomOf(['Mei', 'Taro']);
  await begin(room, TWO_DAYS);
  mei.show({ pencil: [send(1, 0), send(3, 1)] });
  expect([send(2, 1), send(2, 2)].map((move) => taro.pencilClash(move))).toEqual([
    expect.stringContaining("Mei's pencil"),
    undefined,
  ]);
  expect(taro.pencilClash(send(3, 0))).toBeUndefined();
  taro.play(send(2, 1), 0);
  expect(mei.cursorAndPencil.pencil).toEqual([send(1, 0)]);
});

test('on the road only real choices go round the table, and a gift stays with whoever chose it', () => {
  const save = fixtureSave('campaign');
  const asked = positionsOf(campaign, save).flatMap((run, moves) => {
    const match = new Match({
      ...save,
      turns: save.turns.slice(0, moves),
      party: [{ name: 'Mei' }, { name: 'Taro' }],
    });
    match.isHosted = true;
    const owner =
      battleInPlay(run) || match.outcome ? undefined : ownerOf(match, campaign.legalMoves(run)[0]);
    return owner === undefined
      ? []
      : { owner, answers: campaign.legalMoves(run).length, isGift: run.step.phase === 'tile' };
  });
  expect(asked.length).toBeGreaterThan(4);
  expect(asked).toEqual(
    asked.map(({ answers, isGift }, index) => ({
      owner: (asked.slice(0, index + 1).filter((each) => !each.isGift).length - 1) % 2,
      answers: Math.max(2, answers),
      isGift,
    })),
  );
});
