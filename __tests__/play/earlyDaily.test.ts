import { expect, test } from '@jest/globals';
import { acceptChallenge, challengeLine } from '#play/contests.js';
import { launcherIn } from '../support/games.js';
import { greedyPlayer, playOut } from '../support/players.js';

const FAR_OFF = '2999-01-01';

test('a daily that is still to come is practice', async () => {
  const launcher = launcherIn();
  expect(playOut(await launcher.daily(FAR_OFF), greedyPlayer).save.practice).toBe(true);
  expect(await launcher.records()).toMatchObject({ games: [], practice: [{ daily: FAR_OFF }] });
});

test("today's counts", async () => {
  expect((await launcherIn().daily()).save.practice).toBe(false);
});

test("a friend's code for one that is still to come is practice too", async () => {
  const code = challengeLine(playOut(await launcherIn().daily(FAR_OFF), greedyPlayer).save);
  expect((await acceptChallenge(launcherIn(), code)).save.practice).toBe(true);
});

test.each([
  ['2026-03-09T09:59:59.000Z', 0],
  ['2026-03-09T10:00:00.000Z', 1],
])('a save of the daily of 10 March that was begun at %s gives a streak of %i', async (startedAt, streak) => {
  const launcher = launcherIn();
  playOut(
    launcher.openMatch({ ...(await launcher.dealDaily('2026-03-10', 'white')), startedAt }),
    greedyPlayer,
  );
  const { games, dailyStreak } = await launcher.records();
  expect([games.length, dailyStreak.best]).toEqual([streak, streak]);
});
