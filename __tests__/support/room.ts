import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import { PlainConsole } from '#plain/console.js';
import { playInRoom } from '#plain/room/playInRoom.js';
import { Room } from '#play/room/room.js';
import { Visitor } from '#play/room/visitor.js';
import { inMemorySettings } from '#saves/settings.js';
import { StreamLines } from '#terminal/lines.js';
import { TestClock } from './clock.js';
import { launcherIn } from './games.js';

const opened = [];

export function closeRooms() {
  for (const room of opened.splice(0)) room.close();
}

export function enter(room, name: string, details = {}) {
  const visitor = new Visitor(room, 'join', details);
  if (visitor.needsName) visitor.takeName(name);
  if (visitor.asksFor) [...room.visitors].find(({ isHost }) => isHost)?.giveSeat(true);
  return visitor;
}

/** A room with no server, whose first person is its host, and whose clock the test moves. */
export function roomOf(names: string[], options = {}, launcher = launcherIn()) {
  const clock = new TestClock();
  const room = new Room(launcher, { seed: 'a', ...options }, inMemorySettings({ speed: 'instant' }), clock);
  opened.push(room);
  return {
    room,
    clock,
    launcher,
    people: names.map((name, index) => enter(room, name, { isHost: index === 0 })),
  };
}

export async function until(room, holds: () => unknown) {
  while (!holds())
    await new Promise<void>((resolve) => {
      const stop = room.subscribe(() => {
        stop();
        resolve();
      });
    });
}

export async function begin(room, plan) {
  room.choose(plan);
  room.start();
  await until(room, () => room.round);
  return room.round;
}

/** Plain mode for one visitor, with input that the test types. */
export function byLines(visitor, settings = {}) {
  const input = new PassThrough();
  const output = new PassThrough();
  let heard = '';
  output.on('data', (text) => (heard += text));
  void playInRoom(
    new PlainConsole(new StreamLines(input, output), inMemorySettings(settings), () => {}),
    visitor,
  );
  return {
    type: (line: string) => input.write(`${line}\n`),
    async hears(wanted: RegExp) {
      const signal = AbortSignal.timeout(30_000);
      while (!wanted.test(heard))
        await once(output, 'data', { signal }).catch(() => {
          throw new Error(`Never heard ${wanted}:\n${heard.slice(-2000)}`);
        });
      return heard;
    },
  };
}
