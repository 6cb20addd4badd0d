import { Countdown } from './countdown.js';
import type { Person, RoundHost } from './round.js';

/** A wait for people to say that they are ready, so that no clock starts while they are reading something else. */
export class Readiness {
  /** The longest that it lasts, once this has been started. */
  readonly clock: Countdown;
  private readonly ready = new Set<Person>();

  constructor(
    host: Pick<RoundHost, 'clock' | 'changed'> & { readySeconds?: number },
    private readonly people: () => Person[],
    private readonly onDone: () => void,
  ) {
    this.clock = new Countdown(host.clock, host.readySeconds, () => {
      if (this.clock.secondsLeft === 0) onDone();
      host.changed();
    });
  }

  awaits(person?: Person): boolean {
    return person !== undefined && this.people().includes(person) && !this.ready.has(person);
  }

  startClock(): void {
    if (this.clock.secondsLeft !== undefined) this.clock.start();
  }

  note(person: Person): void {
    this.ready.add(person);
    this.endIfAllAreReady();
  }

  endIfAllAreReady(): void {
    const people = this.people();
    if (people.length > 0 && people.every((person) => this.ready.has(person))) this.onDone();
  }
}
