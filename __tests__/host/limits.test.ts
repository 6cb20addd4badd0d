import { afterEach, expect, test } from '@jest/globals';
import { once } from 'node:events';
import { refusalOf } from '#engine/util/errors.js';
import { range } from '#engine/util/lists.js';
import { MAX_CONNECTIONS } from '#host/limits.js';
import { clockedTable, closeClockedTables } from '../support/clockedTable.js';
import { closeTables, logIn, request, sitDown, socketTo } from '../support/table.js';

afterEach(() => {
  closeTables();
  closeClockedTables();
});

/** Whatever the server has already done to a connection has arrived by the time that another has been served. */
const roundTrip = (table) => logIn(table, { username: table.watch });

test('a connection has 120 seconds to log in, and a guest who has is not hurried', async () => {
  const table = await clockedTable();
  const idler = socketTo(table).resume();
  await table.clock.holds(120_000);
  const guest = await sitDown(table, 'Ren');
  table.clock.advance(119_999);
  await roundTrip(table);
  expect(idler.readyState).toBe('open');
  table.clock.advance(1);
  await once(idler, 'close');
  await guest.type('who', /^Ren: here/m);
});

test('the oldest connection that has not logged in gives way to a new one, and a guest never does', async () => {
  const table = await clockedTable();
  const first = await sitDown(table, 'Ren');
  const idlers = [];
  while (idlers.length < MAX_CONNECTIONS - 1) {
    const idler = socketTo(table);
    await once(idler, 'data');
    idlers.push(idler);
  }
  const firstClosed = once(idlers[0], 'close');
  const second = await sitDown(table, 'Mei');
  await firstClosed;
  await second.type('who', /^Ren: here/m);
  expect(idlers.filter((idler) => idler.readyState !== 'open')).toEqual([idlers[0]]);

  // As many again, all at once, push out only their own kind.
  const restClosed = Promise.all(idlers.slice(1).map((idler) => once(idler, 'close')));
  range(MAX_CONNECTIONS).forEach(() => socketTo(table).resume());
  await restClosed;
  await first.type('who', /^Mei: here/m);
});

test('a guest who answers no ping is cut off, and one who answers stays', async () => {
  const table = await clockedTable(undefined, 500);
  const awake = await sitDown(table, 'Mei');
  const silent = await sitDown(table, 'Ren');
  silent.socket.pause();
  await awake.next(/Ren has left/);
  expect(table.room.people.all.map(({ name }) => name)).toEqual(['Aiko', 'Mei']);
  await awake.type('who', /^Mei: here/m);
});

test('a wrong code is refused after a second, and not before', async () => {
  const table = await clockedTable();
  let refusal;
  const attempt = logIn(table, { username: table.join.slice(1), authHandler: ['none'] }).catch(
    (error) => (refusal = error),
  );
  await table.clock.holds(1000);
  table.clock.advance(999);
  await roundTrip(table);
  expect(refusal).toBeUndefined();
  table.clock.advance(1);
  expect((await attempt).message).toContain('authentication');
});

test('a connection may send 256 KB at once and then 32 KB a second, and is closed past that', async () => {
  const table = await clockedTable();
  const { client, socket } = await logIn(table);
  // A request that is refused is traffic, but no typing.
  const sendKb = async (count: number) => {
    for (let sent = 0; sent < count; sent += 8) {
      const error = await request(client, 'forwardIn', 'x'.repeat(8 * 1024), 0).catch((refusal) => refusal);
      if (!/Unable to bind/.test(error.message)) return 'closed';
    }
    return 'open';
  };
  const closed = once(socket, 'close');
  expect(await sendKb(240)).toBe('open');
  table.clock.advance(1000);
  expect(await sendKb(32)).toBe('open');
  expect(await sendKb(24)).toBe('closed');
  await closed;
});

test('a guest may type 8 KB at once and then 1 KB a second', async () => {
  const table = await clockedTable();
  const guest = await sitDown(table, 'Ren');
  const padded = (bytes: number) => 'who'.padEnd(bytes);
  await guest.type(padded(8000), /^Ren: here/m);
  table.clock.advance(1000);
  await guest.type(padded(1100), /^Ren: here/m);
  await guest.type(padded(200), /too much input/);
  expect(await guest.closed).toBe(1);
});

test('chat is five lines at once, and then one a second', async () => {
  const { host, clock, room } = await clockedTable();
  const say = () => refusalOf(() => host.say('hello'));
  expect(range(6).map(say)).toEqual([
    ...range(5).map(() => undefined),
    expect.stringContaining('too much chat'),
  ]);
  clock.advance(1000);
  expect(say()).toBeUndefined();
  expect(say()).toEqual(expect.stringContaining('too much chat'));
  expect(room.chat.messages.filter(({ name }) => name)).toHaveLength(6);
});
