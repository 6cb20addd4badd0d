import { afterEach, beforeEach, describe, expect, jest, test } from '@jest/globals';
import { colorDepth } from '#terminal/capabilities.js';
import { InputQueue } from '#terminal/inputQueue.js';
import { preloading, run, scratch } from '../support/program.js';

describe('Ctrl+C', () => {
  beforeEach(() => void jest.useFakeTimers());
  afterEach(() => void jest.useRealTimers());

  function queue(onKey: (queue: InputQueue) => void = () => {}) {
    const heard = [];
    const inputs = new InputQueue({
      handle(input) {
        heard.push(input.key ?? input.command);
        if (input.key) onKey(inputs);
      },
      afterSlice() {},
      afterHold() {},
      takesText: () => false,
      isShared: false,
    });
    return { inputs, heard };
  }

  test('comes after the keys just before it', () => {
    const { inputs, heard } = queue();
    inputs.receive('ab\x03');
    expect(heard).toEqual(['a', 'b', 'interrupt']);
  });

  test('waits half a second at most, behind keys that each start slow work', () => {
    const { inputs, heard } = queue((own) => void setTimeout(own.hold(), 200));
    inputs.receive(`${'y'.repeat(80)}\x03`);
    jest.advanceTimersByTime(500);
    expect(heard).toEqual(['y', 'y', 'y', 'interrupt']);
  });

  test('does not wait for a screen that is not there yet, if no key does', () => {
    const { inputs, heard } = queue();
    inputs.hold();
    inputs.receive('\x03');
    expect(heard).toEqual(['interrupt']);
  });
});

test.each([
  ...['foot', 'rio', 'contour', 'st', 'xterm-next'].map((term) => [term, 2]),
  ...['xterm', 'linux', 'screen', 'xterm-color', 'rxvt-16color', 'ansi', ''].map((term) => [term, 1]),
])('TERM=%s has depth %i', (TERM, depth) => expect(colorDepth({ TERM })).toBe(depth));

test('Ctrl+Break, where the system has it, ends the program by way of its exit handlers', () => {
  const asOnWindows = `const signals = { ...os.constants.signals, SIGBREAK: 21 };
    Object.defineProperty(os.constants, 'signals', { value: signals });
    process.on('exit', () => console.log('restored'));
    process.stdin.on('newListener', () => setImmediate(() => process.emit('SIGBREAK')))`;
  const { status, lines } = run(['quest', '--map', 'iron-pass'], '', scratch(), preloading(asOnWindows));
  expect(status).toEqual(128 + 21);
  expect(lines.at(-1)).toBe('restored');
});
