// These fixtures are never regenerated.
import { afterEach, expect, test } from '@jest/globals';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readChallenge } from '#engine/games/tactics/contest/content/challenge.js';
import { entryOf } from '#engine/games/tactics/contest/entries.js';
import { resumeLatest } from '#play/room/reopening.js';
import { launcherIn } from '../support/games.js';
import { FIXTURES, scratch } from '../support/program.js';
import { closeRooms, roomOf, until } from '../support/room.js';

afterEach(closeRooms);

const FOLDER = join(FIXTURES, 'format-4');

test('a room of format 2 reopens with its codes, and its contest goes on from the second castle', async () => {
  const home = scratch();
  cpSync(join(FOLDER, 'room'), home, { recursive: true });
  const launcher = launcherIn(home);
  const { room } = roomOf(['Mei'], await resumeLatest(launcher), launcher);
  const contest = room.round;
  expect(room.door.passFor('e17fbc003e07248b8ddb')).toBe('join');
  expect(room.door.passFor('8d184834bc0aa2165810').name).toBe('Taro');
  expect(contest.boards.map(({ moves }) => moves)).toEqual([2, 0]);
  expect(contest.castle.clock.secondsLeft).toBe(85);

  await contest.callTime('Time.');
  await until(room, () => contest.podium);
  expect(contest.podium.result).toMatchObject({ castle: 2, castles: 3 });
  expect(contest.podium.result.overall).toContainEqual(expect.objectContaining({ name: 'Taro', total: 20 }));
});

test('a challenge code of version 2 holds a board that ran out of time', () => {
  const { sender, history } = readChallenge(readFileSync(join(FOLDER, 'challenge.txt'), 'utf8'));
  expect(history.setup.map.name).toBe('Two Wells');
  expect(entryOf(sender, history)).toMatchObject({ name: 'Taro', accuracy: 20, moves: 1, isOutOfTime: true });
});
