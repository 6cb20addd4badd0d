import { isDeepStrictEqual } from 'node:util';
import type { Advice } from '#engine/advice.js';
import type { Refusal } from '#engine/game.js';
import { InputError } from '#engine/util/errors.js';
import { adviceOn } from '../matches/advice.js';
import { driveBots } from '../matches/bots.js';
import { creditedWinners } from '../matches/credit.js';
import type { Match } from '../matches/match.js';
import { ownerOf, peopleToMove, playInTurn } from '../matches/turns.js';
import { Proposal } from './proposal.js';
import type { Person, Round, RoundHost } from './round.js';
import { TurnClocks } from './turnClocks.js';

/** If two players ask to end the day within this time, they meant the same day, so the second is refused. */
const DUPLICATE_MS = 2000;

/** Whether a move leaves no chance to win, where there was one. */
function throwsAway(advice: Advice | undefined, move: unknown): boolean {
  const choice = advice?.choices.find((each) => isDeepStrictEqual(each.move, move));
  return choice?.chance === 0 && advice?.choices[0].chance !== 0;
}

/** A round in which everyone plays in one match. */
export class SharedGame implements Round {
  awaited: Person[] = [];
  proposal?: Proposal;
  private carried?: { by: Person; at: number };
  private seenMoves?: number;
  readonly clocks: TurnClocks;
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
    return creditedWinners(this.match).flatMap((place) => this.seats.at(place) ?? []);
  }

  /** Those with a seat who are at the table. */
  get present(): Person[] {
    return this.seats.filter((person) => this.host.isHere(person));
  }

  /** Those whom it is waiting for in vain. */
  get missing(): Person[] {
    return this.awaited.filter((person) => !this.host.isHere(person));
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
    const deed = after === this.match.moves && this.present.length > 1 && this.deedOf(move);
    return deed ? this.propose(person, move, deed) : this.commit(person, move, after);
  }

  /** The name under which someone's moves are saved. Alone at a table, they need none. */
  signatureOf({ name }: Person): string | undefined {
    return this.seats.length > 1 ? name : undefined;
  }

  vote(person: Person, isFor: boolean): void {
    const { proposal } = this;
    if (!proposal || !this.present.includes(person))
      throw new InputError('There is nothing for you to agree to.');
    if (isFor) return proposal.agree(person);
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
    const settle = (isCarried: boolean): void => {
      this.closeProposal();
      if (!isCarried) return host.announce('Not everyone said yes, so play goes on.');
      this.carried = { by: person, at: host.clock.now() };
      this.commit(person, move, after);
    };
    this.proposal = new Proposal(person, move, deed, host, () => this.present, settle);
    void this.put(this.proposal);
    return void host.changed();
  }

  /** Tells the table of a proposal, once it is known whether it loses the game. */
  private async put(proposal: Proposal): Promise<void> {
    const { game, state } = this.match;
    const isFatal =
      game.forfeits(state, proposal.move) ||
      throwsAway(await adviceOn(this.match, this.host.runner), proposal.move);
    if (this.proposal === proposal) proposal.judge(isFatal);
    if (this.proposal !== proposal) return;
    const terms = isFatal
      ? `That loses the game, so it needs a yes from everyone within ${proposal.secondsLeft} seconds.`
      : `Unless someone says no, it goes ahead in ${proposal.secondsLeft} seconds.`;
    this.host.announce(`${proposal.by.name} wants to ${proposal.deed}. ${terms}`);
  }

  private commit(person: Person, move: unknown, after: number): Refusal | undefined {
    return playInTurn(this.match, move, after, { by: this.signatureOf(person) });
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
