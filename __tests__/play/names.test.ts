import { expect, test } from '@jest/globals';
import { findNamed, isSameName, parsePlayerName } from '#engine/players.js';
import { Room } from '#play/room/room.js';
import { Visitor } from '#play/room/visitor.js';
import { inMemorySettings } from '#saves/settings.js';
import { launcherIn } from '../support/games.js';

test.each([
  ['Al Bo', 'Al  Bo'],
  ['Al Bo', 'al\u00a0bo'],
  ['Al Bo', 'Ａｌ\u3000Ｂｏ'],
  ['Ren', 'R\u200ben\u2800'],
  ['Zoé', 'ZOE\u0301'],
])('%j and %j are one name, and the twin is asked for another', (first, twin) => {
  const room = new Room(launcherIn(), {}, inMemorySettings({}));
  new Visitor(room, 'join', {}).takeName(first);
  expect(() => new Visitor(room, 'join', {}).takeName(twin)).toThrow('is here already');
  expect(findNamed(room.people.all, twin).name).toBe(first);
});

test("nobody takes the computer's name, under which its moves are saved", () => {
  const room = new Room(launcherIn(), {}, inMemorySettings({}));
  expect(() => new Visitor(room, 'join', {}).takeName('the  Computer')).toThrow('Choose another name');
});

test('names that differ to the eye are two', () => {
  expect(isSameName('Al Bo', 'AlBo')).toBe(false);
  expect(isSameName('Zoe', 'Zoé')).toBe(false);
});

test('of twins in an old save, the very name is found', () => {
  expect(findNamed([{ name: 'Al Bo' }, { name: 'Al  Bo' }], 'Al  Bo').name).toBe('Al  Bo');
});

test.each(['\u200b', '\u3164 \u2800', '\u00ad\ufe0f', '\u0301'])(
  '%j has nothing to see, and so is empty',
  (name) => {
    expect(parsePlayerName(name, 1)).toBe('Player 2');
  },
);
