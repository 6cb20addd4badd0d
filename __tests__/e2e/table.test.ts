import { afterEach, describe, expect, test } from '@jest/globals';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { Session } from '../pty/session.js';
import { STRONG_TEAM } from '../support/games.js';
import { preloading, run, scratch } from '../support/program.js';
import { closeTables, hostTable, logIn, newKey, raceOn, SCREEN, sitDown, visit } from '../support/table.js';

afterEach(async () => {
  closeTables();
  await Session.endAll();
});

const RACE = ['race', '--name', 'Aiko', '--seats', '2', '--seed', 'hidden-seed'];
const YOUR_DIE = /which die do you take\? \((\d)/;

async function takeTurn(player) {
  const [, face] = await player.next(YOUR_DIE);
  await player.type(face, /takes the \d/);
}

describe('a game at a table', () => {
  test('is played to its end by the host, a guest and a rival, under the eye of a watcher', async () => {
    const table = await hostTable([...RACE, '--bots', 'black']);
    const watcher = await visit(table, { username: table.watch, ...SCREEN });
    const ren = await sitDown(table, 'Ren');
    const [line, same] = await Promise.all([raceOn(table), raceOn(ren)]);
    expect(same).toBe(line);
    await watcher.sees(/Highest score[^]*The host may start another/);

    await table.type('y', /What next[^]*^Lantern Race\.$/m);
    await watcher.sees(/Round 1/);
    table.send('quit\n');
    expect(await Promise.all([table.exited, ren.closed, watcher.closed])).toEqual([[0, null], 0, 0]);
    expect(ren.heard).toMatch(/The host has closed the table\.\n$/);
    expect(ren.heard + watcher.heard).not.toMatch(
      new RegExp(`hidden-seed|[Ss]eed|${table.home}|${table.join}`),
    );
    expect(run(['records', '--json'], '', table.home).json().games[1]).toMatchObject({
      subject: 'Aiko, Ren, Tengu',
      finished: true,
    });
  });

  test('starts when the host says so, but not short of players, and nobody else can say so', async () => {
    const table = await hostTable(['race', '--name', 'Aiko']);
    await table.type('start', /It takes 2 to play/);
    const ren = await visit(table);
    await ren.type('AIKO', /Aiko is here already/);
    await ren.type('Ren', /Rejoin/);
    await ren.type('start', /Only the host/);
    await table.type('start', YOUR_DIE);
    await (await visit(table)).next(/The game has started, so you are watching/);
  });

  test('needs no input from a host who only watches, and is given a long seed', async () => {
    const table = await hostTable(['trail', '--watch', '--seats', '1']);
    table.child.stdin.end();
    const ren = await sitDown(table, 'Ren');
    ren.send('\n'.repeat(25));
    await ren.next(/^Reached the end: Ren$/m);
    expect(await table.exited).toEqual([0, null]);
    expect(run(['records', '--json'], '', table.home).json().practice[0].seed).toMatch(/^[0-9a-f]{20}$/);
  });

  test('refuses a move out of turn, and any move from a watcher', async () => {
    const table = await hostTable(RACE);
    const ren = await sitDown(table, 'Ren');
    const watcher = await visit(table, { username: table.watch });
    for (const guest of [ren, watcher]) {
      await guest.next(/Waiting for Aiko/);
      await guest.type('2', /It is not your turn/);
      await guest.type('hint', /It is not your turn/);
    }
    await watcher.type('say hello', /Only those with a seat/);
    expect(run(['records', '--json'], '', table.home).json().games).toMatchObject([{ moves: 0, hints: 0 }]);
  });

  test("shares out the ninjas, and shows the others' cursors, pencils and chat", async () => {
    const table = await hostTable(['tactics', '--name', 'Mei', '--seats', '2', '--seed', 'a']);
    const taro = await sitDown(table, 'Taro', SCREEN);
    await taro.sees(/Rejoin: ssh/);
    await table.next(/Mei sends ninja 1, 3 and 5[^]*ninja row column/);
    await table.type('2 1 1', /That move is for Taro to make/);
    await table.type('plan 1 1 2', /Pencilled in/);
    await taro.sees(/►Ren .* you[^]*1Mei[^]*Mei's pencil Kaede to 1 2/);

    const watcher = await visit(table, { username: table.watch, ...SCREEN });
    taro.send('jl');
    await watcher.sees(/2 2[^]*►Taro[^]*3 1/);
    await taro.press('tq is only a letter\r', /Taro says: q is only a letter/);
    await table.next(/^Taro says: q is only a letter$/m);
    taro.send('\r');
    await table.next(/Ninja 4 was defeated/);
  });

  test('passes the choices on the road round the table', async () => {
    const table = await hostTable(['campaign', '--name', 'Mei', '--seats', '2', '--seed', 'a']);
    const taro = await sitDown(table, 'Taro');
    const [, face] = await table.next(/\((\d), .*hint\)$/m);
    await taro.type(face, /It is not your turn/);
    await table.type(face, /Waiting for Taro/);
    await taro.next(/hint\)$/m);
  });

  test('lets a stand-in finish Ninja Quest for one who has gone', async () => {
    const table = await hostTable(['quest', '--watch', '--seats', '1', '--team', STRONG_TEAM, '--seed', 'a']);
    (await sitDown(table, 'Taro')).socket.destroy();
    await table.next(/Taro is away/);
    await table.type('bot taro', /You Win!/);
  });
});

describe('a guest who drops', () => {
  test('gets the seat back by their key or their code, and nobody else does', async () => {
    const table = await hostTable(RACE);
    const privateKey = newKey();
    const ren = await sitDown(table, 'Ren', { privateKey });
    await takeTurn(table);

    ren.socket.resetAndDestroy();
    await table.next(/Waiting for Ren \(away\)/);
    await (await visit(table, { privateKey: newKey() })).next(/so you are watching/);

    const byKey = await visit(table, { privateKey });
    await byKey.next(YOUR_DIE);
    await takeTurn(await visit(table, { username: ren.rejoin }));
    await byKey.next(/You have joined from somewhere else/);
  });

  test('in the middle of their own move stops nobody, and a bot can play until they are back', async () => {
    const table = await hostTable([...RACE, '--speed', 'fast']);
    const privateKey = newKey();
    const ren = await sitDown(table, 'Ren', { ...SCREEN, privateKey });
    await takeTurn(table);
    await ren.sees(/Ren, which die/);
    await ren.press('\r', /Ren took/);
    ren.socket.resetAndDestroy();
    await takeTurn(table);
    await table.type('bot Ren', /Ren takes the/);
    const back = await visit(table, { privateKey });
    await back.next(/Waiting for Aiko/);
    await takeTurn(table);
    await back.next(YOUR_DIE);
  });

  test('can be removed, after which their code is dead and the game goes on without them', async () => {
    const table = await hostTable(RACE);
    const ren = await sitDown(table, 'Ren');
    table.send('remove Ren\n');
    await ren.next(/The host has removed you/);
    await expect(logIn(table, { username: ren.rejoin })).rejects.toThrow('authentication');
    expect(await raceOn(table)).toMatch(/^Highest score: Aiko /);
    expect(table.heard).toContain('Ren has left the game.');
  });
});

test('a host that is killed goes on with nothing lost, under the same codes and host key', async () => {
  const first = await hostTable(['race', '--name', 'Aiko', '--seats', '3']);
  const privateKey = newKey();
  const ren = await sitDown(first, 'Ren', { privateKey });
  await sitDown(first, 'Sora');
  await takeTurn(first);
  const [dice] = await ren.next(/Ren, which die.*/);
  first.child.kill('SIGKILL');
  await first.exited;

  const table = await hostTable(['resume'], { home: first.home });
  expect(table.hostKey).toEqual(first.hostKey);
  expect(table.join === first.join).toBe(true);
  expect(statSync(join(first.home, 'host-key')).mode & 0o777).toEqual(0o600);
  const sora = await visit(table);
  await sora.type('sora', /Asking the host/);
  await table.next(/Someone asks for Sora's seat/);
  table.send('yes\n');
  await sora.next(/Rejoin: /);
  const back = await visit(table, { privateKey });
  const lines = await Promise.all([table, back, sora].map(raceOn));
  expect(back.heard.includes(dice)).toBe(true);
  expect(new Set(lines).size).toBe(1);
});

test('the menu opens a table, and Ctrl+C there puts back the terminal of every guest', async () => {
  const host = Session.game(['--speed', 'instant']);
  await host.waitFor('Host a table');
  const screen = await host.send('llj\rk0\rj\r').waitFor('Host key: SHA256:');
  const [, port, code] = /Join: ssh -p (\d+) (\w+)@/.exec(screen);
  const ren = await sitDown({ port, join: code }, 'Ren', SCREEN);
  await host.send('Aiko\r').waitFor('2 of 20 seated');
  host.send('\r');
  await ren.sees(/Ren, (which die|there is no choice).*Your move/);
  expect((await host.send('\x03').exited).exitCode).toBe(130);
  await ren.sees(/The host has closed the table/);
  expect(ren.terminal.buffer.active.type).toBe('normal');
  expect(ren.terminal.modes.mouseTrackingMode).toBe('none');
});

test('a host who takes over from the review has left, and the table stops listening', async () => {
  const host = Session.game(['host', ...RACE, '--port', '0', '--speed', 'instant']);
  const [, port, join] = /Join: ssh -p (\d+) (\w+)@/.exec(await host.waitFor('Host key: SHA256:'));
  const ren = await sitDown({ port, join }, 'Ren');
  const ended = raceOn(ren);
  for (let round = 1; ; round++) {
    const screen = await host.waitFor(new RegExp(`Round ${round} [^]*Your move|What next`));
    if (screen.includes('What next')) break;
    host.send('\r');
  }
  await ended;
  await host.send('r').waitFor('t take over at move');
  await host.send('t').waitFor('practice');
  await ren.next(/The host has closed the table/);
  await expect(logIn({ port, join })).rejects.toThrow('ECONNREFUSED');
});

describe("a guest's terminal", () => {
  test('has its own size, colours and theme', async () => {
    const table = await hostTable(['race', '--watch']);
    const small = await sitDown(table, 'Ren', { window: { cols: 60, rows: 20, term: 'vt100' } });
    const large = await sitDown(table, 'Sora', { window: { cols: 120, rows: 40 } });
    await large.press('jj\r', /Theme +← light/);
    await large.press('j\r', /Colours +← millions/);
    await small.sees(/Sora[^]*Theme +< dark[^]*Colours +< none[^]*ASCII +< on/);
    expect(small.heard).not.toContain('38;2;');
    expect(large.heard).toContain('38;2;');
    large.terminal.resize(70, 22);
    large.channel.setWindow(22, 70, 0, 0);
    await large.sees(/^ LANTERN RACE.*seated[^]*q leave *$/);
  });

  test('gets plain mode with its typing echoed, if it is dumb', async () => {
    const table = await hostTable(RACE);
    const ren = await visit(table, { window: { cols: 80, rows: 24, term: 'dumb' } });
    await ren.next(/What is your name\?\r\n/);
    await ren.press('Rex\x7fn\r', /^Ren *\nRejoin: /m);
    expect(ren.heard).not.toContain('\x1b');
  });
});

test.each([
  [['race', '--seats', '1'], 'from 2 to 20'],
  [['quest', '--seats', '7'], 'from 1 to 6'],
  [['race', '--players', 'a,b'], 'gives their own name'],
  [['race', '--port', '70000'], 'from 0 to 65535'],
  [['race', '--listen', ''], 'must be an address'],
  [['resume'], 'no unfinished game'],
])('host %j is refused', (args, message) => {
  expect(run(['host', ...args])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test('a port in use gets a clear error', async () => {
  const { port } = await hostTable(RACE);
  expect(run(['host', 'race', '--port', `${port}`])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`port ${port}: that port is in use`),
  });
});

test('no other command loads the server', () => {
  const spy = preloading(
    `process.on('exit', () => console.error(Object.keys(require.cache).some((file) => file.endsWith('ssh2.js'))))`,
  );
  const loads = (args: string[]) => run(args, 'quit\n', scratch(), spy).stderr;
  expect(loads(['race', '--players', 'a,b'])).toBe('false\n');
  expect(loads(['host', 'race', '--port', '0'])).toBe('true\n');
});
