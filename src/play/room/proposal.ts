import type { Clock } from '../clock.js';
import type { Person } from './round.js';

export const OBJECTION_MS = 5000;

/** A move that is everyone's business. It goes ahead when all agree, or after a while if nobody objects. */
export class Proposal {
  private readonly agreed: Set<Person>;
  readonly cancel: () => void;

  constructor(
    readonly by: Person,
    readonly move: unknown,
    /** As in "Ren wants to end the day". */
    readonly deed: string,
    clock: Clock,
    private readonly carry: () => void,
  ) {
    this.agreed = new Set([by]);
    this.cancel = clock.after(OBJECTION_MS, carry);
  }

  awaits(person?: Person): boolean {
    return person !== undefined && !this.agreed.has(person);
  }

  agree(person: Person, voters: Person[]): void {
    this.agreed.add(person);
    if (!voters.some((voter) => this.awaits(voter))) this.carry();
  }
}
