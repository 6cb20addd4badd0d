import type { Socket } from 'node:net';
import type { Connection as SshClient } from 'ssh2';
import type { Clock } from '../play/clock.js';
import { KEEPALIVE_MS, MAX_UNANSWERED } from './limits.js';
import { send } from './ssh.js';
import { PING } from './wire.js';

/**
 * Pings a silent client, and cuts one that never answers. It counts pings and not seconds, so that a host that has
 * itself been asleep does not cut everyone on waking.
 */
export function keepAlive(client: SshClient, socket: Socket, clock: Clock): void {
  let cancel: (() => void) | undefined;
  const wait = (unanswered: number): void => {
    cancel?.();
    cancel = clock.after(KEEPALIVE_MS, () => {
      if (unanswered === MAX_UNANSWERED) return void socket.destroy();
      send(client, PING);
      wait(unanswered + 1);
    });
  };
  socket.on('data', () => wait(0));
  socket.on('close', () => cancel?.());
  wait(0);
}
