// Runs that earlier releases saved. Their fixtures are never regenerated.
import { describe, expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { campaign } from '#engine/games/campaign/campaign.js';
import { storyOf } from '#narration/games/campaign/summary.js';
import { openSave, parseSave, serializeSave } from '#saves/format.js';
import { launcherIn } from '../support/games.js';
import { playOut, wildPlayer } from '../support/players.js';
import { FIXTURES, run, scratch, scratchFile } from '../support/program.js';

const read = (path: string) => JSON.parse(readFileSync(join(FIXTURES, path), 'utf8'));
const bytesOf = (json: object) => Buffer.from(JSON.stringify(json));
const REVIEWS = read('release-3/reviews.json');

describe.each(Object.entries(REVIEWS))('%s, which was finished', (path, battles) => {
  test('reviews with the figures that it had', () => {
    const close = (value) => (typeof value === 'number' ? expect.closeTo(value, 9) : value);
    expect(campaign.review(openSave(join(FIXTURES, path)).save).battles).toMatchObject(
      battles.map((battle) =>
        Object.fromEntries(Object.entries(battle).map(([key, value]) => [key, close(value)])),
      ),
    );
  });

  test('can be finished from wherever it was left, and is saved again', () => {
    const json = read(path);
    const kinds = json.turns
      .slice(0, -1)
      .map(({ move, events }) => `${move.type} ${events.at(-1).event?.type ?? events.at(-1).type}`);
    for (const kind of new Set(kinds)) {
      const turns = json.turns.slice(0, kinds.lastIndexOf(kind) + 1);
      const launcher = launcherIn();
      const match = playOut(
        launcher.resume(openSave(scratchFile('run.json', bytesOf({ ...json, turns })))),
        wildPlayer,
      );
      expect({ [kind]: parseSave(serializeSave(match.save)).state }).toEqual({ [kind]: match.state });
      expect(match.state.tiles.map(({ name }) => name)).toEqual(json.setup.tiles.map(({ name }) => name));
    }
  });
});

describe('a run that fought a battle again', () => {
  const { save, state } = openSave(join(FIXTURES, 'format-1/campaign.json'));
  const retry = 37;
  const stopped = (moves: number) => ({ ...save, turns: save.turns.slice(0, moves) });

  test('has no lanterns to show once it is over', () => {
    expect(storyOf(state).join()).not.toContain('lantern');
  });

  test.each([
    ['loaded', (moves: number) => parseSave(serializeSave(stopped(moves))).state],
    ['taken over', (moves: number) => launcherIn().takeOver(save, moves).state],
  ])('is in a battle for lanterns when it is %s before, at or after the retry', (_name, open) => {
    for (const moves of [retry - 1, retry, retry + 1]) {
      const { step, hidesLanterns } = open(moves);
      expect([step.battle.stakes.lanterns, step.battle.result, hidesLanterns]).toEqual([
        5,
        undefined,
        undefined,
      ]);
    }
    expect(open(retry)).toEqual(open(retry + 1));
  });
});

describe('an unfinished run without lanterns', () => {
  const json = read('release-1/campaign-a.save.json');

  test.each([
    [1, 5],
    [0, 1],
  ])('that had %i retries is given %i', (retries, lanterns) => {
    expect(parseSave(bytesOf({ ...json, setup: { ...json.setup, retries }, turns: [] })).state.lanterns).toBe(
      lanterns,
    );
  });

  test('is told so once', () => {
    const home = scratch();
    const told = (...args) => {
      const { stdout, stderr } = run(['resume', ...args], 'quit\n', home);
      return (stdout + stderr).includes('this run is given 5 lanterns');
    };
    expect(told(scratchFile('run.json', bytesOf(json)))).toBe(true);
    expect(told()).toBe(false);
  });
});
