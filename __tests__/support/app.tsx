import { jest } from '@jest/globals';
import { once } from 'node:events';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { SettingsStore } from '#saves/settings.js';
import { FullScreen } from '#terminal/fullScreen.js';
import { KeyParser } from '#terminal/keyParser.js';
import { App } from '#ui/App.js';
import { inProcessRunner, launcherIn, matchOf } from './games.js';
import { scratch } from './program.js';

/** Only so that a frame that never comes fails with the screen in its message. */
const GIVE_UP_MS = Number(process.env.GIVE_UP_MS ?? 30_000);

const MOST_FRAMES = 1000;

const mounted: FullScreen[] = [];

export function unmountApps() {
  for (const screen of mounted.splice(0)) screen.close();
  jest.useRealTimers();
}

/** The whole interface on streams in memory, with Sensei in the same process. */
export function mountApp(
  first,
  {
    columns = 80,
    rows = 24,
    flags = {},
    isAnimated = false,
    charset = 'unicode',
    depth = 0,
    home = scratch(),
    giveUpMs = GIVE_UP_MS,
    runner = inProcessRunner,
  } = {},
) {
  // By the real clock, a busy machine would skip frames.
  if (isAnimated) jest.useFakeTimers({ doNotFake: ['nextTick', 'queueMicrotask', 'setImmediate'] });
  const input = new PassThrough();
  const output = new PassThrough();
  const written: string[] = [];
  output.on('data', (bytes) => written.push(String(bytes)));
  const quit = jest.fn();
  const screen = new FullScreen({
    input,
    output,
    depth,
    charset,
    measure: () => ({ columns, rows }),
    fail(error) {
      throw error;
    },
    quit,
  });
  const launcher = launcherIn(home, runner);
  const store = new SettingsStore(
    join(home, 'settings.json'),
    { speed: isAnimated ? 'normal' : 'instant', ...flags },
    launcher.notices.warn,
  );
  screen.open(<App terminal={screen} launcher={launcher} store={store} first={first} />);
  screen.redraw();
  mounted.push(screen);

  const text = () => stripVTControlCharacters(screen.frame);
  const mouse = (action: string, column: number, row: number) => {
    screen.handle({ mouse: { action, column, row } });
    return text();
  };
  return {
    launcher,
    input,
    quit,
    text,
    frame: () => screen.frame,
    written: () => written.join(''),
    /** Returns the screen after the last key. */
    press(keys: string) {
      const parser = new KeyParser();
      for (const key of [...parser.push(keys), ...parser.giveUp()]) screen.handle(key);
      return text();
    },
    click(label: string) {
      const lines = text().split('\n');
      const row = lines.findIndex((line) => line.includes(label));
      if (row === -1) throw new Error(`No ${label} to click:\n${text()}`);
      return mouse('click', lines[row].indexOf(label), row);
    },
    wheel: (action: string) => mouse(action, 0, 0),
    async waitFor(wanted: RegExp) {
      const signal = AbortSignal.timeout(giveUpMs);
      while (!wanted.test(text())) {
        await once(output, 'data', { signal }).catch(() => {
          throw new Error(`Never saw ${wanted}:\n${text()}`);
        });
      }
      return text();
    },
    /** With `isAnimated`, shows frame after frame, up to the one that is wanted. */
    async stepTo(wanted: RegExp) {
      for (let frame = 0; !wanted.test(text()); frame++) {
        if (frame === MOST_FRAMES) throw new Error(`Never saw ${wanted}:\n${text()}`);
        jest.advanceTimersToNextTimer();
        await nextTurn();
      }
      return text();
    },
  };
}

export function mountGame(id, setup?, options?) {
  const match = matchOf(id, 'a', setup);
  return { match, app: mountApp({ to: 'play', match }, options) };
}

/** The section under the cursor. */
export const cursorIn = (text: string) => /[┏►]━? ?(\d \d)/.exec(text)?.[1];
