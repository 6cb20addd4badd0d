import type { Refusal } from '#engine/game.js';
import { COMPUTER, findNamed, isSameName, parsePlayerName } from '#engine/players.js';
import { InputError } from '#engine/util/errors.js';
import { maxBy } from '#engine/util/lists.js';
import { cleanText, isLongerThan } from '#engine/util/text.js';
import type { Member } from '#saves/format.js';
import { MAX_PEOPLE } from '#saves/rooms.js';
import { NO_HINTS, type PlayerControls } from '../matches/controls.js';
import { NOT_YOUR_TURN, PASSED, type Match } from '../matches/match.js';
import type { NewChatMessage } from './chat.js';
import { Contest } from './contest.js';
import type { Pass } from './door.js';
import { objectionTo, type Act } from './permissions.js';
import type { CursorAndPencil, Presence } from './presence.js';
import { RateLimiter } from './rateLimiter.js';
import { REMOVED, type Room } from './room.js';
import type { Person, RoundPlan } from './round.js';
import { SharedGame } from './sharedGame.js';

const MAX_MESSAGE = 200;

/** One person's connection to a room, the host's included. All that they do goes through here, and is checked first. */
export class Visitor implements PlayerControls, Presence {
  person?: Person;
  needsName = false;
  asksFor?: Person;
  /** Whether the host has turned down the last seat that they asked for. */
  wasRefused = false;
  /** Who they were, once they have left. */
  formerPerson?: Person;
  /** Why they are no longer at the table. */
  farewell?: string;
  private shown?: { cursorAndPencil: CursorAndPencil; match: Match; moves: number };
  private hinted?: { match: Match; moves: number };
  private watched?: Match;
  private readonly queuePosition: number;
  private readonly chatLimiter: RateLimiter;

  constructor(
    readonly room: Room,
    pass: Pass | undefined,
    private readonly details: Pick<Member, 'key' | 'isHost'>,
  ) {
    this.chatLimiter = new RateLimiter(5, 1, room.clock);
    this.queuePosition = room.people.joinQueue();
    if (pass === undefined || room.door.isBarred(details.key, pass)) {
      this.farewell = pass ? REMOVED : 'That code no longer works. Ask the host for the Join line.';
      return;
    }
    const own = pass === 'join' ? this.knownByKey() : pass;
    room.visitors.add(this);
    if (typeof own === 'object' && room.people.all.includes(own)) this.returnAs(own);
    else this.needsName = pass === 'join';
    room.changed();
  }

  get key(): string | undefined {
    return this.details.key;
  }

  get isHost(): boolean {
    return this.details.isHost ?? false;
  }

  get signature(): string | undefined {
    return this.person && this.sharedGame?.signatureOf(this.person);
  }

  get isSeated(): boolean {
    return this.may('takePart');
  }

  get mayMove(): boolean {
    return this.may('move');
  }

  /** The match that they play in, or the board in a contest that they have chosen to watch. */
  get match(): Match | undefined {
    const { watched, contest } = this;
    const isWatching =
      watched && contest?.boards.some((board) => board === watched) && this.may('watchBoard');
    return isWatching ? watched : this.room.round?.matchOf(this.person);
  }

  get sharedGame(): SharedGame | undefined {
    return this.room.round instanceof SharedGame ? this.room.round : undefined;
  }

  get contest(): Contest | undefined {
    return this.room.round instanceof Contest ? this.room.round : undefined;
  }

  /** A cursor is about one position, and a pencil lasts for as long as any of it can be played. */
  get cursorAndPencil(): CursorAndPencil | undefined {
    const { shown } = this;
    const match = this.sharedGame?.match;
    if (!shown || shown.match !== match) return undefined;
    if (shown.moves === match.moves) return shown.cursorAndPencil;
    return {
      pencil: match.game.seating.teamwork?.remainder(match.state, shown.cursorAndPencil.pencil ?? []),
    };
  }

  /** Whether a game has an empty seat that they could ask for. */
  get mayAskForSeat(): boolean {
    const { room } = this;
    return room.seats.some((person) => room.people.all.includes(person) && !room.isHere(person));
  }

