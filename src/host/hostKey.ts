import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import type { ParsedKey } from 'ssh2';
import { ContentError, KB, readFile } from '#engine/content/files.js';
import type { Notices } from '#play/notices.js';
import { whyUnwritable } from '#saves/paths.js';
import { replaceFile } from '#saves/replaceFile.js';
import { utils } from './ssh.js';

export function fingerprintOf(key: ParsedKey): string {
  return `SHA256:${createHash('sha256').update(key.getPublicSSH()).digest('base64').replace(/=+$/, '')}`;
}

export function parseKey(bytes: Buffer): ParsedKey | undefined {
  const key = utils.parseKey(bytes);
  return key instanceof Error ? undefined : key;
}

/** The same key for every table, since ssh refuses a host whose key has changed. */
export function loadHostKey(file: string, notices: Notices): { bytes: Buffer; fingerprint: string } {
  const read = (bytes: Buffer): { bytes: Buffer; fingerprint: string } => {
    const key = parseKey(bytes);
    if (!key?.isPrivateKey())
      throw new ContentError('it holds no private key; delete it, and a new one is made');
    return { bytes, fingerprint: fingerprintOf(key) };
  };
  if (!existsSync(file)) {
    const bytes = Buffer.from(utils.generateKeyPairSync('ed25519').private);
    try {
      replaceFile(file, bytes, { holds: () => !existsSync(file), mode: 0o600 });
    } catch (error) {
      notices.warn(
        `Cannot save the host key: ${whyUnwritable(file, error)}. The next table will have another.`,
      );
      return read(bytes);
    }
  }
  return readFile(file, 64 * KB, read);
}
