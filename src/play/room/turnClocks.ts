import type { Person, RoundHost } from './round.js';

/** The time that each person has left for a move. */
export class TurnClocks {
  private readonly running = new Map<Person, () => void>();

  constructor(
    private readonly host: Pick<RoundHost, 'clock' | 'turnSeconds'>,
    private readonly onTimeUp: (person: Person) => void,
  ) {}

  /** Starts the clock of each of these whose clock is not running, and stops all the others. */
  runFor(awaited: Person[]): void {
    const { clock, turnSeconds } = this.host;
    for (const person of this.running.keys()) if (!awaited.includes(person)) this.reset(person);
    if (!turnSeconds) return;
    for (const person of awaited.filter((other) => !this.running.has(other)))
      this.running.set(
        person,
        clock.after(1000 * turnSeconds, () => this.onTimeUp(person)),
      );
  }

  reset(person: Person): void {
    this.running.get(person)?.();
    this.running.delete(person);
  }
}
