import { Countdown } from './countdown.js';
import type { Person, RoundHost } from './round.js';

/** The time that each person has left for a move. */
export class TurnClocks {
  private readonly running = new Map<Person, Countdown>();

  constructor(
    private readonly host: Pick<RoundHost, 'clock' | 'turnSeconds' | 'changed'>,
    private readonly onTimeUp: (person: Person) => void,
  ) {}

  secondsLeftFor(person: Person): number | undefined {
    return this.running.get(person)?.secondsLeft;
  }

  /** Starts the clock of each of these whose clock is not running, and stops all the others. */
  runFor(awaited: Person[]): void {
    const { host } = this;
    for (const person of this.running.keys()) if (!awaited.includes(person)) this.reset(person);
    if (!host.turnSeconds) return;
    for (const person of awaited.filter((other) => !this.running.has(other))) {
      const clock: Countdown = new Countdown(host.clock, host.turnSeconds, () =>
        clock.secondsLeft === 0 ? this.onTimeUp(person) : host.changed(),
      );
      this.running.set(person, clock);
      clock.start();
    }
  }

  reset(person: Person): void {
    this.running.get(person)?.stop();
    this.running.delete(person);
  }
}
