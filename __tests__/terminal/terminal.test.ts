import { expect, test } from '@jest/globals';
import xterm from '@xterm/headless';
import fc from 'fast-check';
import InkOutput from '../../node_modules/ink/build/output.js';
import Output from '../../src/terminal/ink/output.js';
import { KeyParser } from '../../src/terminal/keyParser.js';
import { Painter } from '../../src/terminal/painter.js';
import { displayWidth, wrap } from '../../src/terminal/width.js';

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
  expect(new KeyParser().push('\x1bb')).toEqual([]);
});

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
    const lines = wrap(line, width);
    expect(lines.filter((part) => displayWidth(part) > width)).toEqual([]);
    expect(lines.join('').replaceAll(' ', '')).toBe(line.replaceAll(' ', ''));
  });
  fc.assert(property, { seed: 8, numRuns: 500 });
});
