import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { once } from 'node:events';
import ssh2 from 'ssh2';
import { range } from '#engine/util/lists.js';
import { MAX_CONNECTIONS } from '#host/limits.js';
import {
  closeTables,
  hostTable,
  logIn,
  newKey,
  raceOn,
  request,
  SCREEN,
  sitDown,
  socketTo,
  stalledGuest,
  visit,
} from '../support/table.js';

afterAll(closeTables);

const gathering = () => hostTable(['race', '--name', 'Aiko']);

let table;

beforeAll(async () => {
  table = await gathering();
});

const expectAlive = (host = table) => host.type('who', /^Aiko: host\.$/m);

test('the codes are long and differ, and the key is the one that was announced', async () => {
  expect(`${table.join} ${table.watch}`).toMatch(/^([0-9a-f]{20}) (?!\1)[0-9a-f]{20}$/);
  let seen;
  await logIn(table, { hostHash: 'sha256', hostVerifier: (hex) => Boolean((seen = hex)) });
  expect(`SHA256:${Buffer.from(seen, 'hex').toString('base64')}`).toBe(`${table.hostKey}=`);
});

test("a key that is offered without its owner's signature is refused", async () => {
  const [shown, held] = [newKey(), newKey()].map((key) => ssh2.utils.parseKey(key));
  const agent = Object.assign(new ssh2.BaseAgent(), {
    getIdentities: (done) => done(undefined, [shown]),
    sign: (_key, data, _options, done) => done(undefined, held.sign(data)),
  });
  await expect(logIn(table, { agent, tryKeyboard: false })).rejects.toThrow('authentication');
});

test.each([
  ['exec', 'ls'],
  ['sftp'],
  ['subsys', 'netconf'],
  ['forwardIn', '127.0.0.1', 0],
  ['forwardOut', '127.0.0.1', 0, '127.0.0.1', 'own port'],
  ['openssh_forwardOutStreamLocal', 'own folder'],
  ['shell', {}, { x11: true }],
])('%s is refused', async (method, ...args) => {
  const own = { 'own port': table.port, 'own folder': `${table.home}/socket` };
  const { client } = await logIn(table, { strictVendor: false });
  await expect(request(client, method, ...args.map((arg) => own[arg] ?? arg))).rejects.toThrow(
    /Unable to|open failure/,
  );
  await expectAlive();
});

test('a connection has one session', async () => {
  const { client } = await visit(table);
  await expect(request(client, 'shell', false)).rejects.toThrow('open failure');
});

test('bytes that are not SSH end only their own connection', async () => {
  await once(
    socketTo(table)
      .resume()
      .end('SSH-2.0-test\r\n' + '\xff'.repeat(100)),
    'close',
  );
  await expectAlive();
});

test('escape sequences in a name or in chat reach nobody, and long ones are refused', async () => {
  const guest = await visit(table);
  await guest.type('x'.repeat(41), /at most 40 characters/);
  await guest.type('\x1b[2JRen\x1b]0;title\x07', /Rejoin/);
  await guest.type(`say ${'x'.repeat(201)}`, /at most 200 characters/);
  guest.send('say \x1b[31mred\u202e\x9b2J\n');
  await table.next(/^Ren says: red$/m);
  await guest.type('say again\n'.repeat(9), /too much chat/);
  expect(table.heard + guest.heard).not.toMatch(/[^\n -~]/);
});

test.each([
  [0, 0, 80, 24],
  [2000, 1000, 200, 60],
])('a window of %ix%i is drawn at %ix%i', async (cols, rows, width, height) => {
  const guest = await visit(table, { window: { cols, rows }, username: table.watch });
  await guest.sees(/q leave/);
  const lines = guest.text().split('\n');
  expect(Math.max(...lines.map((line) => line.length))).toEqual(width);
  expect(lines.findIndex((line) => line.includes('q leave'))).toEqual(height - 1);
});

test('a flood of typing ends its own session, with the reason', async () => {
  const guest = await sitDown(table, 'Flood', SCREEN);
  await guest.press('j'.repeat(20_000), /That was too much input at once/);
  expect(guest.terminal.buffer.active.type).toBe('normal');
  await expectAlive();
});

test('no key takes a guest to a menu, a file or the seed', async () => {
  const own = await hostTable(['trail', '--watch', '--seats', '1', '--seed', 'hidden-seed']);
  const guest = await sitDown(own, 'Ren', SCREEN);
  await guest.press('\r'.repeat(25), /Highest score/);
  guest.send('abcdefghijklmnprsuvwxyz?q');
  await guest.press('q', /Leave the table\?/);
  guest.send('y');
  expect(await guest.closed).toBe(0);
  expect(guest.heard).not.toMatch(/hidden-seed|START HERE|REVIEW|Replay |\]52;/);
});

describe('a guest who stops reading', () => {
  test('holds up nobody, and catches up when they read again', async () => {
    const own = await hostTable(['race', '--name', 'Aiko', '--seats', '2']);
    const stalled = await visit(own, { username: own.watch, window: { cols: 200, rows: 60 } });
    await stalled.sees(/seated/);
    stalled.socket.pause();
    const ren = await sitDown(own, 'Ren');
    await Promise.all([raceOn(own), raceOn(ren)]);
    stalled.socket.resume();
    await stalled.sees(/Highest score/);
  });

  test('is cut off, once a megabyte waits for them in plain mode', async () => {
    const own = await hostTable(['campaign', '--watch', '--seats', '1', '--seed', 'a']);
    const channel = await stalledGuest(own, own.join, false);
    channel.write('Ren\n');
    await own.next(/Waiting for Ren/);
    channel.write('help\n'.repeat(1500));
    await own.next(/Ren is away/);
  });
});

test('the connection after the fiftieth is told why it is refused, and a place is freed by leaving', async () => {
  const own = await gathering();
  const guests = await Promise.all(range(MAX_CONNECTIONS).map(() => visit(own, { username: own.watch })));
  await expect(logIn(own)).rejects.toThrow('limit of 50 connections');
  guests[0].client.end();
  await once(guests[0].socket, 'close');
  await expectAlive(own);
  await sitDown(own, 'Ren');
  expect(own.heard).not.toContain('Warning');
});

test.each([false, SCREEN.window])(
  'a client that can take no packet at all is dropped (%j)',
  async (window) => {
    const host = await gathering();
    const { client } = await logIn(host);
    const open = client._protocol.session.bind(client._protocol);
    client._protocol.session = (id, room) => open(id, room, 0);
    await expect(request(client, 'shell', window)).rejects.toThrow();
    await expectAlive(host);
  },
);
