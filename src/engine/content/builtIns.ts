import { createRequire } from 'node:module';

// Loaded only when they are needed, since they would slow every start.

export function nodeCrypto(): typeof import('node:crypto') {
  return createRequire(import.meta.url)('node:crypto');
}

export function nodeZlib(): typeof import('node:zlib') {
  return createRequire(import.meta.url)('node:zlib');
}
