// The messages that ssh2 has no way to send, as RFC 4252 and RFC 4253 give them.

const DISCONNECT = 1;
const BANNER = 53;

export const TOO_MANY_CONNECTIONS = 12;
export const NO_WAY_TO_LOG_IN = 14;

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function string(text: string): Buffer {
  return Buffer.concat([uint32(Buffer.byteLength(text)), Buffer.from(text)]);
}

const NO_LANGUAGE = string('');

export function disconnect(code: number, reason: string): Buffer {
  return Buffer.concat([Buffer.of(DISCONNECT), uint32(code), string(reason), NO_LANGUAGE]);
}

/** A line for the client to show while it logs in. */
export function banner(line: string): Buffer {
  return Buffer.concat([Buffer.of(BANNER), string(`${line}\r\n`), NO_LANGUAGE]);
}

/** A message as it is sent before any keys have been agreed. */
export function clearPacket(message: Buffer): Buffer {
  // With its five bytes of header, a packet is a multiple of eight long.
  const padding = 16 - ((message.length + 5) % 8);
  return Buffer.concat([
    uint32(1 + message.length + padding),
    Buffer.of(padding),
    message,
    Buffer.alloc(padding),
  ]);
}
