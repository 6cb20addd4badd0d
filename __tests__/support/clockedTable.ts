import { join } from 'node:path';
import { openRoom } from '#host/server.js';
import { inMemorySettings } from '#saves/settings.js';
import { TestClock } from './clock.js';
import { launcherIn } from './games.js';
import { scratch } from './program.js';

const hosts = [];

export function closeClockedTables() {
  for (const host of hosts.splice(0)) host.leave();
}

/** A table in this process, on the loopback address, whose limits go by a clock that the test moves. */
export async function clockedTable(plan = { game: 'race', given: {} }, keepaliveMs = undefined) {
  const home = scratch();
  const clock = new TestClock();
  const hosting = { roomOptions: { plan }, port: 0, listen: '127.0.0.1', name: 'Aiko' };
  const host = await openRoom(
    hosting,
    launcherIn(home),
    inMemorySettings({ speed: 'instant' }),
    join(home, 'host-key'),
    clock,
    keepaliveMs,
  );
  hosts.push(host);
  const { room } = host;
  const port = Number(/-p (\d+)/.exec(room.address.command(''))[1]);
  return { clock, host, room, port, join: room.door.codeOf('join'), watch: room.door.codeOf('watch') };
}
