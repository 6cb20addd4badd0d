import { expect, test } from '@jest/globals';
import { findNamed, isSameName, parsePlayerName } from '../../src/engine/players.js';
import { Party } from '../../src/play/party/party.js';
import { Visitor } from '../../src/play/party/visitor.js';
import { passingSettings } from '../../src/saves/settings.js';
import { lobbyIn } from '../support/games.js';

test.each([
  ['Al Bo', 'Al  Bo'],
  ['Al Bo', 'al\u00a0bo'],
  ['Al Bo', 'Ａｌ\u3000Ｂｏ'],
  ['Ren', 'R\u200ben\u2800'],
  ['Zoé', 'ZOE\u0301'],
])('%j and %j are one name, and the twin is asked for another', (first, twin) => {
  const party = new Party(lobbyIn(), { game: 'race', given: {} }, passingSettings({}));
  new Visitor(party, 'join', {}).takeSeat(first);
  expect(() => new Visitor(party, 'join', {}).takeSeat(twin)).toThrow('is here already');
  expect(findNamed(party.members, twin).name).toBe(first);
});

test('names that differ to the eye are two', () => {
  expect([isSameName('Al Bo', 'AlBo'), isSameName('Zoe', 'Zoé')]).toEqual([false, false]);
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
