import { randomBytes } from 'node:crypto';
import type { Member } from '../../saves/format.js';

/** 80 bits. */
export function secret(): string {
  return randomBytes(10).toString('hex');
}

/** What a code lets its holder do: take a seat, watch, or be one particular person again. */
export type Pass = 'join' | 'watch' | Member;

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

  revoke(member: Member): void {
    this.codes.delete(member);
  }
}
