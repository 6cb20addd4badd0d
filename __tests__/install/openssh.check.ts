// Needs the OpenSSH client, so `npm run test:install` runs it and `npm test` does not.
import { afterEach, expect, test } from '@jest/globals';
import { execFileSync, spawnSync } from 'node:child_process';
import ssh2 from 'ssh2';
import { Session } from '../pty/session.js';
import { opensshArgs } from '../support/openssh.js';
import { scratch, scratchFile } from '../support/program.js';
import { closeTables, hostTable, newKey } from '../support/table.js';

afterEach(async () => {
  closeTables();
  await Session.endAll();
});

test('two friends play a whole race with ssh: one in the full screen, who drops and returns, and one with -T', async () => {
  const table = await hostTable(['race', '--watch', '--seats', '2']);
  const key = `${scratch()}/key`;
  execFileSync('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-f', key]);

  const first = new Session('ssh', opensshArgs(table, key));
  await first.waitFor('What is your name?');
  await first.send('Aiko\r').waitFor('1 of 2 seated');
  const ren = new Session('ssh', ['-T', ...opensshArgs(table, 'none')]);
  await ren.waitFor('What is your name?');
  ren.send('Ren\r');
  await first.waitFor(/Aiko, (which die|there is no choice)/);
  await first.kill('SIGKILL');

  const aiko = new Session('ssh', opensshArgs(table, key));
  for (let round = 1; !(await aiko.waitFor(/Your move|Highest score/)).includes('Highest score'); round++) {
    await aiko.send('\r').waitFor('Waiting for Ren');
    const prompts = () => [...ren.output.matchAll(/Ren, which die do you take\? \((\d)/g)];
    await ren.waitFor(() => prompts().length === round);
    ren.send(`${prompts().at(-1)[1]}\r`);
  }
  await ren.waitFor('Highest score: ');

  table.send('n\n');
  expect((await aiko.exited).exitCode).toBe(0);
  expect((await ren.exited).exitCode).toBe(0);
  expect(aiko.terminal.buffer.active.type).toBe('normal');
});

test('a command is refused, and the table goes on', async () => {
  const table = await hostTable(['race', '--name', 'Aiko']);
  const { status, stderr } = spawnSync('ssh', [...opensshArgs(table, 'none'), 'ls'], { encoding: 'utf8' });
  expect(status).toBe(255);
  expect(stderr).toEqual(expect.stringContaining('exec request failed'));
  await table.type('who', /Aiko: host/);
});

test('any password will do, for a client that is set to use one', async () => {
  const table = await hostTable(['race', '--name', 'Aiko']);
  const guest = new Session('ssh', opensshArgs(table, 'none', ['PreferredAuthentications=password']));
  await guest.waitFor('password:');
  expect(await guest.send('\r').waitFor('What is your name?')).toContain('Aiko');
});

test("the manual's remedy gets past another host's key at the same address", async () => {
  const table = await hostTable(['race', '--name', 'Aiko']);
  const otherKey = ssh2.utils.parseKey(newKey()).getPublicSSH().toString('base64');
  const known = scratchFile('known_hosts', `[127.0.0.1]:${table.port} ssh-ed25519 ${otherKey}\n`);
  const checking = [`UserKnownHostsFile=${known}`, 'StrictHostKeyChecking=ask'];

  const warned = new Session('ssh', opensshArgs(table, 'none', checking));
  await warned.exited;
  expect(warned.output).toContain('HAS CHANGED');

  const guest = new Session('ssh', opensshArgs(table, 'none', [...checking, 'HostKeyAlias=aiko']));
  expect(await guest.waitFor('(yes/no')).toContain(table.hostKey);
  await guest.send('yes\r').waitFor('What is your name?');
});
