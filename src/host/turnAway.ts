import type { Socket } from 'node:net';
import { clearPacket, disconnect, TOO_MANY_CONNECTIONS } from './wire.js';

/** Time for the client to read the reason. */
const LINGER_MS = 1000;

/** Gives the reason before any keys are agreed, so that a full table does no work for it. */
export function turnAway(socket: Socket, reason: string): void {
  const packet = clearPacket(disconnect(TOO_MANY_CONNECTIONS, reason));
  socket.on('error', () => socket.destroy());
  socket.resume().end(Buffer.concat([Buffer.from('SSH-2.0-ninja\r\n'), packet]));
  setTimeout(() => socket.destroy(), LINGER_MS).unref();
}
