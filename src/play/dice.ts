import { nodeCrypto } from '#engine/content/builtIns.js';
import { randomFor, randomFrom, type Random } from '#engine/luck/random.js';
import type { SavedGame } from '#saves/format.js';

/** 256 bits, which no guest can search for. */
export function newDiceKey(): string {
  return nodeCrypto().randomBytes(32).toString('hex');
}

const BYTES = 6;

/** One stream for each purpose: from the seed, or where there is a secret, from a keyed hash of a counter. */
export function diceOf(
  { seed, diceKey }: Pick<SavedGame, 'seed' | 'diceKey'>,
  purpose: string | number,
): Random {
  if (!diceKey) return randomFor(seed, purpose);
  let draws = 0;
  return randomFrom(
    () =>
      nodeCrypto()
        .createHmac('sha256', diceKey)
        .update(`${purpose}#${draws++}`)
        .digest()
        .readUIntBE(0, BYTES) /
      256 ** BYTES,
  );
}
