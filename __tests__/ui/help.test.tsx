import { afterEach, expect, test } from '@jest/globals';
import { GAME_IDS } from '#engine/games/list.js';
import { narrators } from '#narration/games/list.js';
import { ACTIONS } from '#ui/games/list.js';
import { HELP_PAGES } from '#ui/screens/help/pages.js';
import { mountApp, mountGame, unmountApps } from '../support/app.js';
import { closeRooms, roomOf } from '../support/room.js';

afterEach(() => {
  unmountApps();
  closeRooms();
});

test.each([
  ['menu', 'Keys and saving'],
  ['settings', 'Keys and saving'],
  ['keys', 'Keys and saving'],
  ['lesson', 'Keys and saving'],
  ['records', 'Sensei, reviews and replays'],
  ['puzzle', 'Tactics'],
  ['daily', 'Tactics'],
  ['edit', 'The workshop'],
  ['host', 'A hosted table'],
])('the help key on the screen "%s" opens the page "%s"', async (to, title) => {
  const app = mountApp({ to });
  app.input.write('?');
  expect(await app.waitFor(/HOW TO PLAY/)).toContain(`─ ${title} ─`);
});

test('the help key in a room opens the page on tables, for the host and for a guest', () => {
  for (const visitor of roomOf(['Mei', 'Taro']).people)
    expect(mountApp({ to: 'room', visitor }).press('?')).toContain('─ A hosted table ─');
});

test.each(GAME_IDS)('the help key in %s opens its rules', (id) => {
  expect(mountGame(id).app.press('?')).toContain(`─ ${narrators[id].title} ─`);
});

test('every action is on some page of the help', () => {
  const listed = HELP_PAGES.flatMap(({ keys }) => keys).flat(2);
  expect(ACTIONS.filter((action) => !listed.includes(action))).toEqual([]);
});
