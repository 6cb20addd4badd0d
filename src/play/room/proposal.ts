import { Countdown } from './countdown.js';
import type { Person, RoundHost } from './round.js';

/** How long there is to object, and for a move that loses the game, to agree. */
const OBJECTION_SECONDS = 5;
const AGREEMENT_SECONDS = 15;

/**
 * A move that is everyone's business. It goes ahead when all agree. If they are silent it goes ahead after a while,
 * unless it loses the game: then it lapses.
 */
export class Proposal {
  /** Undefined until Sensei has said, and silence carries nothing meanwhile. */
  isFatal?: boolean;
  private readonly agreed: Set<Person>;
  /** Those who were present when it was made. Dropping out is no more a yes than silence is. */
  private readonly asked: Person[];
  private readonly clock: Countdown;

  constructor(
    readonly by: Person,
    readonly move: unknown,
    /** As in "Ren wants to end the day". */
    readonly deed: string,
    private readonly host: Pick<RoundHost, 'clock' | 'changed'>,
    private readonly present: () => Person[],
    private readonly onSettled: (isCarried: boolean) => void,
  ) {
    this.agreed = new Set([by]);
    this.asked = present();
    this.clock = new Countdown(host.clock, undefined, () => this.settleIfDue());
    this.clock.start();
  }

  get secondsLeft(): number {
    return Math.max(0, (this.isFatal ? AGREEMENT_SECONDS : OBJECTION_SECONDS) - this.clock.elapsed);
  }

  /** Those whose yes is still wanted. Someone whom a bot is playing for is asked only if the game is at stake. */
  get awaited(): Person[] {
    const voters =
      this.isFatal === false
        ? this.present().filter(({ standIn }) => !standIn)
        : [...new Set([...this.asked, ...this.present()])];
    return voters.filter((person) => !this.agreed.has(person) && person.standIn !== 'removed');
  }

  judge(isFatal: boolean): void {
    this.isFatal = isFatal;
    this.settleIfDue();
  }

  agree(person: Person): void {
    this.agreed.add(person);
    this.settleIfDue();
  }

  cancel(): void {
    this.clock.stop();
  }

  private settleIfDue(): void {
    if (this.awaited.length === 0) this.onSettled(true);
    else if (this.secondsLeft === 0 && this.isFatal !== undefined) this.onSettled(!this.isFatal);
    else this.host.changed();
  }
}
