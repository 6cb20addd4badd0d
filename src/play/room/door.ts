import { nodeCrypto } from '../../engine/content/builtIns.js';
import { MAX_BARRED, type SavedDoor } from '../../saves/rooms.js';
import type { Person } from './round.js';

/** 80 bits. */
export function secret(): string {
  return nodeCrypto().randomBytes(10).toString('hex');
}

/** What a code lets its holder do: come into the room, watch, or be one particular person again. */
export type Pass = 'join' | 'watch' | Person;

/** The codes that open a room, and the keys that it turns away. Each person has a code of their own. */
export class Door {
  constructor(
    private readonly people: { all: Person[] },
    public saved: SavedDoor = { join: secret(), watch: secret(), barred: [] },
  ) {}

  codeOf(pass: Pass): string {
    return typeof pass === 'string' ? this.saved[pass] : pass.code;
  }

  passFor(code: string): Pass | undefined {
    const passes: Pass[] = ['join', 'watch', ...this.people.all];
    return passes.find((pass) => this.codeOf(pass) === code);
  }

  isBarred(key?: string): boolean {
    return key !== undefined && this.saved.barred.includes(key);
  }

  /** They know the Join line, so it has to change. */
  shutOut({ key }: Person): void {
    const barred = [...this.saved.barred, ...(key ? [key] : [])].slice(-MAX_BARRED);
    this.saved = { ...this.saved, join: secret(), barred };
  }
}
