import { describe, expect, test } from '@jest/globals';
import xterm from '@xterm/headless';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import { range } from '#engine/util/lists.js';
import { commandLine } from '#narration/commandLine.js';
import { EditedLines } from '#terminal/editedLines.js';
import { KeyParser } from '#terminal/keyParser.js';
import { afterEditingKey } from '#ui/text/lineEditing.js';

test.each([
  ['\x15', '|ab.txt end'],
  ['\x0b', 'my old/café-|'],
  ['\x17', 'my |ab.txt end'],
  ['\x1b\x7f', 'my old/|ab.txt end'],
  ['\x1b[1;5D', 'my old/|café-ab.txt end'],
  ['\x1b[1;5C\x1bf', 'my old/café-ab.txt| end'],
  ['\x1bd', 'my old/café-|.txt end'],
  ['\x17\x05\x19', 'my ab.txt endold/café-|'],
  ['\x02\x04', 'my old/café|ab.txt end'],
])('%j edits a line as in a shell', (keys, expected) => {
  const { text, caret } = new KeyParser()
    .push(keys)
    .reduce((line, { key }) => afterEditingKey(line, key), { text: 'my old/café-ab.txt end', caret: 12 });
  expect(`${text.slice(0, caret)}|${text.slice(caret)}`).toBe(expected);
});

test('in plain mode a line can be edited, and stays whole while news is printed', async () => {
  const input = new PassThrough();
  const output = Object.assign(new PassThrough(), { columns: 10 });
  const screen = new xterm.Terminal({ cols: 10, rows: 6, convertEol: true, allowProposedApi: true });
  let written = '';
  output.on('data', (text) => (written += text));
  const lines = new EditedLines(input, output, { interrupt() {}, suspend() {} });
  const read = lines.readLine();
  const typed = once(input, 'data');
  input.write('say hello thre');
  await typed;
  lines.print(['Ren: hi']);
  input.write('\x1b[D\x1b[De\r');
  expect(await read).toBe('say hello there');
  lines.close();
  await new Promise<void>((done) => screen.write(written, done));
  expect(range(3).map((row) => screen.buffer.active.getLine(row).translateToString(true))).toEqual([
    'Ren: hi',
    'say hello ',
    'there',
  ]);
});

describe('a printed command', () => {
  test.each([
    ['Aiko,Ren', '"Aiko,Ren"'],
    ["O'Hara", `"O'Hara"`],
    ['C:\\My Games\\x.txt', '"C:\\My Games\\x.txt"'],
    ['007', '"007"'],
    ['$5 "each"!', `'$5 "each"!'`],
    ['amber-fox-12', 'amber-fox-12'],
  ])('quotes %s in a way that PowerShell shares with sh', (word, expected) => {
    expect(commandLine(['--seed', word])).toBe(`ninja-tui --seed ${expected}`);
  });

  test('gives sh every word as it was', () => {
    const marks = [...`'"$\`\\!,;&|<>*?~#(){}[]@%’“ `];
    const words = marks.flatMap((a) => marks.flatMap((b) => ['--seed', `${a}x${b}`, `/${a}${b}`]));
    const script = commandLine(words).replace('ninja-tui', `printf '%s\\n'`);
    const heard = execFileSync('sh', { input: script, encoding: 'utf8' }).slice(0, -1).split('\n');
    expect(heard.flatMap((word) => (word.startsWith('--seed=') ? ['--seed', word.slice(7)] : word))).toEqual(
      words,
    );
  });
});
