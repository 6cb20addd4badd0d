import { nodeCrypto } from '#engine/content/builtIns.js';
import { MAX_BARRED, type SavedDoor } from '#saves/rooms.js';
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

  /** A code that has been replaced still works with a key that the room knows, as that person's own. */
  passFor(code: string, key?: string): Pass | undefined {
    const passes: Pass[] = ['join', 'watch', ...this.people.all];
    const pass = passes.find((each) => this.codeOf(each) === code);
    if (pass || !this.saved.former?.includes(code) || key === undefined) return pass;
    // A barred key gets as far as being told why it is turned away.
    return this.isBarred(key) ? 'join' : this.people.all.find((person) => person.key === key);
  }

  /** Whether a code's holder should be asked for a key: it may give them a seat, or be barred. */
  wantsKeyWith(code: string): boolean {
    const pass = this.passFor(code);
    return pass
      ? pass === 'join' || this.saved.barred.length > 0
      : Boolean(this.saved.former?.includes(code));
  }

  /** Two guests at one computer may share a key, so the one who stays is let in by their own Rejoin line. */
  isBarred(key?: string, pass?: Pass): boolean {
    return (
      key !== undefined && this.saved.barred.includes(key) && !(typeof pass === 'object' && pass.key === key)
    );
  }

  change(line: 'join' | 'watch'): void {
    const former = [...(this.saved.former ?? []), this.saved[line]].slice(-2 * MAX_BARRED);
    this.saved = { ...this.saved, [line]: secret(), former };
  }

  /** They may know both lines, so both have to change. */
  shutOut({ key }: Person): void {
    this.change('join');
    this.change('watch');
    if (key) this.saved.barred = [...this.saved.barred, key].slice(-MAX_BARRED);
  }
}
