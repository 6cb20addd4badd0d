import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Algorithms } from 'ssh2';
import { causeOf, errorCode, InputError, refusalOf } from '#engine/util/errors.js';
import { REAL_CLOCK, type Clock } from '#play/clock.js';
import type { Launcher } from '#play/launcher.js';
import { addressOf, type HostOptions } from '#play/room/hosting.js';
import { Room } from '#play/room/room.js';
import { Visitor } from '#play/room/visitor.js';
import { pause } from '#saves/pause.js';
import type { SettingsStore } from '#saves/settings.js';
import { Pacer } from '#terminal/pacer.js';
import { addressesOf } from './addresses.js';
import { GuestConnection } from './connection.js';
import type { GuestServices } from './guest.js';
import { loadHostKey } from './hostKey.js';
import { KEEPALIVE_MS, MAX_CONNECTIONS, MAX_UNANSWERED } from './limits.js';
import { Server } from './ssh.js';
import { turnAway } from './turnAway.js';

/** Neither is costly for the host, whatever a client asks. */
const ALGORITHMS = {
  // A client may guess the server's first choice and start on it. ssh2 discards even a right guess, and the client
  // then waits for ever. So the first here is one that Dropbear does not guess. The client's order decides what is used.
  kex: {
    remove: [/./],
    // The last is post-quantum. As a pattern, it adds nothing where Node lacks it, as before 24.7.
    append: [
      'ecdh-sha2-nistp256',
      'curve25519-sha256',
      'curve25519-sha256@libssh.org',
      /^mlkem768x25519-sha256$/,
    ],
    // ssh2 takes patterns here, which its published types leave out.
  } as unknown as Algorithms['kex'],
  compress: ['none'],
} satisfies Algorithms;

/** How long a guest in plain mode gets to hear the end of a game, once the table has closed. */
const CLOSING_MS = 3000;

/** On the way out, how long the guests' clients get to read that their terminals are restored. */
const EXIT_MS = 150;

const LISTEN_CAUSES: Partial<Record<string, string>> = {
  EADDRINUSE: 'that port is in use. Choose another, or port 0 for any free one',
  EADDRNOTAVAIL: 'that is no address of this computer',
  ENOTFOUND: 'that is no address of this computer',
};

/** Strangers cannot fill the table: the oldest connection that has not logged in gives way to a new one. */
function dropOldestStrangerIfFull(connections: Set<GuestConnection>): void {
  if (connections.size < MAX_CONNECTIONS) return;
  const oldest = [...connections].find(({ isLoggedIn }) => !isLoggedIn);
  if (!oldest) return;
  connections.delete(oldest);
  oldest.socket.destroy();
}

/** Starts the SSH server, and gives the host's own place at its table. It stops when the host leaves. */
export async function openRoom(
  { roomOptions, name, isWatching, ...where }: HostOptions,
  launcher: Launcher,
  settings: SettingsStore,
  keyFile: string,
  clock: Clock = REAL_CLOCK,
  keepaliveMs: number = KEEPALIVE_MS,
): Promise<Visitor> {
  const { listen, port } = addressOf(where, roomOptions.saved);
  const key = loadHostKey(keyFile, launcher.notices);
  const listener = createServer();
  try {
    await once(listener.listen(port, listen), 'listening');
  } catch (error) {
    throw new InputError(
      `Cannot listen on ${listen}, port ${port}: ${LISTEN_CAUSES[errorCode(error) ?? ''] ?? causeOf(error)}.`,
    );
  }

  let room: Room;
  try {
    const at = listener.address() as AddressInfo;
    const [address, ...others] = addressesOf(at.address, networkInterfaces);
    room = new Room(launcher, { ...roomOptions, address: { listen, port: at.port } }, settings, clock);
    room.address = {
      command: (code) => `ssh -p ${at.port} ${code}@${address}`,
      others,
      hostKey: key.fingerprint,
    };
  } catch (error) {
    // From here on it is the room's closing that frees the port.
    listener.close();
    throw error;
  }
  const { speed, showOdds } = settings.current;
  const services: GuestServices = {
    room,
    pacer: new Pacer(),
    settings: { speed, showOdds },
    report: launcher.notices.warn,
  };

  const connections = new Set<GuestConnection>();
  const config = {
    hostKeys: [key.bytes],
    algorithms: ALGORITHMS,
    keepaliveInterval: keepaliveMs,
    keepaliveCountMax: MAX_UNANSWERED,
  };
  const server = new Server(config, (client, { ip, port }) => {
    [...connections]
      .find(({ socket }) => socket.remoteAddress === ip && socket.remotePort === port)
      ?.meet(client);
  });
  listener.on('error', (error) => launcher.notices.warn(`A guest could not connect: ${causeOf(error)}.`));
  listener.on('connection', (socket) => {
    dropOldestStrangerIfFull(connections);
    if (connections.size >= MAX_CONNECTIONS)
      return turnAway(socket, `The table has its limit of ${MAX_CONNECTIONS} connections.`);
    const connection = new GuestConnection(socket, services);
    connections.add(connection);
    socket.on('close', () => connections.delete(connection));
    server.injectSocket(socket);
    connection.watchTraffic();
  });

  const hangUp = (): void =>
    connections.forEach(({ guest, socket }) => (guest ? guest.dismiss() : socket.destroy()));
  const onExit = (): void => {
    room.close();
    hangUp();
    if (connections.size > 0) pause(EXIT_MS);
  };
  process.on('exit', onExit);
  const stop = room.subscribe(() => {
    if (room.phase.name !== 'closed') return;
    stop();
    listener.close(() => process.off('exit', onExit));
    connections.forEach(({ guest, socket }) => guest || socket.destroy());
    clock.after(CLOSING_MS, hangUp);
  });

  const wasInRoom = roomOptions.saved ?? roomOptions.matches?.[0].save.party;
  const wasWatching = name === undefined && wasInRoom && room.people.all.every(({ isHost }) => !isHost);
  const host = new Visitor(room, isWatching || wasWatching ? 'watch' : 'join', { isHost: true });
  const refusal = name === undefined || !host.needsName ? undefined : refusalOf(() => host.takeName(name));
  if (refusal === undefined) return host;
  host.leave();
  throw new InputError(refusal);
}
