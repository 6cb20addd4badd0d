import xterm from '@xterm/headless';
import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { connect } from 'node:net';
import ssh2 from 'ssh2';
import { cleanEnv, PROGRAM, scratch } from './program.js';

/** Only so that a hang fails with what was heard in its message. */
const GIVE_UP_MS = Number(process.env.GIVE_UP_MS ?? 60_000);

const running = new Set<() => void>();

export function closeTables() {
  running.forEach((end) => end());
  running.clear();
}

/** Someone at a table, who hears text and types it. */
class Speaker extends EventEmitter {
  heard = '';
  private read = 0;

  constructor(readonly send: (text: string) => void) {
    super();
  }

  hear(text) {
    this.heard += text;
    this.emit('change');
  }

  async until(find: () => unknown, wanted: unknown) {
    const signal = AbortSignal.timeout(GIVE_UP_MS);
    while (!find()) {
      await once(this, 'change', { signal }).catch(() => {
        throw new Error(`Never heard ${wanted}:\n${this.text().slice(-3000)}`);
      });
    }
    return find();
  }

  text() {
    return this.heard;
  }

  /** The next match, after whatever was last waited for. */
  async next(wanted: RegExp): Promise<RegExpExecArray> {
    const found = await this.until(() => wanted.exec(this.heard.slice(this.read)), wanted);
    this.read += found.index + found[0].length;
    return found;
  }

  type(line: string, wanted: RegExp) {
    this.send(`${line}\n`);
    return this.next(wanted);
  }
}

/** The built program, hosting in plain mode on a free port of the loopback address. */
export async function hostTable(
  args: string[],
  { home = scratch(), command = [process.execPath, PROGRAM], env = {} } = {},
) {
  const child = spawn(
    command[0],
    [...command.slice(1), 'host', '--speed', 'instant', ...args, '--port', '0'],
    { env: cleanEnv({ NINJA_TUI_HOME: home, ...env }) },
  );
  const host = new Speaker((text) => child.stdin.write(text));
  child.stdout.setEncoding('utf8').on('data', (text) => host.hear(text));
  child.stderr.setEncoding('utf8').on('data', (text) => host.hear(text));
  const exited = once(child, 'close');
  running.add(() => child.kill('SIGKILL'));
  const [, port, join, watch, hostKey] = await host.next(
    /^Join: ssh -p (\d+) (\w+)@127\.0\.0\.1\nWatch: ssh -p \1 (\w+)@127\.0\.0\.1\nHost key: (SHA256:\S{43})$/m,
  );
  return Object.assign(host, { child, home, exited, port: Number(port), join, watch, hostKey });
}

export function newKey(): string {
  return ssh2.utils.generateKeyPairSync('ed25519').private;
}

export function socketTo({ port }) {
  const socket = connect(port, '127.0.0.1')
    .setNoDelay(true)
    .on('error', () => {});
  running.add(() => socket.destroy());
  return socket;
}

/** Rejects if the server refuses. */
export async function logIn(table, options = {}) {
  const client = new ssh2.Client();
  const socket = socketTo(table);
  client
    .on('error', () => {})
    .connect({ sock: socket, username: table.join, tryKeyboard: true, readyTimeout: GIVE_UP_MS, ...options });
  await once(client, 'ready');
  return { client, socket };
}

/** Calls one of ssh2's methods that end in a callback. */
export const request = (client, method: string, ...args) =>
  new Promise((resolve, reject) =>
    client[method](...args, (error, result) => (error ? reject(error) : resolve(result))),
  );

/** A guest in plain mode, or with a `window` in the full screen, which is read through a terminal emulator. */
export async function visit(
  table,
  { window = undefined, env = undefined, isEmulated = true, ...options } = {},
) {
  const { client, socket } = await logIn(table, options);
  const channel = await request(client, 'shell', window ? { term: 'xterm-256color', ...window } : false, {
    env,
  });
  const guest = new Speaker((text) => channel.write(text));
  const terminal =
    window &&
    isEmulated &&
    new xterm.Terminal({
      cols: Math.min(window.cols || 80, 250),
      rows: Math.min(window.rows || 24, 70),
      allowProposedApi: true,
    });
  channel.setEncoding('utf8').on('data', (text) => {
    guest.hear(text);
    if (terminal) terminal.write(text, () => guest.emit('change'));
  });
  const closed = new Promise((resolve) => channel.on('close', resolve));
  const lines = () =>
    Array.from({ length: terminal.rows }, (_, row) =>
      terminal.buffer.active.getLine(row).translateToString(true),
    );
  if (terminal) guest.text = () => lines().join('\n');

  /** Waits for a whole frame that shows `wanted`. */
  const sees = (wanted: RegExp) =>
    guest.until(() => !terminal.modes.synchronizedOutputMode && wanted.exec(guest.text()), wanted);
  const press = (keys: string, wanted: RegExp) => {
    guest.send(keys);
    return sees(wanted);
  };
  return Object.assign(guest, { client, socket, channel, terminal, closed, sees, press });
}

/** Opens a tiny SSH window and never widens it, as when the output is piped into something stuck. */
export async function stalledGuest(table, username: string, window: object | false) {
  const { client } = await logIn(table, { username });
  const open = client._protocol.session.bind(client._protocol);
  Object.assign(client._protocol, {
    session: (id, _window, size) => open(id, 100, size),
    channelWindowAdjust() {},
  });
  return request(client, 'shell', window);
}

export const SCREEN = { window: { cols: 80, rows: 24 } };

export async function sitDown(table, name: string, options = {}) {
  const guest = await visit(table, options);
  if (guest.terminal) {
    await guest.sees(/What is your name\?/);
    await guest.press(`${name}\r`, /^(?![^]*What is your name)/);
    return guest;
  }
  await guest.next(/^What is your name\?$/m);
  const [, rejoin] = await guest.type(name, /^Rejoin: ssh -p \d+ (\w+)@/m);
  return Object.assign(guest, { rejoin });
}

/** In plain mode, takes the first die at every turn until the race is over. */
export async function raceOn(player) {
  for (;;) {
    const [line, face] = await player.next(/which die do you take\? \((\d)|^Highest score: .*$/m);
    if (!face) return line;
    player.send(`${face}\n`);
  }
}
