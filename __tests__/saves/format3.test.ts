import { expect, test } from '@jest/globals';
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readChallenge } from '#engine/games/tactics/contest/content/challenge.js';
import { entryOf } from '#engine/games/tactics/contest/entries.js';
import { Match } from '#play/matches/match.js';
import { playInTurn } from '#play/matches/turns.js';
import { parseSave } from '#saves/format.js';
import { RoomFolder } from '#saves/rooms.js';
import { fixtureSave, keptOf } from '../support/games.js';
import { FIXTURES, scratchFile } from '../support/program.js';

// These fixtures are never regenerated.
const FOLDER = join(FIXTURES, 'format-3');

test('a run loads whole', () => {
  expect(fixtureSave('campaign-lanterns', 3)).toMatchObject(
    keptOf(JSON.parse(readFileSync(join(FOLDER, 'campaign-lanterns.json'), 'utf8'))),
  );
});

test.each(['contest', 'race-keyed'])('%s loads whole, and its moves play out as they did', (name) => {
  const json = JSON.parse(readFileSync(join(FOLDER, `${name}.json`), 'utf8'));
  const save = fixtureSave(name, 3);
  expect(save).toMatchObject(keptOf(json));
  const match = new Match({ ...save, turns: [] });
  for (const { move } of save.turns) playInTurn(match, move);
  expect(match.save.turns).toEqual(save.turns);
  expect(match.outcome !== undefined).toBe(true);
});

test('challenge codes give the same castles and scores', () => {
  const entries = readFileSync(join(FOLDER, 'challenges.txt'), 'utf8')
    .trim()
    .split('\n')
    .map(readChallenge)
    .map(({ sender, history }) => ({ ...entryOf(sender, history), castle: history.setup.map.name }));
  expect(entries).toMatchObject([
    { name: 'Ren', castle: 'Charcoal Ridge', accuracy: 0, isWon: false },
    { name: 'Sora', castle: 'The Rice Exchange', accuracy: 0, isWon: false },
    { name: '忍者 Mei', castle: 'The Toll House', accuracy: 100, isWon: true },
  ]);
});

test('a room opens with its people and its tally, and a damaged one is reported', () => {
  const file = scratchFile('room.json', readFileSync(join(FOLDER, 'room.json')));
  writeFileSync(join(dirname(file), 'cut.json'), '{"format": 1, "peo');
  const problems = [];
  expect(new RoomFolder(dirname(file), (problem) => problems.push(problem)).all()).toMatchObject([
    {
      people: [
        { name: 'Mei', isHost: true, wins: 2 },
        { name: 'Taro', key: 'SHA256:abc', wins: 1 },
      ],
      rounds: 3,
      turnSeconds: 60,
      noHints: true,
    },
  ]);
  expect(problems).toEqual([expect.stringMatching(/cut\.json: it is damaged/)]);
});

test.each([
  ['lanterns that do not go out', (text: string) => text.replace(/\{"type":"lanternsOut","left":\d+\},/, '')],
  [
    'too few that do',
    (text: string) =>
      text.replace(/"lanternsOut","left":(\d+)/, (_, left) => `"lanternsOut","left":${Number(left) + 1}`),
  ],
  ['a run with no lanterns', (text: string) => text.replace('"lanterns":5,', '')],
])('a save with %s is refused', (_name, edit) => {
  const text = readFileSync(join(FOLDER, 'campaign-lanterns.json'), 'utf8');
  expect(() => parseSave(Buffer.from(edit(text)))).toThrow(/inconsistent|damaged/);
});
