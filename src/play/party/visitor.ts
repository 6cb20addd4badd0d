import type { Refusal } from '../../engine/game.js';
import { findNamed, isSameName, parsePlayerName } from '../../engine/players.js';
import { InputError } from '../../engine/util/errors.js';
import { maxBy } from '../../engine/util/lists.js';
import { cleanText, isLongerThan } from '../../engine/util/text.js';
import type { Member } from '../../saves/format.js';
import { MAX_PEOPLE } from '../../saves/rooms.js';
import { COMPUTER } from '../matches/bots.js';
import { NO_HINTS, type Chair } from '../matches/chair.js';
import { NOT_YOUR_TURN, type Match } from '../matches/match.js';
import { Allowance } from './allowance.js';
import type { Saying } from './chat.js';
import type { Pass } from './codes.js';
import { Contest } from './contest.js';
import type { Marks, Presence } from './presence.js';
import type { Room } from './room.js';
import type { Person } from './round.js';
import { SharedGame } from './sharedGame.js';

const MAX_REMARK = 200;

/** One person's connection to a room, the host's included. All that they can do goes through here. */
export class Visitor implements Chair, Presence {
  person?: Person;
  needsName = false;
  /** Why they are no longer at the table. */
  farewell?: string;
  private shown?: { marks: Marks; match: Match; moves: number };
  private hinted?: { match: Match; moves: number };
  private watched?: Match;
  private readonly turn: number;
  private readonly speech: Allowance;

  constructor(
    readonly room: Room,
    pass: Pass,
    private readonly details: Pick<Member, 'key' | 'isHost'>,
  ) {
    this.speech = new Allowance(5, 1, room.clock);
    this.turn = room.people.nextTurn();
    const own = pass === 'join' ? this.knownByKey() : typeof pass === 'object' ? pass : undefined;
    room.visitors.add(this);
    if (own && room.people.all.includes(own)) this.returnAs(own);
    else this.needsName = pass === 'join';
    room.changed();
  }

  get isHost(): boolean {
    return this.details.isHost ?? false;
  }

  get isSeated(): boolean {
    return this.person !== undefined && this.room.seats.includes(this.person);
  }

  get mayMove(): boolean {
    return this.person !== undefined && (this.room.round?.awaited.includes(this.person) ?? false);
  }

  /** The match that they play in, or the board in a contest that they have chosen to watch. */
  get match(): Match | undefined {
    const { round } = this.room;
    return this.watched && round?.matches.includes(this.watched) ? this.watched : round?.matchOf(this.person);
  }

  get sharedGame(): SharedGame | undefined {
    return this.room.round instanceof SharedGame ? this.room.round : undefined;
  }

  get contest(): Contest | undefined {
    return this.room.round instanceof Contest ? this.room.round : undefined;
  }

  /** A cursor is about one position, and a pencil lasts for as long as any of it can be played. */
  get marks(): Marks | undefined {
    const { shown } = this;
    const match = this.sharedGame?.match;
    if (!shown || shown.match !== match) return undefined;
    if (shown.moves === match.moves) return shown.marks;
    return { pencil: match.game.seating.teamwork?.remainder(match.state, shown.marks.pencil ?? []) };
  }

  /** Whether a reopened game has a seat that their name might claim. */
  get mayClaimSeat(): boolean {
    return this.room.seats.some((person) => this.mayClaim(person));
  }

  takeName(typed: string): void {
    const { room } = this;
    const name = parsePlayerName(typed, room.people.all.length);
    const own = findNamed([...room.people.all, ...(room.isPlaying ? room.seats : [])], name);
    if (!own && isSameName(name, COMPUTER))
      throw new InputError('The computer plays here too. Choose another name.');
    if (own && !this.mayClaim(own)) {
      const waiting = room.seats.filter((person) => this.mayClaim(person)).map((person) => person.name);
      throw new InputError(
        room.isPlaying && waiting.length > 0
          ? `The seats that are waiting belong to: ${waiting.join(', ')}.`
          : `${own.name} is here already. Choose another name.`,
      );
    }

    this.needsName = false;
    if (own) return this.returnAs(own);
    this.makeRoom();
    this.person = room.people.add({ name, ...this.details }, this.turn);
    room.claimed.add(this.person);
    room.notePeople(
      room.isPlaying ? `${name} is here, and sits down for the next game.` : `${name} sits down.`,
    );
    room.startIfFull();
  }

  /** Any key shows that they are there. Says whether it took their seat back from the computer. */
  stir(): boolean {
    const { person, room, sharedGame } = this;
    if (!person || !sharedGame || sharedGame.isOver) return false;
    sharedGame.noteStir(person);
    if (!person.standIn) return false;
    person.standIn = undefined;
    room.notePeople(`${person.name} is back.`);
    return true;
  }

