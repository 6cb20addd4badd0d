import ssh2, { type Connection as SshClient } from 'ssh2';

/** It is CommonJS, whose exports Node cannot name. */
export const { Server, utils } = ssh2;

/** The private parts of ssh2 that `send` needs. Its version is pinned. */
interface Innards {
  _protocol: {
    /** Set while keys are being exchanged, when no other message may be sent. */
    _kexinit?: Buffer;
    /** Unset once the connection has ended, after which a write throws. */
    _destruct?: unknown;
    _cipher: {
      allocPacket(length: number): Buffer;
      encrypt(packet: Buffer): void;
    };
  };
}

const PACKET_HEADER = 5;

/** Sends one of the messages in wire.ts over an encrypted connection, unless it cannot take one now. */
export function send(client: SshClient, message: Buffer): void {
  const { _protocol: protocol } = client as SshClient & Innards;
  if (protocol._kexinit || !protocol._destruct) return;
  const packet = protocol._cipher.allocPacket(message.length);
  packet.set(message, PACKET_HEADER);
  protocol._cipher.encrypt(packet);
}