  may(act: Act): boolean {
    return objectionTo(act, this, this.room) === undefined;
  }

  /** Throws the reason, if they may not. */
  require(act: Act): void {
    const objection = objectionTo(act, this, this.room);
    if (objection) throw new InputError(objection);
  }

  /** The name of someone who is away is a request for their seat, which is the host's to give. */
  takeName(typed: string): void {
    this.require('takeName');
    const { room } = this;
    const name = parsePlayerName(typed, room.people.all.length);
    const own = findNamed([...room.people.all, ...(room.isPlaying ? room.seats : [])], name);
    if (!own && isSameName(name, COMPUTER))
      throw new InputError('The computer plays here too. Choose another name.');
    if (own && (room.isHere(own) || !room.people.all.includes(own)))
      throw new InputError(`${own.name} is here already. Choose another name.`);

    this.wasRefused = false;
    this.asksFor = undefined;
    if (own && this.isHost) return this.returnAs(own);
    if (own) {
      this.asksFor = own;
      return room.changed();
    }
    this.needsName = false;
    this.forgetSomeoneIfFull();
    this.person = room.people.add({ name, ...this.details }, this.queuePosition);

    room.notePeople(
      room.isPlaying ? `${name} is here, and sits down for the next game.` : `${name} sits down.`,
    );
    room.startIfFull();
  }

  hearAnswer(isGiven: boolean): void {
    const { asksFor } = this;
    this.asksFor = undefined;
    this.wasRefused = !isGiven;
    if (isGiven && asksFor) this.returnAs(asksFor);
    else this.room.changed();
  }

  /** Answers whoever has waited longest for a seat. */
  giveSeat(isGiven: boolean): void {
    this.require('giveSeat');
    this.room.askers.at(0)?.hearAnswer(isGiven);
  }

  choose(plan: RoundPlan): void {
    this.require('choose');
    this.room.choose(plan);
  }

  /** Brings everyone back from a round's ending, to choose another. */
  backToChoosing(): void {
    this.require('choose');
    this.room.backToChoosing();
  }

  start(): void {
    this.require('start');
    this.room.start();
  }

  /** Starts as soon as there are enough people. */
  playNext(): void {
    this.require('start');
    this.room.play();
  }

  putAside(): void {
    this.require('putAside');
    this.room.backToChoosing();
    this.room.announce('The host puts the game aside. It stays saved.');
  }

  callTime(): void {
    this.require('callTime');
    void this.contest?.callTime('The host calls time.');
  }

  giveToBot(person: Person): void {
    this.require('giveToBot');
    this.room.giveToBot(person);
  }

  remove(person: Person): void {
    this.require('remove');
    this.room.remove(person);
  }

  sendWatchersAway(): void {
    this.require('sendWatchersAway');
    this.room.sendWatchersAway();
  }

  clearTally(): void {
    this.require('clearTally');
    this.room.clearTally();
  }

  /** They are ready for a castle's clock to start. */
  beReady(): void {
    if (this.person && this.may('takePart')) this.contest?.noteReady(this.person);
  }

  /** Any key shows that they are there. Says whether it took their seat back from the computer. */
  noteActivity(): boolean {
    const { person, room, sharedGame } = this;
    if (!person || !sharedGame || sharedGame.isOver) return false;
    sharedGame.noteActivity(person);
    if (!person.standIn) return false;
    person.standIn = undefined;
    room.notePeople(`${person.name} is back.`);
    return true;
  }

  play(move: unknown, after: number, match: Match | undefined = this.match): Refusal | undefined {
    const { person, room } = this;
    if (match !== this.match) return { refused: PASSED };
    return person && this.mayMove ? room.round?.play(person, move, after) : { refused: NOT_YOUR_TURN };
  }

