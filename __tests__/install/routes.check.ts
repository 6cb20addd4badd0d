// Slow, and needs the npm registry, so `npm run test:install` runs it and `npm test` does not.
import { afterEach, expect, jest, test } from '@jest/globals';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Session } from '../pty/session.js';
import { installPacked, npm } from '../support/install.js';
import { ROOT, scratch } from '../support/program.js';
import { closeTables, hostTable, raceOn, sitDown } from '../support/table.js';

jest.setTimeout(600_000);
afterEach(async () => {
  closeTables();
  await Session.endAll();
});

/** The last commit, as a repository that npm can clone whatever state the checkout is in. */
function gitUrl() {
  const repository = join(scratch(), 'ninja-tui.git');
  execFileSync('git', ['clone', '--quiet', '--bare', ROOT, repository]);
  return `git+${pathToFileURL(repository)}`;
}

async function expectToPlay(command: string) {
  const session = new Session(command, ['tactics', '--speed', 'instant'], { cwd: scratch() });
  await session.waitFor(/win chance >?\d+%/);
  await session.send('\r').waitFor(/1[01] moves left/);
  expect((await session.send('qq').exited).exitCode).toBe(0);

  const table = await hostTable(['race', '--name', 'Aiko', '--seats', '2'], { command: [command] });
  const ren = await sitDown(table, 'Ren');
  expect(new Set(await Promise.all([raceOn(table), raceOn(ren)])).size).toBe(1);
}

test('a packed install plays and hosts, and carries the licences of what it bundles', async () => {
  const command = installPacked();
  await expectToPlay(command);
  const notices = readFileSync(join(dirname(realpathSync(command)), 'THIRD-PARTY-LICENSES.txt'), 'utf8');
  for (const name of ['ink', 'react', 'chance', 'yoga-layout', 'ssh2'])
    expect(notices).toMatch(new RegExp(`^${name} \\d`, 'm'));
});

test('a git URL plays once packed', () => expectToPlay(installPacked(gitUrl())));

test('a global install straight from git either plays or names the route that does', async () => {
  const prefix = scratch();
  try {
    npm(['install', '--global', '--allow-git=all', '--prefix', prefix, gitUrl()], prefix);
  } catch (error) {
    expect(error.stderr).toContain('npm pack -s --allow-git=all git+URL');
    return;
  }
  expect(existsSync(join(prefix, 'bin', 'ninja-tui'))).toBe(true);
  await expectToPlay(join(prefix, 'bin', 'ninja-tui'));
});
