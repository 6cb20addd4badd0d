import { afterEach, describe, expect, test } from '@jest/globals';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { closingLines, tallyLine } from '#narration/room.js';
import { resumeLatest } from '#play/room/reopening.js';
import { Visitor } from '#play/room/visitor.js';
import { castle, launcherIn, STRONG_TEAM, team, VALLEY } from '../support/games.js';
import { greedyPlayer, playOut } from '../support/players.js';
import { scratch } from '../support/program.js';
import { begin, byLines, closeRooms, enter, roomOf } from '../support/room.js';

afterEach(closeRooms);

const QUEST = { game: 'quest', given: { map: VALLEY, team: team(STRONG_TEAM) } };
const CONTEST = { game: 'tactics', given: castle('1@1/1 1@9/20', '20/20,1/2'), isContest: true };
const reopened = async (launcher) => roomOf(['Mei'], await resumeLatest(launcher), launcher).room;

async function afterOneWin(home = scratch()) {
  const table = roomOf(['Mei', 'Taro'], {}, launcherIn(home));
  playOut((await begin(table.room, QUEST)).match, greedyPlayer);
  return table;
}

describe('a room that is closed', () => {
  test('names its champions, and reopens with its tally, however often', async () => {
    const { room, launcher } = await afterOneWin();
    room.close();
    expect(closingLines(room)).toEqual(["Mei and Taro are the evening's champions, with 1 win each."]);
    (await reopened(launcher)).close();
    expect(tallyLine(await reopened(launcher))).toBe('Tally: Mei 1, Taro 1.');
  });

  test('reopens to the same codes, which only its owner can read', async () => {
    const home = scratch();
    const { room, launcher } = await afterOneWin(home);
    const codes = ['join', 'watch', room.people.all[1]].map((pass) => room.door.codeOf(pass));
    room.close();
    const { door } = await reopened(launcher);
    expect(codes.map((code) => door.passFor(code))).toMatchObject(['join', 'watch', { name: 'Taro' }]);
    const [file] = readdirSync(join(home, 'rooms')).filter((name) => name.endsWith('.json'));
    expect(statSync(join(home, 'rooms', file)).mode & 0o777).toBe(0o600);
  });

  test('after a contest was put aside reopens with every board', async () => {
    const { room, launcher, people } = roomOf(['Mei', 'Taro', 'Yui']);
    await begin(room, CONTEST);
    people[0].putAside();
    room.close();
    expect((await reopened(launcher)).round.awaited.map(({ name }) => name)).toEqual(['Mei', 'Taro', 'Yui']);
  });

  test.each([
    ['the boards of more than one game', (saved, games) => ({ games })],
    ['the same person twice: taro', ({ people }) => ({ people: [...people, { name: 'taro', wins: 1 }] })],
    ['damaged at turnSeconds', () => ({ turnSeconds: 1e12 })],
    ['a newer version', () => ({ format: 3 })],
  ])('is refused, and left alone, if its file has %s', async (cause, edit) => {
    const home = scratch();
    const { room, launcher } = await afterOneWin(home);
    await begin(room, QUEST);
    room.close();
    const [games, rooms] = ['games', 'rooms'].map((folder) =>
      readdirSync(join(home, folder)).filter((name) => /^\d.*json$/.test(name)),
    );
    const file = join(home, 'rooms', rooms[0]);
    const saved = JSON.parse(readFileSync(file, 'utf8'));
    const text = JSON.stringify({ ...saved, ...edit(saved, games) });
    writeFileSync(file, text);
    await expect(resumeLatest(launcher)).rejects.toThrow(cause);
    expect(readFileSync(file, 'utf8')).toBe(text);
  });
});

describe("an absent guest's name", () => {
  test.each([
    ['between games', false],
    ['in a game', true],
  ])('%s only asks for the seat, and the host says yes or no', async (_when, isPlaying) => {
    const { room, people } = await afterOneWin();
    if (isPlaying) await begin(room, QUEST);
    const { person } = people[1];
    people[1].leave();
    const host = byLines(people[0]);
    const stranger = new Visitor(room, 'join', {});
    const guest = byLines(stranger);

    guest.type('taro');
    await host.hears(/Someone asks for Taro's seat/);
    expect(stranger.person).toBeUndefined();
    expect(() => stranger.giveSeat(true)).toThrow('Only the host');
    host.type('no');
    await guest.hears(/not given to you/);
    expect(stranger.person).toBeUndefined();

    guest.type('Taro');
    await host.hears(/(Someone asks[^]*){2}/);
    host.type('yes');
    await guest.hears(/Rejoin: /);
    expect(stranger.person).toBe(person);
  });
});

describe('removing a guest', () => {
  test('changes the Join line and bars their key, for good, and those who are here stay', async () => {
    const { room, launcher, people } = roomOf(['Mei', 'Taro']);
    const ann = enter(room, 'Ann', { key: 'hers' });
    const spare = new Visitor(room, 'join', { key: 'hers' });
    const code = room.door.codeOf('join');
    people[0].remove(ann.person);

    expect(room.door.passFor(code)).toBeUndefined();
    expect(spare.farewell).toContain('removed');
    expect(room.present.map(({ name }) => name)).toEqual(['Mei', 'Taro']);
    room.close();
    expect(new Visitor(await reopened(launcher), 'join', { key: 'hers' }).farewell).toContain('removed');
  });
});
