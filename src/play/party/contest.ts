import { contestWinners, rankEntries, type Entry, type Standing } from '../../engine/contest.js';
import type { Refusal } from '../../engine/game.js';
import { GIVING_UP } from '../games/list.js';
import type { JobRunner } from '../jobs/jobs.js';
import { adviceOn } from '../matches/advice.js';
import { NOT_YOUR_TURN, type Match, type TurnMarks } from '../matches/match.js';
import { playInTurn } from '../matches/turns.js';
import type { Person, Round, RoundHost } from './round.js';

function giveUp(match: Match, marks?: TurnMarks): void {
  while (!match.outcome) playInTurn(match, GIVING_UP, match.moves, marks);
}

/** A win that leaves nothing to work out is played out, once its player has begun it. Any other board is out of time. */
async function closeBoard(match: Match, runner: JobRunner): Promise<void> {
  const isAsGoodAsWon = !match.outcome && match.moves > 0 && (await adviceOn(match, runner))?.isPlainWin;
  while (isAsGoodAsWon && !match.outcome) {
    const [best] = (await adviceOn(match, runner))?.choices ?? [];
    playInTurn(match, best.move);
  }
  giveUp(match, { by: 'The clock', isTimeUp: true });
}

/** A round in which everyone plays the same castle, each on a board of their own. */
export class Contest implements Round {
  /** Once every board has ended and been weighed. */
  standings?: Standing[];
  winners: Person[] = [];
  /** Each board is weighed as it ends, so that the results follow the last move at once. */
  private readonly entries = new Map<Match, Promise<Entry>>();
  private isTimeUp = false;
  private readonly rivals: Promise<Entry[]>;
  private readonly stops: (() => void)[];

  constructor(
    private readonly host: RoundHost,
    readonly seats: Person[],
    /** In the order of the seats. */
    readonly matches: Match[],
  ) {
    this.rivals = host.runner.run('weighRivals', {
      ...matches[0].save,
      taken: seats.map(({ name }) => name),
    });
    this.stops = matches.map((match, place) => match.subscribe(() => this.follow(match, seats[place])));
  }

  get awaited(): Person[] {
    return this.isTimeUp ? [] : this.seats.filter((_, place) => !this.matches[place].outcome);
  }

  get isOver(): boolean {
    return this.standings !== undefined;
  }

  matchOf(person?: Person): Match | undefined {
    return person && this.matches[this.seats.indexOf(person)];
  }

  play(person: Person, move: unknown, after: number): Refusal | undefined {
    const match = this.matchOf(person);
    if (this.isTimeUp) return { refused: 'Time has been called.' };
    return match ? playInTurn(match, move, after) : { refused: NOT_YOUR_TURN };
  }

  async callTime(): Promise<void> {
    if (this.isTimeUp) return;
    this.isTimeUp = true;
    this.host.announce('The host calls time.');
    await Promise.all(this.matches.map((match) => closeBoard(match, this.host.runner)));
  }

  noteSeats(): void {
    for (const [place, person] of this.seats.entries()) {
      const match = this.matches[place];
      const saved = match.save.party?.[0];
      if (!match.isHosted || saved?.key !== person.key || saved?.standIn !== person.standIn)
        match.seatParty([person]);
      if (person.standIn === 'removed') giveUp(match);
    }
  }

  stop(): void {
    this.stops.forEach((stop) => stop());
  }

  private follow(match: Match, { name }: Person): void {
    if (!match.outcome || this.entries.has(match)) return this.host.changed();
    this.entries.set(match, this.host.runner.run('weighBoard', match.save));
    if (this.isTimeUp) this.host.changed();
    else this.host.announce(`${name} is done.`);
    if (this.entries.size === this.matches.length) void this.rank();
  }

  private async rank(): Promise<void> {
    const ranked = this.matches.filter((_, place) => this.seats[place].standIn !== 'removed');
    const people = await Promise.all(ranked.flatMap((match) => this.entries.get(match) ?? []));
    this.standings = rankEntries([...people, ...(await this.rivals)]);
    const firsts = contestWinners(this.standings).flatMap(({ belt, name }) => (belt ? [] : name));
    this.winners = this.seats.filter(({ name }) => firsts.includes(name));
    this.host.changed();
  }
}
