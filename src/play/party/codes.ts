import { nodeCrypto } from '../../engine/content/builtIns.js';
import type { Person } from './round.js';

/** 80 bits. */
export function secret(): string {
  return nodeCrypto().randomBytes(10).toString('hex');
}

/** What a code lets its holder do: come into the room, watch, or be one particular person again. */
export type Pass = 'join' | 'watch' | Person;

/** The codes of one run. They are never stored. */
export class Codes {
  private readonly codes = new Map<Pass, string>();

  of(pass: Pass): string {
    const code = this.codes.get(pass) ?? secret();
    this.codes.set(pass, code);
    return code;
  }

  passFor(code: string): Pass | undefined {
    return [...this.codes].find(([, known]) => known === code)?.[0];
  }

  revoke(person: Person): void {
    this.codes.delete(person);
  }
}
