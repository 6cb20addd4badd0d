import { afterEach, describe, expect, jest, test } from '@jest/globals';
import xterm from '@xterm/headless';
import fc from 'fast-check';
import { Text } from 'ink';
import { PassThrough, Writable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { createElement, useState } from 'react';
import { charsetOf, colorDepth } from '#terminal/capabilities.js';
import { FullScreen } from '#terminal/fullScreen.js';
import Output from '#terminal/ink/output.js';
import { InputQueue } from '#terminal/inputQueue.js';
import { KeyParser } from '#terminal/keyParser.js';
import { Pacer } from '#terminal/pacer.js';
import { Painter } from '#terminal/painter.js';
import { displayWidth } from '#terminal/width.js';
import { linesOf } from '#ui/text/fitting.js';
import InkOutput from '../../node_modules/ink/build/output.js';
import { pasted } from '../support/keys.js';

test('keys come out the same wherever the reads are cut', () => {
  const keys = fc.array(
    fc.constantFrom(
      'a',
      '忍',
      '\r',
      '\x7f',
      '\x03',
      '\x1b[A',
      '\x1bOB',
      '\x1b[5~',
      '\x1b[1;5I',
      '\x1b[<0;12;3M',
      '\x1b]11;x\x1b\\',
      '\x1b\t',
      '\x1bq',
      pasted('a\x1b\r😀'),
    ),
  );
  const property = fc.property(keys, fc.nat(), (typed, cut) => {
    const text = typed.join('');
    const at = cut % (text.length + 1);
    const parser = new KeyParser();
    expect([...parser.push(text.slice(0, at)), ...parser.push(text.slice(at))]).toEqual(
      typed.flatMap((key) => new KeyParser().push(key)),
    );
  });
  fc.assert(property, { seed: 5, numRuns: 500 });
});

test('Ctrl+C is heard in the middle of a broken sequence, and Alt with a key does nothing', () => {
  expect(new KeyParser().push('\x1b[1;\x03')).toEqual([{ command: 'interrupt' }]);
  expect(new KeyParser().push('\x1bx')).toEqual([]);
});

test.each(['q', '\r', '\x1b[A', '\x1bOB', '忍', '\x01'])('Escape with %j is never two keys', (rest) => {
  const parser = new KeyParser();
  expect([...parser.push(`a\x1b${rest}b`), ...parser.giveUp()]).toEqual([{ key: 'a' }, { key: 'b' }]);
});

describe('the queue', () => {
  afterEach(() => jest.useRealTimers());

  function queue(takesText = false) {
    jest.useFakeTimers();
    const heard = [];
    const inputs = new InputQueue({
      handle: (input) => heard.push(input),
      afterSlice() {},
      takesText: () => takesText,
    });
    return { heard, inputs };
  }

  test.each([
    [120, '[B', ['Down']],
    [240, 'OA', ['Up']],
    [5, 'q', []],
    [120, 'q', ['Esc', 'q']],
    [400, 'q', ['Esc', 'q']],
  ])('Escape, then after %i ms %j', (gap, rest, keys) => {
    const { heard, inputs } = queue();
    inputs.receive('\x1b');
    jest.advanceTimersByTime(gap);
    inputs.receive(rest);
    jest.runAllTimers();
    expect(heard).toEqual(keys.map((key) => ({ key })));
  });

  test('a flood of text in a field is one paste', () => {
    const { heard, inputs } = queue(true);
    inputs.receive(`${'z'.repeat(3000)}\r`);
    expect(heard).toEqual([{ paste: 'z'.repeat(3000) }, { key: 'Enter' }]);
  });

  test('a paste whose end is lost traps nobody', () => {
    const { heard, inputs } = queue();
    inputs.receive('\x1b[200~see');
    inputs.receive('\x03');
    jest.runAllTimers();
    inputs.receive('q');
    expect(heard).toEqual([{ command: 'interrupt' }, { paste: 'see' }, { key: 'q' }]);
  });
});

test.each([
  [{ TERM: 'screen', COLORTERM: 'truecolor' }, 2],
  [{ TERM: 'xterm-256color', COLORTERM: 'truecolor', STY: '1.pts' }, 2],
  [{ TERM: 'screen-256color', COLORTERM: 'truecolor', TMUX: '/tmp/x' }, 3],
  [{ TERM: 'vt100', FORCE_COLOR: '' }, 0],
  [{ TERM: 'vt100', FORCE_COLOR: 'true' }, 1],
  [{ TERM: 'xterm-256color', NO_COLOR: '' }, 2],
])('%j has colour depth %i', (env, depth) => expect(colorDepth(env)).toBe(depth));

test('a terminal that says nothing of itself gets the depth of its platform', () => {
  expect(colorDepth({})).toBe(1);
  expect(colorDepth({}, 3)).toBe(3);
  expect(colorDepth({ NO_COLOR: '1' }, 3)).toBe(0);
});

test.each([
  [{}, 'unicode'],
  [{ LC_ALL: '', LANG: 'de_DE.utf8@euro' }, 'unicode'],
  [{ LC_CTYPE: 'UTF-8', LANG: 'C' }, 'unicode'],
  [{ LC_ALL: 'en_US.ISO-8859-15', LANG: 'en_US.UTF-8' }, 'ascii'],
  [{ LC_ALL: 'C' }, 'ascii'],
  [{ LANG: 'POSIX' }, 'ascii'],
  [{ TERM: 'vt220', LANG: 'C.UTF-8' }, 'ascii'],
  [{ TERM: 'linux', LANG: 'C.UTF-8' }, 'console'],
])('%j draws in %s', (env, charset) => expect(charsetOf(env)).toBe(charset));

const SIZE = { columns: 12, rows: 3 };
const piece = fc.constantFrom(
  'a',
  ' ',
  '─',
  '忍',
  '😀',
  'e\u0301',
  '\x1b[31mx\x1b[39m',
  '\x1b[0;1;44mb\x1b[0m',
);
const frame = fc
  .array(fc.array(piece, { maxLength: 6 }), { maxLength: 3 })
  .map((lines) => lines.map((line) => line.join('')).join('\n'));

async function screenAfter(frames: string[]) {
  const terminal = new xterm.Terminal({ cols: SIZE.columns, rows: SIZE.rows, allowProposedApi: true });
  const painter = new Painter();
  await new Promise((done) =>
    terminal.write(`\x1b[?7l${frames.map((text) => painter.paint(text, SIZE)).join('')}`, done),
  );
  return Array.from({ length: SIZE.rows * SIZE.columns }, (_, index) => {
    const cell = terminal.buffer.active
      .getLine(Math.floor(index / SIZE.columns))
      .getCell(index % SIZE.columns);
    return [cell.getChars(), cell.getFgColor(), cell.getBgColor(), cell.isBold()].join();
  });
}

test('painting only the changes ends on the same screen as painting afresh', async () => {
  const property = fc.asyncProperty(fc.array(frame, { minLength: 2, maxLength: 4 }), async (frames) => {
    expect(await screenAfter(frames)).toEqual(await screenAfter(frames.slice(-1)));
  });
  await fc.assert(property, { seed: 6, numRuns: 150 });
});

test("the stand-in for Ink's output draws what Ink's own does", async () => {
  const text = fc
    .array(fc.constantFrom('a', ' ', '─', '\n', '\x1b[31mx\x1b[39m'), { minLength: 1, maxLength: 6 })
    .map((parts) => parts.join(''));
  const writes = fc.array(fc.tuple(fc.nat(5), fc.nat(2), text, fc.boolean()), { maxLength: 5 });
  const property = fc.asyncProperty(writes, async (steps) => {
    const [ours, theirs] = [Output, InkOutput].map((Kind) => {
      const output = new Kind({ width: SIZE.columns, height: SIZE.rows });
      for (const [x, y, line, isClipped] of steps) {
        if (isClipped) output.clip({ x1: 2, x2: 7, y1: 1, y2: 3 });
        output.write(x, y, line, { transformers: [] });
        if (isClipped) output.unclip();
      }
      return output.get().output;
    });
    expect(await screenAfter([ours])).toEqual(await screenAfter([theirs]));
  });
  await fc.assert(property, { seed: 7, numRuns: 150 });
});

test('wrapping keeps every character and never overflows', () => {
  const text = fc.array(fc.constantFrom('word', ' ', '忍者', '👩‍🚀', 'e\u0301')).map((parts) => parts.join(''));
  const property = fc.property(text, fc.integer({ min: 2, max: 12 }), (line, width) => {
    const lines = linesOf(line, width);
    expect(lines.filter((part) => displayWidth(part) > width)).toEqual([]);
    expect(lines.join('').replaceAll(' ', '').normalize()).toBe(line.replaceAll(' ', '').normalize());
  });
  fc.assert(property, { seed: 8, numRuns: 500 });
});

describe('a screen among others', () => {
  function screenOn(output) {
    const fail = jest.fn();
    const measure = () => ({ columns: 20, rows: 2 });
    return {
      fail,
      screen: new FullScreen({
        input: new PassThrough(),
        output,
        depth: 0,
        charset: 'ascii',
        measure,
        fail,
        pacer: new Pacer(),
      }),
    };
  }

  test('that fails says so to its own connection, and draws nothing of the error', async () => {
    const { screen, fail } = screenOn(new PassThrough());
    const Broken = () => {
      throw new Error('broken');
    };
    screen.open(createElement(Broken));
    await nextTurn();
    expect(fail.mock.calls[0][0].message).toBe('broken');
    expect(screen.frame).toBe('');
    screen.close();
  });

  test('that is not being read paints only the latest frame, once it is', async () => {
    const written = [];
    let isStalled = true;
    let release = undefined;
    const write = (bytes, _encoding, done) => {
      written.push(String(bytes));
      if (isStalled) release = done;
      else done();
    };
    const { screen } = screenOn(new Writable({ highWaterMark: 1, write }));
    let show;
    const Word = () => {
      const [word, setWord] = useState('aaa');
      show = setWord;
      return createElement(Text, null, word);
    };
    screen.open(createElement(Word));
    for (const word of ['bbb', 'ccc'])
      await new Promise((resolve) => screen.schedule(() => resolve(show(word))));
    isStalled = false;
    release();
    await nextTurn();
    expect(written.join('').match(/(\w)\1\1/g)).toEqual(['ccc']);
    screen.close();
  });
});