  takeHint(): Refusal | undefined {
    const { person, room, match, hinted } = this;
    if (!person || !match || !this.may('askSensei')) return { refused: NOT_YOUR_TURN };
    if (room.plan?.noHints || !match.mode.allowsHints) return { refused: NO_HINTS };
    if (hinted?.match === match && hinted.moves === match.moves) return undefined;
    this.hinted = { match, moves: match.moves };
    person.hints = (person.hints ?? 0) + 1;
    match.noteHint();
    return void room.notePeople(`${person.name} asks Sensei.`);
  }

  pencilClash(move: unknown): string | undefined {
    // Somebody else's move is refused, so there is nothing to ask.
    if ((this.sharedGame?.ownerOf(move) ?? this.person) !== this.person) return undefined;
    const teamwork = this.match?.game.seating.teamwork;
    const planner = [...this.room.visitors].find(
      (other) => other !== this && teamwork?.cutsAcross(move, other.cursorAndPencil?.pencil ?? []),
    );
    return planner?.person && `That cuts across ${planner.person.name}'s pencil. Play it?`;
  }

  vote(isFor: boolean): void {
    if (!this.may('takePart')) throw new InputError('There is nothing for you to agree to.');
    if (this.person) this.sharedGame?.vote(this.person, isFor);
  }

  watch(person: Person): void {
    this.require('watchBoard');
    if (!this.contest?.awaited.includes(person)) throw new InputError(`${person.name} is not playing now.`);
    this.watched = this.contest.matchOf(person);
    this.room.changed();
  }

  say(typed: string): void {
    const text = cleanText(typed).trim();
    const name = this.person?.name ?? 'The host';
    this.require('chat');
    if (isLongerThan(text, MAX_MESSAGE))
      throw new InputError(`A line of chat can have at most ${MAX_MESSAGE} characters.`);
    if (text !== '') this.speak({ text, name });
  }

  /** Shows the one who is choosing what this person would choose. */
  point(choice: string): void {
    this.require('point');
    this.speak({ text: `${this.person?.name} points at: ${choice}.`, moves: this.sharedGame?.match.moves });
  }

  show(cursorAndPencil: CursorAndPencil): void {
    const match = this.sharedGame?.match;
    if (!this.isSeated || !match) return;
    this.shown = { cursorAndPencil, match, moves: match.moves };
    this.room.changed();
  }

  /** The table goes with its host. */
  leave(farewell: string = 'You have left the table.'): void {
    const { room, person, isSeated } = this;
    if (!room.visitors.delete(this)) return;
    this.farewell = farewell;
    this.formerPerson = person;
    this.person = undefined;
    if (this.isHost) room.close();
    if (!person || room.phase.name === 'closed' || !room.people.all.includes(person) || room.isHere(person))
      return room.changed();

    if (!person.isRemembered) room.people.drop(person);
    room.notePeople(
      isSeated && room.isPlaying ? `${person.name} is away. Their seat is kept.` : `${person.name} has left.`,
    );
  }

  private speak(message: NewChatMessage): void {
    if (!this.chatLimiter.spend(1)) throw new InputError('That is too much chat at once. Wait a moment.');
    this.room.hear(message);
  }

  /**
   * Finds someone who is coming back, by their SSH key. Between games, several people may share a key, so only one who is
   * away counts. During a game, a player may be back before their old connection has timed out, and takes it over.
   */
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

  /** A full list forgets whoever has gone with the fewest wins. */
  private forgetSomeoneIfFull(): void {
    const { room } = this;
    const gone = room.people.all.filter((person) => !room.isHere(person) && !room.seats.includes(person));
    if (room.people.all.length < MAX_PEOPLE) return;
    const forgotten = maxBy(gone, ({ wins }) => -wins);
    room.people.drop(forgotten);
    room.refuseAskers(forgotten);
  }

  private returnAs(person: Person): void {
    const { room, details } = this;
    const earlier = room.visitorOf(person);
    this.person = person;
    this.needsName = false;
    room.refuseAskers(person);
    earlier?.leave('You have joined from somewhere else.');
    Object.assign(person, { standIn: undefined, isHost: details.isHost, key: details.key ?? person.key });

    room.notePeople(`${person.name} is back.`);
    room.startIfFull();
  }
}
