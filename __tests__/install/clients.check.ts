// Needs OpenSSH, PuTTY and Dropbear, so `npm run test:install` runs it and `npm test` does not.
import { afterEach, describe, expect, test } from '@jest/globals';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { Session } from '../pty/session.js';
import { opensshArgs } from '../support/openssh.js';
import { cleanEnv, scratch, scratchFile } from '../support/program.js';
import { closeTables, hostTable } from '../support/table.js';

afterEach(async () => {
  closeTables();
  await Session.endAll();
});

/** For each: its exit code when turned away, the command that makes a key, and the arguments that join. */
const CLIENTS = {
  ssh: {
    turnedAway: 255,
    keygen: (type, file) => ['ssh-keygen', '-q', '-t', type, '-N', '', '-f', file],
    args: (table, key = 'none') => opensshArgs(table, key),
  },
  plink: {
    turnedAway: 1,
    keygen: (type, file) => [
      'puttygen',
      '-q',
      '-t',
      type,
      '--new-passphrase',
      scratchFile('empty', ''),
      '-o',
      file,
    ],
    args: ({ port, join: code, hostKey }, key) => [
      ...['-no-antispoof', '-noagent', '-hostkey', hostKey],
      ...(key ? ['-i', key] : []),
      ...['-P', `${port}`, `${code}@127.0.0.1`],
    ],
  },
  dbclient: {
    // It takes any goodbye from a server for a clean end.
    turnedAway: 0,
    keygen: (type, file) => ['dropbearkey', '-t', type, '-f', file],
    args: ({ port, join: code }, key) => [
      // Twice, so that it neither reads nor writes known hosts.
      ...['-y', '-y'],
      ...(key ? ['-i', key] : []),
      ...['-p', `${port}`, `${code}@127.0.0.1`],
    ],
  },
};

/** PuTTY would keep its random seed in the real home folder. */
const apart = () => ({ PUTTYDIR: scratch(), PUTTYRANDOMSEED: join(scratch(), 'seed') });

describe.each(Object.entries(CLIENTS))('%s', (command, { keygen, args, turnedAway }) => {
  const connect = (table, key?: string) => new Session(command, args(table, key), { env: apart() });

  function newKey(type: string) {
    const file = join(scratch(), 'key');
    const [program, ...rest] = keygen(type, file);
    execFileSync(program, rest, { env: cleanEnv(apart()), stdio: 'pipe' });
    return file;
  }

  async function sitDown(table, key?: string) {
    const guest = connect(table, key);
    await guest.waitFor('What is your name?');
    await guest.send('Ren\r').waitFor('Your move');
    return guest;
  }

  const openRoom = () => hostTable(['race', '--watch', '--seats', '1', '--bots', 'white']);

  test('joins without a key, and leaves with its terminal restored', async () => {
    const guest = await sitDown(await openRoom());
    await guest.send('q').waitFor('Leave the table?');
    expect((await guest.send('y').exited).exitCode).toBe(0);
    expect(guest.terminal.buffer.active.type).toBe('normal');
  });

  test.each(['ed25519', 'ecdsa', 'rsa'])('gets its seat back by an %s key', async (type) => {
    const table = await openRoom();
    const key = newKey(type);
    const guest = await sitDown(table, key);
    await guest.kill('SIGKILL');
    await table.next(/Ren is away/);
    expect(await connect(table, key).waitFor('Your move')).toMatch(/Ren, (which die|there is no choice)/);
  });

  test('is told that a code is wrong', async () => {
    const guest = connect({ ...(await openRoom()), join: 'wrong' }, newKey('ed25519'));
    expect((await guest.exited).exitCode).toBe(turnedAway);
    expect(guest.output).toContain('code is wrong');
  });
});
