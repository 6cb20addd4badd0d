import type { Socket } from 'node:net';
import type { Connection as SshClient, Session } from 'ssh2';
import { RateLimiter } from '#play/room/rateLimiter.js';
import type { Size } from '#terminal/painter.js';
import { seatGuest, type Guest, type GuestServices, type GuestTerminal } from './guest.js';
import { LOGIN_MS, MAX_BACKLOG, MAX_WINDOW, RESIZE_MS, TRAFFIC, USUAL_WINDOW } from './limits.js';
import { GuestLine } from './line.js';
import { checkLogin, type Login } from './login.js';

/** All that a guest's ssh may tell of their surroundings. */
const HEEDED = /^(LANG|LC_ALL|LC_CTYPE|COLORTERM|NO_COLOR)$/;

function windowOf({ cols, rows }: { cols: number; rows: number }): Size {
  return {
    columns: Math.min(cols || USUAL_WINDOW.columns, MAX_WINDOW.columns),
    rows: Math.min(rows || USUAL_WINDOW.rows, MAX_WINDOW.rows),
  };
}

/**
 * One socket, from its first byte to its last. ssh2 refuses every request that has no listener here: commands,
 * forwarding of any kind, and SFTP.
 */
export class GuestConnection {
  guest?: Guest;
  isLoggedIn = false;
  private readonly endLogin: () => void;

  constructor(
    readonly socket: Socket,
    private readonly services: GuestServices,
  ) {
    this.endLogin = services.room.clock.after(LOGIN_MS, () => socket.destroy());
    socket.setNoDelay(true).on('error', () => socket.destroy());
    // A client that has stopped sending may never close its side.
    socket
      .on('end', () => socket.destroySoon())
      .on('close', () => {
        this.endLogin();
        this.guest?.dismiss();
      });
  }

  /** Called once ssh2 has the socket, which it pauses until it is ready to read. */
  watchTraffic(): void {
    const { socket } = this;
    const traffic = new RateLimiter(...TRAFFIC, this.services.room.clock);
    socket.on('data', (bytes) => {
      if (!traffic.spend(bytes.length) || socket.writableLength > MAX_BACKLOG) socket.destroy();
    });
  }

  meet(client: SshClient): void {
    client.on('error', () => this.socket.destroy());
    checkLogin(client, this.services.room, (login) => {
      this.isLoggedIn = true;
      client.once('session', (accept) => this.serve(accept(), login));
    });
  }

  private serve(session: Session, login: Login): void {
    const terminal: GuestTerminal = { env: {} };
    let resizing: NodeJS.Timeout | undefined;

    session.on('env', (accept, _reject, { key, val }) => {
      if (HEEDED.test(key)) terminal.env[key] = val;
      // The rest are ignored and not refused, since some clients give up on a refusal.
      accept?.();
    });
    session.on('pty', (accept, _reject, info) => {
      terminal.size = windowOf(info);
      terminal.env.TERM = 'term' in info ? String(info.term) : '';
      accept?.();
    });
    session.on('window-change', (accept, _reject, info) => {
      terminal.size &&= windowOf(info);
      resizing ??= setTimeout(() => {
        resizing = undefined;
        this.guest?.resize();
      }, RESIZE_MS);
      accept?.();
    });
    session.on('close', () => this.guest?.dismiss());
    session.once('shell', (accept) => {
      this.endLogin();
      const channel = accept().on('error', () => this.socket.destroy());
      const line = new GuestLine(channel, this.socket, this.services.room.clock, () =>
        this.guest?.dismiss('That was too much input at once.', 1),
      );
      this.guest = seatGuest(this.services, login, line, terminal);
    });
  }
}
