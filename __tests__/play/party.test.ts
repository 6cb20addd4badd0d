import { expect, test } from '@jest/globals';
import { Party } from '../../src/play/party/party.js';
import { Visitor } from '../../src/play/party/visitor.js';
import { passingSettings } from '../../src/saves/settings.js';
import { lobbyIn, OPTIONS, send } from '../support/games.js';

function partyOf(game, given, names: string[]) {
  const party = new Party(
    lobbyIn(),
    { game, given, seed: 'a', seats: names.length },
    passingSettings({ speed: 'instant' }),
  );
  const visitors = names.map((name) => {
    const visitor = new Visitor(party, 'join', {});
    visitor.takeSeat(name);
    return visitor;
  });
  return { party, visitors };
}

test('of two moves chosen in one position, the second is refused', async () => {
  const { party, visitors } = partyOf('tactics', OPTIONS.tactics, ['Mei', 'Taro']);
  await new Promise((resolve) => party.subscribe(resolve));
  expect(visitors.map((visitor, index) => visitor.play(send(index + 1, index), 0))).toEqual([
    undefined,
    { refused: 'That position has passed.' },
  ]);
  party.close();
});

test("a removed person's ninjas go to those who are left", () => {
  const { party, visitors } = partyOf('quest', OPTIONS.quest, ['Mei', 'Taro', 'Yui']);
  party.remove(visitors[0].member);
  expect(party.awaited.map(({ name }) => name)).toEqual(['Taro']);
  party.remove(visitors[1].member);
  expect(() => party.remove(visitors[2].member)).toThrow('last player');
  party.close();
});
