import { afterEach, expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Session } from '../pty/session.js';
import { PROGRAM, ROOT, scratch, scratchFile } from '../support/program.js';

afterEach(() => Session.endAll());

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
