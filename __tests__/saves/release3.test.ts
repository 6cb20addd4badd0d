// The fixtures were written by release 3's own code. They are never regenerated.
import { afterEach, describe, expect, test } from '@jest/globals';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatFighters } from '#engine/games/battle/fighters.js';
import { campaign } from '#engine/games/campaign/campaign.js';
import { readChallenge } from '#engine/games/tactics/contest/content/challenge.js';
import { doomSentences } from '#narration/games/campaign/events.js';
import { tallyLine } from '#narration/room.js';
import { Match } from '#play/matches/match.js';
import { resumeLatest } from '#play/room/reopening.js';
import { parseSave, serializeSave } from '#saves/format.js';
import { keptOf, launcherIn } from '../support/games.js';
import { greedyPlayer, playOut } from '../support/players.js';
import { FIXTURES, run, scratch } from '../support/program.js';
import { closeRooms, roomOf, until } from '../support/room.js';

afterEach(closeRooms);

const FOLDER = join(FIXTURES, 'release-3');
const read = (...path: string[]) => JSON.parse(readFileSync(join(FOLDER, ...path), 'utf8'));
const parsed = (json: object) => parseSave(Buffer.from(JSON.stringify(json)));

describe.each(Object.entries(read('runs.json')))('a run stopped at %s', (name, expected) => {
  const json = read('runs', `${name}.json`);

  test('loads whole, to the same position', () => {
    const { save, state } = parsed(json);
    const { step, team } = state;
    expect(save).toMatchObject(keptOf(json));
    expect({
      ...state,
      moves: save.turns.length,
      phase: step.phase,
      team: formatFighters(team),
      // A run that had no lanterns is given five.
    }).toMatchObject({ ...expected, lanterns: expected.lanterns || 5 });
  });

  test('can be finished, and opens again', () => {
    const match = playOut(new Match(parsed(json).save), greedyPlayer);
    expect(parseSave(serializeSave(match.save)).outcome).toMatch(/won|lost/);
  });
});

describe('a run that reached a castle which it could not take', () => {
  const WHY = 'lost before it begins: the team has only 5 moves for 6 sections';
  const json = read('doomed-run.json');

  test('ends when it is resumed, and says why', () => {
    const home = scratch();
    const { status, stdout } = run(['resume', join(FOLDER, 'doomed-run.json')], '', home);
    expect(status).toBe(0);
    expect(stdout).toContain(WHY);
    expect(run(['records', '--json'], '', home).json().games).toMatchObject([{ outcome: 'lost' }]);
  });

  test('opens if it was played on', () => {
    const { save, outcome } = parsed({ ...json, turns: [...json.turns, read('doomed-run.next-turn.json')] });
    expect(outcome).toBe('lost');
    expect(campaign.review(save).battles).toHaveLength(3);
  });

  test('now ends at the gate', () => {
    const match = new Match(parsed({ ...json, turns: json.turns.slice(0, -1) }).save);
    match.play(json.turns.at(-1).move, 0);
    expect(parseSave(serializeSave(match.save)).outcome).toBe('lost');
    expect(doomSentences(match.state).join()).toContain(WHY);
  });
});

describe('a room', () => {
  async function reopened(name: string) {
    const home = scratch();
    cpSync(join(FOLDER, name), home, { recursive: true });
    const launcher = launcherIn(home);
    return roomOf(['Mei'], await resumeLatest(launcher), launcher).room;
  }

  test('between games reopens with its tally', async () => {
    expect(tallyLine(await reopened('room-between-games'))).toBe('Tally: Taro 1, Yuki 1, Mei 0.');
  });

  test('in a contest reopens with every board, and the contest can be ended', async () => {
    const room = await reopened('room-in-contest');
    expect(tallyLine(room)).toBe('Tally: Mei 1, Taro 0, Yuki 0.');
    expect(room.round.awaited.map(({ name }) => name)).toEqual(['Taro', 'Yuki']);
    expect(room.round.awaited.map((person) => room.round.matchOf(person).moves)).toEqual([2, 0]);
    await room.round.callTime('Time.');
    await until(room, () => room.round.isOver);
    expect(room.round.podium.result.standings).toHaveLength(4);
  });
});

test('challenge codes hold the same castles and moves', () => {
  const codes = readFileSync(join(FOLDER, 'challenges.txt'), 'utf8').trim().split('\n').map(readChallenge);
  expect(
    codes.map(({ sender, history }) => `${sender.name}, ${history.setup.map.name}, ${history.turns.length}`),
  ).toEqual(['Mei, Contested Valley, 12', 'Taro, The Snow Garden, 6', 'Jane Jetson, Ninefold Granary, 2']);
});