  play(move: unknown, after: number): Refusal | undefined {
    const { person, room } = this;
    return person && this.mayMove ? room.round?.play(person, move, after) : { refused: NOT_YOUR_TURN };
  }

  takeHint(): Refusal | undefined {
    const { person, room, match, hinted } = this;
    if (!person || !match || !this.isSeated) return { refused: NOT_YOUR_TURN };
    if (room.plan?.noHints || !match.mode.allowsHints) return { refused: NO_HINTS };
    if (hinted?.match === match && hinted.moves === match.moves) return undefined;
    this.hinted = { match, moves: match.moves };
    person.hints = (person.hints ?? 0) + 1;
    match.noteHint();
    return void room.notePeople(`${person.name} asks Sensei.`);
  }

  doubtAbout(move: unknown): string | undefined {
    // Somebody else's move is refused, so there is nothing to ask.
    if ((this.sharedGame?.ownerOf(move) ?? this.person) !== this.person) return undefined;
    const teamwork = this.match?.game.seating.teamwork;
    const planner = [...this.room.visitors].find(
      (other) => other !== this && teamwork?.cutsAcross(move, other.marks?.pencil ?? []),
    );
    return planner?.person && `That cuts across ${planner.person.name}'s pencil. Play it?`;
  }

  vote(isFor: boolean): void {
    if (this.person) this.sharedGame?.vote(this.person, isFor);
  }

  /** In a contest, nobody who still has moves to make may see another's board. */
  watch(person: Person): void {
    if (this.mayMove) throw new InputError('Finish your own board first.');
    if (!this.contest?.awaited.includes(person)) throw new InputError(`${person.name} is not playing now.`);
    this.watched = this.contest.matchOf(person);
    this.room.changed();
  }

  say(typed: string): void {
    const text = cleanText(typed).trim();
    const name = this.person?.name ?? (this.isHost ? 'The host' : undefined);
    if (!name) throw new InputError('Only those with a seat can chat.');
    if (isLongerThan(text, MAX_REMARK))
      throw new InputError(`A line of chat can have at most ${MAX_REMARK} characters.`);
    if (text !== '') this.speak({ text, name });
  }

  /** Shows the one who is choosing what this person would choose. */
  point(choice: string): void {
    if (!this.person) throw new InputError('Only those with a seat can point.');
    this.speak({ text: `${this.person.name} points at: ${choice}.`, moves: this.sharedGame?.match.moves });
  }

  show(marks: Marks): void {
    const match = this.sharedGame?.match;
    if (!this.isSeated || !match) return;
    this.shown = { marks, match, moves: match.moves };
    this.room.changed();
  }

  /** The table goes with its host. */
  leave(farewell: string = 'You have left the table.'): void {
    const { room, person, isSeated } = this;
    if (!room.visitors.delete(this)) return;
    this.farewell = farewell;
    this.person = undefined;
    if (this.isHost) room.close();
    if (!person || room.isClosed || !room.people.all.includes(person) || room.isHere(person))
      return room.changed();

    if (!person.hasPlayed) room.drop(person);
    room.notePeople(
      isSeated && room.isPlaying ? `${person.name} is away. Their seat is kept.` : `${person.name} has left.`,
    );
  }

  private speak(saying: Saying): void {
    if (!this.speech.spend(1)) throw new InputError('That is too much chat at once. Wait a moment.');
    this.room.hear(saying);
  }

  /** Between games, one key may bring several people. In one, its owner may be back before their old line has died. */
  private knownByKey(): Person | undefined {
    const { room, details } = this;
    const known = room.people.all.filter(({ key, isHost }) =>
      details.isHost ? isHost : key !== undefined && key === details.key,
    );
    return (
      known.find((person) => !room.isHere(person)) ??
      known.find((person) => room.isPlaying && room.seats.includes(person))
    );
  }

  /** A name is proof enough only where there is no key, and no seat that a Rejoin code is keeping. */
  private mayClaim(person: Person): boolean {
    const { room } = this;
    const isKept = room.isPlaying && room.seats.includes(person) && room.claimed.has(person);
    return (
      room.people.all.includes(person) && !room.isHere(person) && (this.isHost || !person.key) && !isKept
    );
  }

  /** A full list forgets whoever has gone with the fewest wins. */
  private makeRoom(): void {
    const { room } = this;
    const gone = room.people.all.filter((person) => !room.isHere(person) && !room.seats.includes(person));
    if (room.people.all.length >= MAX_PEOPLE) room.drop(maxBy(gone, ({ wins }) => -wins));
  }

  private returnAs(person: Person): void {
    const { room, details } = this;
    const earlier = room.visitorOf(person);
    this.person = person;
    earlier?.leave('You have joined from somewhere else.');
    Object.assign(person, { standIn: undefined, isHost: details.isHost, key: details.key ?? person.key });
    room.claimed.add(person);
    room.notePeople(`${person.name} is back.`);
    room.startIfFull();
  }
}
