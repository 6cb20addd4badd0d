import { afterEach, expect, test } from '@jest/globals';
import { generateKeyPairSync } from 'node:crypto';
import { on, once } from 'node:events';
import ssh2 from 'ssh2';
import { ignoringFailure } from '#engine/util/errors.js';
import { range } from '#engine/util/lists.js';
import { clearPacket } from '#host/wire.js';
import { clockedTable, closeClockedTables } from '../support/clockedTable.js';
import { closeTables, logIn, newKey, sitDown, socketTo } from '../support/table.js';

afterEach(() => {
  closeTables();
  closeClockedTables();
});

/** SSH's own form of a string. */
function string(value: string | Buffer) {
  const length = Buffer.alloc(4);
  length.writeUInt32BE(Buffer.byteLength(value));
  return Buffer.concat([length, Buffer.from(value)]);
}

test.each(['password', 'keyboard-interactive'])(
  'a client that will use only %s gets a seat',
  async (type) => {
    const table = await clockedTable();
    const authHandler = (offered) => (offered ? offered.includes(type) && type : 'none');
    await sitDown(table, 'Ren', { password: 'anything', authHandler });
    expect(table.room.people.all.map(({ name }) => name)).toEqual(['Aiko', 'Ren']);
  },
);

test.each(['rsa-sha2-256', 'rsa-sha2-512', 'ssh-rsa'])(
  'asked whether a key would do for %s, the answer names the same',
  async (algorithm) => {
    const table = await clockedTable();
    const key = ssh2.utils.parseKey(ssh2.utils.generateKeyPairSync('rsa', { bits: 2048 }).private);
    const client = new ssh2.Client().on('error', () => {});
    // ssh2's client neither chooses the algorithm nor checks the answer, so this does both in its place.
    const answer = new Promise((resolve) => {
      const authHandler = () => {
        client._protocol._handlers.USERAUTH_PK_OK = (_protocol, named) => resolve(named);
        client._protocol.authPK(table.join, key, algorithm);
      };
      client.connect({ sock: socketTo(table), username: table.join, authHandler });
    });
    expect(await answer).toBe(algorithm);
  },
);

test('a wrong code is told so after one delay, however many keys there are to try', async () => {
  const table = await clockedTable();
  const username = table.join.slice(1);
  const authHandler = range(5).map(() => ({ type: 'publickey', username, key: newKey() }));
  const banners = [];
  const client = new ssh2.Client().on('banner', (text) => banners.push(text));
  const failed = once(client, 'error');
  client.on('error', () => {}).connect({ sock: socketTo(table), username, authHandler });
  await table.clock.holds(1000);
  table.clock.advance(1000);
  const [error] = await failed;
  expect(error.message).toContain('The code is wrong');
  expect(banners).toEqual([expect.stringContaining('That code is wrong')]);
});

test('a client that leaves before it is told harms nobody', async () => {
  const table = await clockedTable();
  const socket = socketTo(table);
  new ssh2.Client().on('error', () => {}).connect({ sock: socket, username: 'wrong' });
  await table.clock.holds(1000);
  await once(socket.end(), 'close');
  expect(() => table.clock.advance(1000)).not.toThrow();
  await logIn(table);
});

const KEXINIT = 20;
const ECDH_INIT = 30;
const ECDH_REPLY = 31;

/** The server's messages, for as long as they are in the clear. */
async function* messagesFrom(socket) {
  let unread = Buffer.alloc(0);
  let isGreeted = false;
  for await (const [bytes] of on(socket, 'data', { close: ['close'] })) {
    unread = Buffer.concat([unread, bytes]);
    if (!isGreeted && unread.includes('\n')) {
      unread = unread.subarray(unread.indexOf('\n') + 1);
      isGreeted = true;
    }
    while (isGreeted && unread.length >= 4 && unread.length >= 4 + unread.readUInt32BE()) {
      yield unread.subarray(5);
      unread = unread.subarray(4 + unread.readUInt32BE());
    }
  }
}

// New and old versions of Dropbear guess these.
test.each(['curve25519-sha256', 'curve25519-sha256@libssh.org'])(
  'a client that guesses %s for the key exchange is answered',
  async (guess) => {
    const socket = socketTo(await clockedTable());
    const messages = messagesFrom(socket);
    const bothWays = ['aes128-ctr', 'hmac-sha2-256', 'none', ''].flatMap((name) => [name, name]);
    const lists = [guess, 'ssh-ed25519', ...bothWays].map(string);
    const guessFollows = Buffer.of(1, 0, 0, 0, 0);
    const offer = Buffer.concat([Buffer.of(KEXINIT), Buffer.alloc(16), ...lists, guessFollows]);
    const { x } = generateKeyPairSync('x25519').publicKey.export({ format: 'jwk' });
    const start = clearPacket(Buffer.concat([Buffer.of(ECDH_INIT), string(Buffer.from(x, 'base64url'))]));
    socket.write(Buffer.concat([Buffer.from('SSH-2.0-test\r\n'), clearPacket(offer), start]));

    // By RFC 4253, section 7, the client starts again only if the server's first choice is another.
    const { value: serverOffer } = await messages.next();
    const [firstChoice] = serverOffer.subarray(21).toString().split(',');
    if (firstChoice !== guess) socket.write(start);
    socket.end();
    const { value: reply } = await messages.next();
    expect(reply?.[0]).toBe(ECDH_REPLY);
  },
);

test('the key exchanges are the cheap ones, and the post-quantum one where Node has it', async () => {
  const socket = socketTo(await clockedTable());
  const messages = messagesFrom(socket);
  socket.write('SSH-2.0-test\r\n');
  const { value: offer } = await messages.next();
  const names = offer.toString('latin1', 21, 21 + offer.readUInt32BE(17)).split(',');
  const hasMlKem = ignoringFailure(() => generateKeyPairSync('ml-kem-768')) !== undefined;
  expect(names.filter((name) => !/^(kex-strict|ext-info)/.test(name))).toEqual([
    'ecdh-sha2-nistp256',
    'curve25519-sha256',
    'curve25519-sha256@libssh.org',
    ...(hasMlKem ? ['mlkem768x25519-sha256'] : []),
  ]);
});
