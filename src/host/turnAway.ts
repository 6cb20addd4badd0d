import type { Socket } from 'node:net';

/** From RFC 4253. */
const DISCONNECT = 1;
const TOO_MANY_CONNECTIONS = 12;

/** Time for the client to read the reason. */
const LINGER_MS = 1000;

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

/** ssh2 cannot give a reason, so this writes SSH's own message, which needs no keys while none have been agreed. */
export function turnAway(socket: Socket, reason: string): void {
  const text = Buffer.from(reason);
  const noLanguage = uint32(0);
  const message = Buffer.concat([
    Buffer.of(DISCONNECT),
    uint32(TOO_MANY_CONNECTIONS),
    uint32(text.length),
    text,
    noLanguage,
  ]);
  // With its five bytes of header, a packet is a multiple of eight long.
  const padding = 16 - ((message.length + 5) % 8);
  const packet = [uint32(1 + message.length + padding), Buffer.of(padding), message, Buffer.alloc(padding)];

  socket.on('error', () => socket.destroy());
  socket.resume().end(Buffer.concat([Buffer.from('SSH-2.0-ninja\r\n'), ...packet]));
  setTimeout(() => socket.destroy(), LINGER_MS).unref();
}
