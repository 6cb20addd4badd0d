import type { Refusal } from '../../engine/game.js';
import { findNamed, parsePlayerName } from '../../engine/players.js';
import { InputError } from '../../engine/util/errors.js';
import { cleanText, isLongerThan } from '../../engine/util/text.js';
import type { Member } from '../../saves/format.js';
import type { Chair } from '../matches/chair.js';
import { NOT_YOUR_TURN } from '../matches/match.js';
import { playInTurn } from '../matches/turns.js';
import { Allowance } from './allowance.js';
import type { Pass } from './codes.js';
import type { Party } from './party.js';
import type { Marks, Presence } from './presence.js';

const MAX_REMARK = 200;

/** One person's connection to a party, the host's included. All that they can do goes through here. */
export class Visitor implements Chair, Presence {
  member?: Member;
  needsName = false;
  /** Why someone who came to play is only watching. */
  apology?: string;
  /** Why they are no longer at the table. */
  farewell?: string;
  private shown?: { marks: Marks; moves?: number };
  private readonly speech: Allowance;

  constructor(
    readonly party: Party,
    pass: Pass,
    private readonly details: Pick<Member, 'key' | 'isHost'>,
  ) {
    this.speech = new Allowance(5, 1, party.clock);
    const own = pass === 'join' ? this.ownSeat() : typeof pass === 'object' ? pass : undefined;
    party.visitors.add(this);
    if (own && own.standIn !== 'removed' && party.members.includes(own)) this.returnTo(own);
    else if (pass === 'join' && (party.isGathering || this.unclaimed().length > 0)) this.needsName = true;
    else if (pass !== 'watch') this.turnAway();
    party.changed();
  }

  get isHost(): boolean {
    return this.details.isHost ?? false;
  }

  get mayMove(): boolean {
    return this.member !== undefined && this.party.awaited.includes(this.member);
  }

  /** Nothing, if they are about a position that has passed. */
  get marks(): Marks | undefined {
    return this.shown?.moves === this.party.match?.moves ? this.shown?.marks : undefined;
  }

  takeSeat(typed: string): void {
    const { party } = this;
    const name = parsePlayerName(typed, party.members.length);
    const own = findNamed(party.members, name);
    const unclaimed = this.unclaimed();
    if (own && party.isGathering) throw new InputError(`${own.name} is here already. Choose another name.`);
    if (unclaimed.length > 0 && !(own && unclaimed.includes(own))) {
      throw new InputError(
        `The seats that are waiting belong to: ${unclaimed.map((member) => member.name).join(', ')}.`,
      );
    }
    this.needsName = false;
    if (own && unclaimed.includes(own)) return this.returnTo(own);
    if (!party.isGathering) return this.turnAway();
    this.member = party.add(name, this.details);
    party.claimed.add(this.member);
    party.announce(`${name} sits down.`);
    party.startIfFull();
  }

  play(move: unknown, after: number): Refusal | undefined {
    const { match, members } = this.party;
    if (!match || !this.member || !this.mayMove) return { refused: NOT_YOUR_TURN };
    const owner = this.party.ownerOf(move);
    if (owner && owner !== this.member) return { refused: `That move is for ${owner.name} to make.` };
    return playInTurn(match, move, after, members.length > 1 ? this.member.name : undefined);
  }

  say(typed: string): void {
    const text = cleanText(typed).trim();
    const name = this.member?.name ?? (this.isHost ? 'The host' : undefined);
    if (!name) throw new InputError('Only those with a seat can chat.');
    if (isLongerThan(text, MAX_REMARK))
      throw new InputError(`A line of chat can have at most ${MAX_REMARK} characters.`);
    if (text === '') return;
    if (!this.speech.spend(1)) throw new InputError('That is too much chat at once. Wait a moment.');
    this.party.announce(text, name);
  }

  show(marks: Marks): void {
    if (!this.member) return;
    this.shown = { marks, moves: this.party.match?.moves };
    this.party.changed();
  }

  /** The table goes with its host. */
  leave(farewell: string = 'You have left the table.'): void {
    const { party, member } = this;
    if (!party.visitors.delete(this)) return;
    this.farewell = farewell;
    this.member = undefined;
    if (this.isHost) party.close();
    if (member && party.isGathering) party.drop(member);
    if (!member || party.isClosed || member.standIn || party.visitorOf(member)) return party.changed();
    party.announce(
      party.isGathering ? `${member.name} has left.` : `${member.name} is away. Their seat is kept.`,
    );
  }

  /** Before a game, one key may bring several people. In one, its owner may be back before their old line has died. */
  private ownSeat(): Member | undefined {
    const { party, details } = this;
    const seats = party.members.filter(
      ({ key, isHost, standIn }) =>
        standIn !== 'removed' && (details.isHost ? isHost : key !== undefined && key === details.key),
    );
    return party.isGathering ? undefined : (seats.find((member) => !party.visitorOf(member)) ?? seats.at(0));
  }

  /** In a resumed game, the seats that nothing but a name can claim: those with no key, to which nobody has come back. */
  private unclaimed(): Member[] {
    const { party } = this;
    return party.members.filter(
      (member) => member.standIn !== 'removed' && (this.isHost || !member.key) && !party.claimed.has(member),
    );
  }

  private returnTo(member: Member): void {
    const earlier = this.party.visitorOf(member);
    this.member = member;
    earlier?.leave('You have joined from somewhere else.');
    Object.assign(member, {
      standIn: undefined,
      isHost: this.details.isHost,
      key: this.details.key ?? member.key,
    });
    this.party.claimed.add(member);
    this.party.noteMembers(`${member.name} is back.`);
  }

  private turnAway(): void {
    this.apology = 'The game has started, so you are watching. If a seat is yours, use its Rejoin line.';
    this.party.changed();
  }
}
