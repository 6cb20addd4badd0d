import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { GAME_IDS } from '#engine/games/list.js';
import { randomFor } from '#engine/luck/random.js';
import { range } from '#engine/util/lists.js';
import { contestMetadata } from '#play/contests.js';
import { Match } from '#play/matches/match.js';
import { ACTIONS } from '#ui/games/list.js';
import { mountApp, unmountApps } from '../support/app.js';
import { castle, fixtureSave, LINES, OPTIONS, rememberingRunner } from '../support/games.js';
import { KEY } from '../support/keys.js';
import { ROOT, scratch } from '../support/program.js';
import { begin, closeRooms, roomOf } from '../support/room.js';

afterEach(() => {
  unmountApps();
  closeRooms();
});

// The workshop saves into the current folder.
beforeAll(() => process.chdir(scratch()));
afterAll(() => process.chdir(ROOT));

const PRESSES = 60;
const LETTERS = ACTIONS.flatMap(({ keys }) => keys).filter((key) => key.length === 1);
// Enter is what leads to most screens, so it comes up most often.
const KEYS = [...new Set([...LETTERS, ...Object.values(KEY), ...'\t123']), ...'\r'.repeat(8)];

const SMALL = { ...castle('1@1/1 1@9/20', '20/20,1/2'), isCastle: true };

async function atTable(plan?) {
  const { room, people } = roomOf(['Mei', 'Taro']);
  if (plan) await begin(room, plan);
  return people.map((visitor) => ({ to: 'room', visitor }));
}

/** The first screens of everyone who is at a keyboard. */
const STARTS = {
  ...Object.fromEntries(['menu', 'host', 'keys', 'puzzle', 'lesson'].map((to) => [to, () => [{ to }]])),
  ...Object.fromEntries(
    GAME_IDS.flatMap((game) => [
      [`the setup of ${game}`, () => [{ to: 'new', game, given: {}, seed: 'a' }]],
      [`a game of ${game}`, () => [{ to: 'new', game, given: OPTIONS[game], seed: 'a' }]],
      [`the ending of ${game}`, () => [{ to: 'play', match: new Match(fixtureSave(game, 4)) }]],
    ]),
  ),
  'the workshop': () => [{ to: 'edit', file: join(scratch(), 'castle.txt') }],
  'a contest alone': () => [
    {
      to: 'new',
      game: 'tactics',
      given: SMALL,
      seed: 'a',
      metadata: contestMetadata({ name: 'You', bots: ['green'], castles: 2 }),
    },
  ],
  'an empty table': () => atTable(),
  'a shared battle': () => atTable({ game: 'tactics', given: SMALL }),
  'a shared road': () => atTable({ game: 'campaign', given: OPTIONS.campaign }),
  'a shared race': () => atTable({ game: 'race', given: LINES }),
  'a contest at a table': () => atTable({ game: 'tactics', given: SMALL, isContest: true, castles: 2 }),
};

test.each(Object.keys(STARTS))('keys at random, from %s, crash nothing', async (name) => {
  const random = randomFor(name, 'keys');
  const apps = (await STARTS[name]()).map((first) => mountApp(first, { runner: rememberingRunner }));
  for (const press of range(PRESSES)) {
    const app = apps[press % apps.length];
    app.press(KEYS[random.int(0, KEYS.length - 1)]);
    await nextTurn();
    expect(app.text().split('\n')).toHaveLength(24);
  }
});
