import type { Socket } from 'node:net';
import { PassThrough, Writable } from 'node:stream';
import type { ServerChannel } from 'ssh2';
import type { Clock } from '#play/clock.js';
import { RateLimiter } from '#play/room/rateLimiter.js';
import { MAX_BACKLOG, TYPING } from './limits.js';

/** Time for the last words to arrive, before a connection that has not closed by itself is cut. */
const LINGER_MS = 1000;

/** A guest's session as two ordinary streams, neither of which lets the guest fill the host's memory. */
export class GuestLine {
  readonly input = new PassThrough();
  readonly output: Writable;
  private isClosed = false;

  constructor(
    private readonly channel: ServerChannel,
    private readonly socket: Socket,
    clock: Clock,
    onFlood: () => void,
  ) {
    const typing = new RateLimiter(...TYPING, clock);
    channel.on('end', () => this.input.end());
    channel.on('data', (bytes: Buffer) => {
      if (typing.spend(bytes.length) && this.input.writableLength < MAX_BACKLOG) this.input.write(bytes);
      else onFlood();
    });

    // With no buffer to speak of, this is "full" for as long as one write is on its way.
    this.output = new Writable({
      highWaterMark: 1,
      write(bytes: Buffer, _encoding, done) {
        const onceSent = (): unknown => (socket.writableNeedDrain ? socket.once('drain', done) : done());
        let isHeldUp = false;
        channel.write(bytes, () => isHeldUp && onceSent());
        // The callback comes a tick late, and a host that is exiting has no more ticks.
        isHeldUp = channel.writableLength > 0;
        if (!isHeldUp) onceSent();
      },
    });
  }

  /** For what cannot be skipped, as a frame can. */
  write(text: string): void {
    if (this.output.writableLength > MAX_BACKLOG) this.socket.destroy();
    else if (!this.isClosed) this.output.write(text);
  }

  close(status: number): void {
    if (this.isClosed) return;
    this.isClosed = true;
    const end = (): void => {
      this.channel.exit(status);
      this.channel.eof();
      this.channel.close();
    };
    this.input.end();
    if (this.output.writableLength === 0) end();
    else this.output.end(end);
    setTimeout(() => this.socket.destroy(), LINGER_MS).unref();
  }
}
