import { afterEach, expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Session } from '../pty/session.js';
import { preloading, PROGRAM, ROOT, run, scratch, scratchFile } from '../support/program.js';
import { closeTables, hostTable, sitDown } from '../support/table.js';

afterEach(() => {
  closeTables();
  return Session.endAll();
});

/** Starts the game with a fault planted in it: the first frame that shows these words cannot be written. */
async function crashAt(words: string, keys: string) {
  const fault = `const { write } = process.stdout;
    process.stdout.write = function (text, ...rest) {
      if (!String(text).includes('${words}')) return write.call(this, text, ...rest);
      process.stdout.write = write;
      throw new TypeError('quotes a secret');
    };`;
  const args = [
    '--require',
    scratchFile('fault.cjs', fault),
    PROGRAM,
    'quest',
    '--map',
    'contested-valley',
    '--seed',
    'a',
    '--speed',
    'instant',
  ];
  const session = new Session(process.execPath, args, { columns: 200, env: { NINJA_TUI_HOME: scratch() } });
  if (keys) await session.waitFor('send ninja 1?').then(() => session.send(keys));
  await session.waitFor(/A report .* is in \S+\.txt/);
  return session;
}

test("a crash restores the terminal, says that the game is saved, and names a report in the source's own lines", async () => {
  const session = await crashAt('faces', '\r');
  expect(session.terminal.buffer.active.type).toBe('normal');
  expect(session.text()).toContain('Your game is saved.');

  const report = readFileSync(/is in (\S+)/.exec(session.text())[1], 'utf8');
  expect(report).toMatch(/^ninja-tui \d+\.\d+\.\d+\nNode v\d+.* on \w+/);
  expect(report).not.toContain('secret');
  const [, file, line] = /at (src\S+):(\d+)/.exec(report);
  expect(readFileSync(join(ROOT, file), 'utf8').split('\n')[line - 1]).toContain('.write(');
});

test('a crash before any move does not say that a game is saved', async () => {
  expect((await crashAt('send ninja', '')).text()).not.toContain('is saved');
});

// Every network is asked for, so that the adapters are listed, but the server is kept to the loopback address.
const NO_ADAPTERS = `os.networkInterfaces = () => { throw new Error('no adapters'); };
  const { prototype: server } = require('node:net').Server, { listen, address } = server;
  server.listen = function (port) { return listen.call(this, port, '127.0.0.1'); };
  server.address = function () { return { ...address.call(this), address: '0.0.0.0' }; }`;
const HOST = ['host', 'race', '--name', 'Aiko', '--listen', '0.0.0.0', '--port', '0'];

test('a failure while a table opens is reported at once, in plain mode', () => {
  const { status, stderr } = run(HOST, '', scratch(), preloading(NO_ADAPTERS));
  expect(stderr).toContain('unexpected failure: no adapters');
  expect(status).toBe(1);
});

test('and on the full screen', async () => {
  const session = Session.game(HOST, { env: preloading(NO_ADAPTERS) });
  expect((await session.exited).exitCode).toBe(1);
  expect(session.output).toContain('unexpected failure: no adapters');
});

test.each([
  ['a throw', "throw new Error('planted')"],
  ['a rejection', "Promise.reject(new Error('planted'))"],
  [
    'a throw that breaks the way out too',
    "process.prependListener('exit', () => { throw new Error('again'); }); throw new Error('planted')",
  ],
])('%s at an open table is reported, and sends the guests home', async (_name, fault) => {
  const env = preloading(`process.on('SIGWINCH', () => { ${fault}; })`);
  const table = await hostTable(['race', '--name', 'Aiko'], { env });
  const guest = await sitDown(table, 'Ren');
  table.child.kill('SIGWINCH');
  expect(await table.exited).toEqual([1, null]);
  expect(table.heard).toContain('unexpected failure: planted');
  await guest.closed;
});
