// Needs the OpenSSH client, so `npm run test:install` runs it and `npm test` does not.
import { execFileSync, spawnSync } from 'node:child_process';
import { afterEach, expect, test } from '@jest/globals';
import { Session } from '../pty/session.js';
import { scratch } from '../support/program.js';
import { closeTables, hostTable } from '../support/table.js';

afterEach(async () => {
  closeTables();
  await Session.endAll();
});

/** None of the user's own configuration, keys or known hosts. */
const APART = [
  '-F',
  '/dev/null',
  ...[
    'StrictHostKeyChecking=no',
    'UserKnownHostsFile=/dev/null',
    'IdentitiesOnly=yes',
    'IdentityAgent=none',
  ].flatMap((option) => ['-o', option]),
];

const argsFor = ({ port, join }, key: string) => [
  ...APART,
  '-o',
  `IdentityFile=${key}`,
  '-p',
  `${port}`,
  `${join}@127.0.0.1`,
];

test('two friends play a whole race with ssh: one in the full screen, who drops and returns, and one with -T', async () => {
  const table = await hostTable(['race', '--watch', '--seats', '2']);
  const key = `${scratch()}/key`;
  execFileSync('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-f', key]);

  const first = new Session('ssh', argsFor(table, key));
  await first.waitFor('What is your name?');
  await first.send('Aiko\r').waitFor('1 of 2 seated');
  const ren = new Session('ssh', ['-T', ...argsFor(table, 'none')]);
  await ren.waitFor('What is your name?');
  ren.send('Ren\r');
  await first.waitFor('Aiko, which die');
  await first.kill('SIGKILL');

  const aiko = new Session('ssh', argsFor(table, key));
  for (let round = 1; !(await aiko.waitFor(/Your move|Highest score/)).includes('Highest score'); round++) {
    await aiko.send('\r').waitFor('Waiting for Ren');
    const prompts = () => [...ren.output.matchAll(/Ren, which die do you take\? \((\d)/g)];
    await ren.waitFor(() => prompts().length === round);
    ren.send(`${prompts().at(-1)[1]}\r`);
  }
  await ren.waitFor('Highest score: ');

  table.send('n\n');
  expect([
    (await aiko.exited).exitCode,
    (await ren.exited).exitCode,
    aiko.terminal.buffer.active.type,
  ]).toEqual([0, 0, 'normal']);
});

test('a command is refused, and the table goes on', async () => {
  const table = await hostTable(['race', '--name', 'Aiko']);
  const { status, stderr } = spawnSync('ssh', [...argsFor(table, 'none'), 'ls'], { encoding: 'utf8' });
  expect([status, stderr]).toEqual([255, expect.stringContaining('exec request failed')]);
  await table.type('who', /Aiko: host/);
});
