import { afterEach, expect, test } from '@jest/globals';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '#engine/util/errors.js';
import { resumeLatest } from '#play/room/reopening.js';
import { launcherIn } from '../support/games.js';
import { FIXTURES, scratch } from '../support/program.js';
import { begin, closeRooms, roomOf } from '../support/room.js';

afterEach(closeRooms);

/** A contest between Hana and Ren, whose second board has lost its party. */
function damagedHome() {
  const home = scratch();
  cpSync(join(FIXTURES, 'damaged-room'), home, { recursive: true });
  return home;
}

function editLastGame(home: string, changes: object) {
  const names = readdirSync(join(home, 'games')).filter((name) => name.endsWith('.json'));
  const file = join(home, 'games', names.sort().at(-1));
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), ...changes }));
}

const partyOf = (...names: string[]) => ({ party: names.map((name) => ({ name })) });

async function expectRefusal(home: string, cause: string) {
  const reopening = resumeLatest(launcherIn(home));
  await expect(reopening).rejects.toThrow(InputError);
  await expect(reopening).rejects.toThrow(cause);
}

test.each([
  [{}, 'seat is not that of Ren'],
  [partyOf('Ren', 'Mei'), 'seat is not that of Ren'],
  [partyOf('Hana'), 'seat is not that of Ren'],
  [{ puzzle: { id: 'a', number: 1, idea: 'b' } }, 'a puzzle'],
])('a room whose board has %j is refused with its cause', async (changes, cause) => {
  const home = damagedHome();
  editLastGame(home, changes);
  await expectRefusal(home, cause);
});

test('the same room opens once its board is mended', async () => {
  const home = damagedHome();
  editLastGame(home, partyOf('Ren'));
  expect((await resumeLatest(launcherIn(home))).matches).toHaveLength(2);
});

test('such a board is refused without its room too', async () => {
  const home = damagedHome();
  rmSync(join(home, 'rooms'), { recursive: true });
  editLastGame(home, { ...partyOf('Ren', 'Mei'), lastPlayedAt: '2026-12-31T09:50:00.000Z' });
  await expectRefusal(home, 'seat is not that of Ren');
});

test.each([partyOf('Mei'), partyOf('Mei', 'Taro', 'Yui')])(
  'a race for two is refused with %j',
  async (party) => {
    const home = scratch();
    const { room } = roomOf(['Mei', 'Taro'], {}, launcherIn(home));
    await begin(room, { game: 'race', given: {} });
    room.close();
    editLastGame(home, party);
    await expectRefusal(home, 'seats do not match its players');
  },
);
