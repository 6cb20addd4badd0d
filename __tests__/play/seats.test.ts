import { expect, jest, test } from '@jest/globals';
import { join } from 'node:path';
import { range } from '#engine/util/lists.js';
import { Launcher } from '#play/launcher.js';
import { playBot } from '#play/matches/bots.js';
import { Notices } from '#play/notices.js';
import { Room } from '#play/room/room.js';
import { Visitor } from '#play/room/visitor.js';
import { NO_STORAGE } from '#play/storage/noStorage.js';
import { inMemorySettings } from '#saves/settings.js';
import { inProcessRunner, launcherIn, OPTIONS, send } from '../support/games.js';
import { playOut, wildPlayer } from '../support/players.js';
import { FIXTURES } from '../support/program.js';

function partyOf(game, given, names: string[]) {
  const room = new Room(
    launcherIn(),
    { plan: { game, given }, seed: 'a', seats: names.length },
    inMemorySettings({ speed: 'instant' }),
  );
  const visitors = names.map((name) => {
    const visitor = new Visitor(room, 'join', {});
    visitor.takeName(name);
    return visitor;
  });
  return { room, visitors };
}

test('of two moves chosen in one position, the second is refused', async () => {
  const { room, visitors } = partyOf('tactics', OPTIONS.tactics, ['Mei', 'Taro']);
  await new Promise((resolve) => room.subscribe(resolve));
  expect(visitors.map((visitor, index) => visitor.play(send(index + 1, index), 0))).toEqual([
    undefined,
    { refused: 'That position has passed.' },
  ]);
  room.close();
});

test("a removed person's ninjas go to those who are left", () => {
  const { room, visitors } = partyOf('quest', OPTIONS.quest, ['Mei', 'Taro', 'Yui']);
  room.remove(visitors[0].person);
  expect(room.round.awaited.map(({ name }) => name)).toEqual(['Taro']);
  room.remove(visitors[1].person);
  expect(() => room.remove(visitors[2].person)).toThrow('last player');
  room.close();
});

test("a table's seed owes nothing to the time, to Math.random or to the last game, and all its 80 bits vary", () => {
  const spies = [jest.spyOn(Date, 'now').mockReturnValue(0), jest.spyOn(Math, 'random').mockReturnValue(0.5)];
  const launcher = new Launcher(NO_STORAGE, inProcessRunner, new Notices());
  const seeds = range(32).flatMap(() => {
    const room = new Room(launcher, { plan: { game: 'trail', given: {} }, seats: 1 }, inMemorySettings({}));
    new Visitor(room, 'join', {}).takeName('Mei');
    const first = playOut(room.round.match, wildPlayer).save.seed;
    room.play();
    room.close();
    return [first, room.round.match.save.seed].map((seed) => BigInt(`0x${seed}`));
  });
  spies.forEach((spy) => spy.mockRestore());
  expect(new Set(seeds).size).toBe(64);
  expect(seeds.reduce((a, b) => a | b)).toEqual(2n ** 80n - 1n);
  expect(seeds.reduce((a, b) => a & b)).toEqual(0n);
});

test("a guest's lobby keeps nothing, and finds nothing", async () => {
  const launcher = new Launcher(NO_STORAGE, inProcessRunner, new Notices());
  const file = join(FIXTURES, 'format-1', 'quest.json');
  const match = playOut(launcher.start({ game: 'quest', options: OPTIONS.quest, seed: 'a' }), wildPlayer, 2);
  expect(match.isSaved).toBe(false);
  expect((await launcher.records()).games).toEqual([]);
  await expect(launcher.find('finished', file)).rejects.toThrow('There is no finished game');
});

test('a stand-in for a shared team leaves a move of a person to that person, and its own are hints', async () => {
  const { room, visitors } = partyOf('quest', OPTIONS.quest, ['Mei', 'Taro']);
  const { person: member } = visitors[1];
  visitors[1].leave();
  room.giveToBot(member);
  await playBot(room.round.match, inProcessRunner);
  expect(room.round.match.moves).toBe(0);
  visitors[0].play(send(1, 3), 0);
  await playBot(room.round.match, inProcessRunner);
  expect(room.round.match.moves).toBe(2);
  expect(room.round.match.save.hints).toBe(1);
  room.close();
});

test("nobody may send another's ninja", async () => {
  const { room, visitors } = partyOf('tactics', OPTIONS.tactics, ['Mei', 'Taro']);
  await new Promise((resolve) => room.subscribe(resolve));
  expect(visitors[0].play(send(2, 0), 0)).toEqual({ refused: 'That move is for Taro to make.' });
  room.close();
});

test("a removed person's Rejoin code lets nobody in", () => {
  const { room, visitors } = partyOf('quest', OPTIONS.quest, ['Mei', 'Taro']);
  const { person: member } = visitors[1];
  const code = room.door.codeOf(member);
  expect(room.door.passFor(code)).toBe(member);
  room.remove(member);
  expect(room.door.passFor(code)).toBeUndefined();
  room.close();
});

test('only the last hundred messages are kept', () => {
  const { room } = partyOf('quest', OPTIONS.quest, ['Mei']);
  for (const number of range(150)) room.announce(`${number}`);
  expect(room.chat.messages.length).toBe(100);
  expect(room.chat.messages[0].text).toBe('50');
  room.close();
});
