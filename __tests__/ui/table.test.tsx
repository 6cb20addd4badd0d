import { afterEach, describe, expect, jest, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { range } from '#engine/util/lists.js';
import { LESSON_COUNT } from '#narration/lessonsAndPuzzles.js';
import { headcount } from '#narration/room.js';
import { PlainConsole } from '#plain/console.js';
import { playInRoom } from '#plain/room/playInRoom.js';
import { Visitor } from '#play/room/visitor.js';
import { inMemorySettings } from '#saves/settings.js';
import { cellsOf } from '#terminal/cells.js';
import { mountApp, unmountApps } from '../support/app.js';
import { castle, launcherIn, LINES, mapOf, matchOf, OPTIONS, send } from '../support/games.js';
import { KEY, pasted } from '../support/keys.js';
import { playOut, wildPlayer } from '../support/players.js';
import { FIXTURES, scratch } from '../support/program.js';
import { begin, byLines, closeRooms, roomOf, until } from '../support/room.js';

afterEach(() => {
  unmountApps();
  closeRooms();
});

async function tableOf(game, given, launcher = launcherIn()) {
  const {
    room,
    people: [mei, taro],
  } = roomOf(['Mei', 'Taro'], { plan: { game, given }, seats: 2 }, launcher);
  await until(room, () => room.round);
  return { room, mei, taro };
}

test('a refusal goes when its position does', async () => {
  const { mei, taro } = await tableOf('quest', OPTIONS.quest);
  const app = mountApp({ to: 'room', visitor: taro });
  expect(app.press('\r')).toContain('It is not your turn.');
  mei.play(send(1, 3), 0);
  expect(await app.waitFor(/Your move/)).not.toContain('not your turn');
});

test('everyone hears who ended the day, and plain mode keeps its fixed line', async () => {
  const { room, mei, taro } = await tableOf('tactics', { ...OPTIONS.tactics, map: mapOf(1) });
  const watcher = () => new Visitor(room, 'watch', {});
  const app = mountApp({ to: 'room', visitor: watcher() });
  const [plain, brief] = [{}, { brief: true }].map((settings) => byLines(watcher(), settings));
  await Promise.all([plain, brief].map(({ hears }) => hears(/Waiting for/)));
  expect(mei.mayMove).toBe(true);
  expect(taro.play({ type: 'endDay' }, 0)).toBeUndefined();
  mei.vote(true);
  expect(await app.waitFor(/Taro ends the day\./)).not.toContain('You end');
  await plain.hears(/^You end the day\.\nTaro ends the day\.$/m);
  expect(await brief.hears(/^Taro ends the day\.$/m)).not.toContain('You end');
});

test('everyone hears who sent which ninja where', async () => {
  const { room, mei } = await tableOf('tactics', { ...OPTIONS.tactics, map: mapOf(1, 1) });
  const watcher = () => new Visitor(room, 'watch', {});
  const app = mountApp({ to: 'room', visitor: watcher() }, { columns: 120, rows: 60 });
  const listeners = [{}, { brief: true }].map((settings) => byLines(watcher(), settings));
  await Promise.all(listeners.map(({ hears }) => hears(/Waiting for/)));
  mei.play(send(1, 0), 0);
  await app.waitFor(/Mei sends Kaede to 1 1\./);
  for (const { hears } of listeners) await hears(/^Mei sends ninja 1 to 1 1\.\nThere are \d+ opponent/m);
});

test('a pointer goes when its choice is made', async () => {
  const { mei, taro } = await tableOf('campaign', { belt: 'green', hard: false });
  const app = mountApp({ to: 'room', visitor: mei });
  app.press('o');
  await app.waitFor(/Which clan/);
  taro.point('the second');
  await app.waitFor(/Taro points at/);
  app.press('\r');
  await app.waitFor(/Which road/);
  await nextTurn();
  expect(app.text()).not.toContain('points at');
});

test("a guest whom the computer covers still sees the table's keys", async () => {
  const { room, taro } = await tableOf('tactics', OPTIONS.tactics);
  // With a key, no Rejoin line covers them.
  taro.person.key = 'his';
  room.giveToBot(taro.person);
  const app = mountApp({ to: 'room', visitor: taro });
  expect((await app.waitFor(/take your seat back/)).split('\n').at(-1)).toContain('q leave');
});

test('a host who wants another race, and is now alone, is told what it waits for', async () => {
  const { room, mei, taro } = await tableOf('race', LINES);
  playOut(room.round.match, wildPlayer);
  taro.leave();
  const host = byLines(mei);
  await host.hears(/What next/);
  host.type('y');
  expect(await host.hears(/Waiting for 1 more to sit down/)).toContain('Join: ');
});

test('a silent watcher waits on one read, and only once, however much happens', async () => {
  const { room, taro } = await tableOf('quest', OPTIONS.quest);
  const read = new Promise(() => {});
  const then = jest.spyOn(read, 'then');
  const out = new PlainConsole({ print() {} }, inMemorySettings({}), () => {});
  out.readLine = () => read;
  void playInRoom(out, new Visitor(room, 'watch', {}));
  for (const section of range(50)) {
    taro.show({ cursor: send(2, section % 9) });
    await new Promise(setImmediate);
  }
  expect(then).toHaveBeenCalledTimes(1);
});

test('the winner of a race is the one who cheers', () => {
  const scenes = [
    [1, -1],
    [-1, 1],
  ].map(([first, second]) => {
    const match = playOut(
      matchOf('race', 'a', { ...matchOf('race', 'a').save.setup, names: ['Mei', 'Taro'] }),
      wildPlayer,
    );
    match.timeline.states[match.timeline.length] = { ...match.state, score: [first, second] };
    const lines = mountApp({ to: 'play', match }, { depth: 3 }).frame().split('\n');
    return lines.slice(4, 22).map((line) => cellsOf(line).slice(0, 45));
  });
  expect(scenes[0]).not.toEqual(scenes[1]);
});

describe('the page for hosting', () => {
  test('takes a typed port, and no digit opens the table or changes who may reach it', () => {
    const app = mountApp({ to: 'host' });
    expect(app.press('5151')).toMatch(/► Open the table[^]*this computer/);
    expect(app.press(`${KEY.up}5001\r`)).toMatch(/this computer[^]*► Port +← 5001 →/);
    expect(app.press('99999\r')).toContain('from 0 to 65535');
  });

  test('is offered by Continue, for a game that was left at a table', async () => {
    const home = scratch();
    (await tableOf('quest', OPTIONS.quest, launcherIn(home))).room.close();
    const app = mountApp({ to: 'menu' }, { home });
    expect(app.click('Continue')).toMatch(/► Reopen the table +Ninja Quest/);
    expect(app.text()).not.toContain('seed a');
    expect(app.click('Play on here')).toContain('seed a');
  });
});

test('a challenge pasted into the menu is played, and ends on the podium, with the moves under a key', async () => {
  const [, line] = readFileSync(join(FIXTURES, 'format-3', 'challenges.txt'), 'utf8').split('\n');
  const app = mountApp({ to: 'menu' });
  app.press(pasted(`"${line}"`));
  expect(await app.waitFor(/CHALLENGE FROM SORA · The Rice/)).not.toMatch(/win chance|s Sensei/);
  app.press('ey');
  expect(await app.waitFor(/Accuracy/)).toMatch(/1 +Sora[^]*2 +You/);
  app.press('r');
  expect(await app.waitFor(/Sensei: /)).toMatch(/move 1 of[^]*The plans part here[^]*Sora/);
  expect(app.press('qd')).toContain('What is your name?');
  expect(app.press('Mei\r')).toContain('ninja-tui challenge A');
  expect(app.launcher.storage.playerName()).toBe('Mei');
});

test("a move across another's pencil asks first, and does not rub it out", async () => {
  const { room, mei, taro } = await tableOf('tactics', castle('1@1/1 1@1/1 1@1/1', '9/9'));
  const [planner, other] = [mei, taro].map((visitor) => mountApp({ to: 'room', visitor }));
  planner.press('opp');
  await other.waitFor(/Mei's pencil/);
  expect(other.press('\r').includes("cuts across Mei's pencil")).toBe(true);
  expect(room.round.match.moves).toBe(0);
  other.press('y');
  await planner.waitFor(/claimed[^]*Pencil Sora to 1 2/);
});

test('menus have Home and End', () => {
  const app = mountApp({ to: 'lesson' });
  expect([app.press(KEY.end), app.press(KEY.home)].map((screen) => /► (\d)/.exec(screen)[1])).toEqual([
    String(LESSON_COUNT),
    '1',
  ]);
});

test('a host who is on the page of people is taken to the podium', async () => {
  const { room, people } = roomOf(['Mei', 'Taro']);
  const given = { ...castle('1@1/1', '20/20'), isCastle: true };
  const app = mountApp({ to: 'room', visitor: people[0] });
  await begin(room, { game: 'tactics', given, isContest: true, castles: 2 });
  await app.waitFor(/Which ninja/);
  expect(app.press('o')).toContain('Call time');
  people[0].callTime();
  expect(await app.waitFor(/compare moves/)).not.toContain('Put the game aside');
});

describe('someone who is reading the help', () => {
  test('sees a proposal to give up, and can refuse it from there', async () => {
    const { room, mei, taro } = await tableOf('tactics', {
      ...castle('1@1/1 1@1/1', '20/20,20/20'),
      isCastle: true,
    });
    const app = mountApp({ to: 'room', visitor: taro });
    app.press('?');
    mei.play({ type: 'endDay' }, 0);
    await app.waitFor(/HOW TO PLAY[^]*Mei [^]*y .*n /);
    expect(app.press('n')).toContain('HOW TO PLAY');
    expect([room.round.proposal, room.round.match.moves]).toEqual([undefined, 0]);
  });

  test('sees the clock, is taken to the podium when time is up, and does not skip that with a late Enter', async () => {
    const { room, clock, people } = roomOf(['Mei', 'Taro']);
    const given = { ...castle('1@1/1 1@1/1', '20/20,20/20'), isCastle: true };
    const app = mountApp({ to: 'room', visitor: people[1] });
    const contest = await begin(room, { game: 'tactics', given, isContest: true, castles: 2, seconds: 60 });
    await app.waitFor(/1 1/);
    clock.advance(40_000);
    await app.waitFor(/Which ninja/);
    expect(app.press('?')).toMatch(/HOW TO PLAY.*0:50/);
    clock.advance(50_000);
    await until(room, () => contest.podium);
    await app.waitFor(/compare moves/);
    app.press('\r');
    expect(contest.readiness.awaits(people[1].person)).toBe(true);
    clock.advance(1000);
    await app.waitFor(/in 29 s/);
    app.press('\r');
    expect(contest.readiness.awaits(people[1].person)).toBe(false);
  });
});

test('an ending that the computer played for many says whose win that was, in whole sentences', async () => {
  const names = ['Mei', 'Taro', 'Yui', 'Haruto', 'Sakura', 'Daichi', 'Hinata', 'Kaito', 'Akari', 'Sota'];
  const { room, people } = roomOf(names);
  const app = mountApp({ to: 'room', visitor: new Visitor(room, 'watch', {}) });
  const { match } = await begin(room, { game: 'trail', given: LINES });
  for (const { person } of people) people[0].giveToBot(person);
  await until(room, () => match.outcome);
  const screen = (await app.waitFor(/Highest score/)).replace(/\s+/g, ' ');
  expect(screen).toMatch(/played for \w+, so that adds no win\..*\. And \d more\./);
});

test('someone who has been removed does not count as seated', async () => {
  const { room, people } = roomOf(['Mei', 'Taro', 'Yuki']);
  await begin(room, { game: 'race', given: LINES });
  people[0].remove(people[2].person);
  expect(headcount(room)).toEqual(['2 seated']);
});

test('the champion is named in the shell, even if the host leaves by Ctrl+C', async () => {
  const { room, people } = roomOf(['Mei', 'Taro']);
  people[1].person.wins = 2;
  const app = mountApp({ to: 'room', visitor: people[0] });
  await nextTurn();
  unmountApps();
  await until(room, () => room.phase.name === 'closed');
  await nextTurn();
  expect(app.written()).toContain("Taro is the evening's champion, with 2 wins.\r\n");
});

describe('the form that reopens a room', () => {
  async function leftOnNetwork(listen = '0.0.0.0') {
    const home = scratch();
    const address = { listen, port: 4567 };
    const { room } = roomOf(['Mei', 'Taro'], { address }, launcherIn(home));
    const { match } = await begin(room, { game: 'race', given: LINES });
    room.close();
    return { home, match };
  }

  test("shows that room's own address", async () => {
    const { home, match } = await leftOnNetwork();
    const text = mountApp({ to: 'host', saved: match }, { home }).text();
    expect(text).toMatch(/Open to +← my network →/);
    expect(text).toMatch(/Port +← 4567 →/);
  });

  test('keeps an address of its own among the choices', async () => {
    const { home, match } = await leftOnNetwork('127.0.0.2');
    const app = mountApp({ to: 'host', saved: match }, { home });
    expect(app.press(KEY.down + KEY.right)).toContain('← this computer →');
    expect(app.press(KEY.left)).toContain('← 127.0.0.2 →');
  });

  test('says where the last room would listen, which is not where a new one would', async () => {
    const text = mountApp({ to: 'host' }, await leftOnNetwork()).press(KEY.end);
    expect(text).toMatch(/Open to +← this computer →/);
    expect(text).toContain('on port 4567, open to my network.');
  });
});
