import { EventEmitter } from 'node:events';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { SettingsStore } from '../../src/saves/settings.js';
import { hostInk } from '../../src/terminal/ink/host.js';
import { KeyParser } from '../../src/terminal/keyParser.js';
import { App } from '../../src/ui/App.js';
import { lobbyIn } from './games.js';
import { scratch } from './program.js';

const mounted = [];

export function unmountApps() {
  for (const ink of mounted.splice(0)) ink.unmount();
}

/** The whole interface in memory, with Sensei in the same process. */
export function mountApp(
  first,
  { columns = 80, rows = 24, flags = {}, display = {}, home = scratch() } = {},
) {
  const events = new EventEmitter().setMaxListeners(0);
  const size = { columns, rows };
  const terminal = {
    size: () => size,
    onResize: () => () => {},
    onMouse(listener) {
      events.on('mouse', listener);
      return () => events.off('mouse', listener);
    },
    setMouse() {},
    setBase() {},
    holdKeys: () => () => {},
    leaveBehind() {},
    quit() {},
  };
  const lobby = lobbyIn(home);
  const store = new SettingsStore(
    join(home, 'settings.json'),
    { speed: 'instant', ...flags },
    lobby.notices.post,
  );

  let text = '';
  const tree = (
    <App
      terminal={terminal}
      lobby={lobby}
      store={store}
      first={first}
      display={{ depth: 0, ascii: false, showArt: true, ...display }}
    />
  );
  const ink = hostInk(
    tree,
    () => columns,
    (frame) => {
      text = stripVTControlCharacters(frame);
      events.emit('frame');
    },
  );
  mounted.push(ink);
  ink.settle();

  const mouse = (action: string, column: number, row: number) => {
    events.emit('mouse', { action, column, row });
    ink.settle();
    return text;
  };
  return {
    lobby,
    text: () => text,
    /** Returns the screen after the last key. */
    press(keys: string) {
      const parser = new KeyParser();
      for (const input of [...parser.push(keys), ...parser.giveUp()]) {
        ink.settle();
        ink.press(input.key);
        ink.settle();
      }
      return text;
    },
    click(label: string) {
      const lines = text.split('\n');
      const row = lines.findIndex((line) => line.includes(label));
      return mouse('click', lines[row].indexOf(label), row);
    },
    wheel: (action: string) => mouse(action, 0, 0),
    waitFor: (wanted: RegExp) =>
      new Promise<string>((resolve) => {
        const check = () => (wanted.test(text) ? resolve(text) : events.once('frame', check));
        check();
      }),
  };
}
