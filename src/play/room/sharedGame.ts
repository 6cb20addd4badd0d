import { isDeepStrictEqual } from 'node:util';
import type { Refusal } from '../../engine/game.js';
import { InputError } from '../../engine/util/errors.js';
import { driveBots } from '../matches/bots.js';
import type { Match } from '../matches/match.js';
import { ownerOf, peopleToMove, playInTurn, winningPlaces } from '../matches/turns.js';
import { OBJECTION_MS, Proposal } from './proposal.js';
import type { Person, Round, RoundHost } from './round.js';
import { TurnClocks } from './turnClocks.js';

/** If two players ask to end the day within this time, they meant the same day, so the second is refused. */
const DUPLICATE_MS = 2000;

/** A round in which everyone plays in one match. */
export class SharedGame implements Round {
  awaited: Person[] = [];
  proposal?: Proposal;
  private carried?: { by: Person; at: number };
  private seenMoves?: number;
  private readonly clocks: TurnClocks;
  private readonly stops: (() => void)[];

  constructor(
    private readonly host: RoundHost,
    readonly seats: Person[],
    readonly match: Match,
  ) {
    match.isHosted = true;
    this.clocks = new TurnClocks(host, (person) => this.giveToBot(person));
    // The table moves the bots, so that no one screen sets the pace.
    this.stops = [
      match.subscribe(() => this.follow()),
      driveBots(match, host.runner, () => host.botPauseMs()),
    ];
  }

  get matches(): Match[] {
    return [this.match];
  }

  get isOver(): boolean {
    return this.match.outcome !== undefined;
  }

  get winners(): Person[] {
    return winningPlaces(this.match).flatMap((place) => this.seats.at(place) ?? []);
  }

  /** Those who have a say in a proposal. */
  get voters(): Person[] {
    return this.seats.filter((person) => !person.standIn && this.host.isHere(person));
  }

  matchOf(): Match {
    return this.match;
  }

  /** The person whose move this is. Nothing, if it is anyone's or a computer rival's. */
  ownerOf(move: unknown): Person | undefined {
    const place = ownerOf(this.match, move);
    return place === undefined ? undefined : this.seats.at(place);
  }

  play(person: Person, move: unknown, after: number): Refusal | undefined {
    const owner = this.ownerOf(move);
    if (owner && owner !== person) return { refused: `That move is for ${owner.name} to make.` };
    const deed = after === this.match.moves && this.voters.length > 1 && this.deedOf(move);
    return deed ? this.propose(person, move, deed) : this.commit(person, move, after);
  }

  vote(person: Person, isFor: boolean): void {
    const { proposal } = this;
    if (!proposal || !this.voters.includes(person))
      throw new InputError('There is nothing for you to agree to.');
    if (isFor) {
      proposal.agree(person, this.voters);
      return this.host.changed();
    }
    this.closeProposal();
    this.host.announce(`${person.name} says no, so play goes on.`);
  }

  giveToBot(person: Person): void {
    person.standIn = this.match.game.seating.standIn.belt;
    this.noteSeats();
    const until = this.host.isHere(person) ? 'they press a key' : 'they are back';
    this.host.announce(`The computer plays for ${person.name} until ${until}.`);
  }

  /** Someone is at their keys, so their time starts again. */
  noteActivity(person: Person): void {
    this.clocks.reset(person);
    this.clocks.runFor(this.awaited);
  }

  noteSeats(): void {
    if (this.proposal?.by.standIn === 'removed') this.closeProposal();
    this.match.noteMembers(this.seats);
  }

  stop(): void {
    this.closeProposal();
    this.clocks.runFor([]);
    this.stops.forEach((stop) => stop());
  }

  private deedOf(move: unknown): string | undefined {
    const { game, state } = this.match;
    const { teamwork } = game.seating;
    return (
      teamwork && (teamwork.proposal(state, move) ?? (game.forfeits(state, move) ? 'give up' : undefined))
    );
  }

  private propose(person: Person, move: unknown, deed: string): Refusal | undefined {
    const { host, proposal, carried, match } = this;
    if (proposal && isDeepStrictEqual(proposal.move, move)) return void this.vote(person, true);
    if (proposal) return { refused: `First answer ${proposal.by.name}, with yes or no.` };
    if (carried && carried.by !== person && host.clock.now() - carried.at < DUPLICATE_MS)
      return { refused: 'That has only just been done.' };

    const after = match.moves;
    this.proposal = new Proposal(person, move, deed, host.clock, () => {
      this.closeProposal();
      this.carried = { by: person, at: host.clock.now() };
      this.commit(person, move, after);
    });
    return void host.announce(
      `${person.name} wants to ${deed}. Unless someone says no, it goes ahead in ${OBJECTION_MS / 1000} seconds.`,
    );
  }

  private commit(person: Person, move: unknown, after: number): Refusal | undefined {
    return playInTurn(this.match, move, after, this.seats.length > 1 ? { by: person.name } : {});
  }

  private closeProposal(): void {
    this.proposal?.cancel();
    this.proposal = undefined;
  }

  private follow(): void {
    if (this.seenMoves !== this.match.moves) {
      // A proposal is about one position, and each position has its own time.
      this.closeProposal();
      this.clocks.runFor([]);
      this.seenMoves = this.match.moves;
    }
    this.awaited = peopleToMove(this.match).map((place) => this.seats[place]);
    this.clocks.runFor(this.awaited);
    this.host.changed();
  }
}
