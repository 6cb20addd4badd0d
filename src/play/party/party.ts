import type { Belt } from '../../engine/belts.js';
import { games, type GameId } from '../../engine/games/list.js';
import type { Bounds } from '../../engine/luck/random.js';
import { InputError } from '../../engine/util/errors.js';
import type { Member } from '../../saves/format.js';
import type { SettingsStore } from '../../saves/settings.js';
import type { JobRunner } from '../jobs/jobs.js';
import { sharedRunner } from '../jobs/sharedRunner.js';
import type { Lobby } from '../matches/lobby.js';
import type { Match } from '../matches/match.js';
import { nextSeed } from '../matches/newGame.js';
import type { Plan } from '../matches/plan.js';
import { withRemark, type Remark } from './chat.js';
import { Codes, secret } from './codes.js';
import { StandIns } from './standIns.js';
import { awaitedIn, roomAt } from './turns.js';
import type { Visitor } from './visitor.js';

export interface PartyPlan extends Plan {
  /** The game starts by itself once so many people are seated. */
  seats?: number;
  /** A saved game to go on with. */
  match?: Match;
}

/** Everyone at a hosted table, and the game that they share. It knows nothing of how they are connected. */
export class Party {
  members: Member[] = [];
  match?: Match;
  isDealing = false;
  isClosed = false;
  chat: Remark[] = [];
  /** The people whom the game is waiting for. */
  awaited: Member[] = [];
  /** Goes up with every change. */
  version = 0;
  readonly visitors = new Set<Visitor>();
  /** Those who have sat down since the table was opened. */
  readonly claimed = new WeakSet<Member>();
  readonly codes = new Codes();
  readonly runner: JobRunner;
  readonly game: GameId;
  /** The command that a code goes into, and the server's fingerprint, once it listens. */
  address = { command: (code: string): string => code, hostKey: '' };

  private readonly listeners = new Set<() => void>();
  private readonly standIns: StandIns;

  constructor(
    private readonly lobby: Lobby,
    private plan: PartyPlan,
    settings: Pick<SettingsStore, 'current'>,
  ) {
    this.game = plan.game;
    this.runner = sharedRunner(lobby.runner);
    this.standIns = new StandIns(this.runner, settings);
    const { match } = plan;
    const people = match?.game.seats
      ?.players(match.state)
      .flatMap(({ name, belt }) => (belt ? [] : { name }));
    const members = match?.save.party ?? people;
    if (!match || !members) return;
    this.members = members.map((member) => ({ ...member }));
    this.begin(match);
  }

  get rivals(): Belt[] {
    return (this.plan.given as { bots?: Belt[] }).bots ?? [];
  }

  get room(): Bounds {
    const [fewest, most] = roomAt(this.game, this.rivals.length);
    return [fewest, this.plan.seats ?? most];
  }

  get isGathering(): boolean {
    return !this.match && !this.isDealing;
  }

  visitorOf(member: Member): Visitor | undefined {
    return [...this.visitors].find((visitor) => visitor.member === member);
  }

  add(name: string, details: Omit<Member, 'name'>): Member {
    const member = { name, ...details };
    this.members = [...this.members, member];
    return member;
  }

  startIfFull(): void {
    if (this.isGathering && this.members.length >= this.room[1]) this.start();
  }

  start(): void {
    if (!this.isGathering) throw new InputError('The game has started already.');
    if (this.members.length < this.room[0])
      throw new InputError(`It takes ${this.room[0]} to play, so wait for someone to sit down.`);
    // An ordinary seed is short enough to be worked out from the deal, and it foretells every roll.
    const { game, given, seed = secret(), match } = this.plan;
    const options = { ...given, names: this.members.map(({ name }) => name) };
    const dealt = match ?? this.lobby.start({ game, options, seed });
    if (!(dealt instanceof Promise)) return this.begin(dealt);
    this.isDealing = true;
    this.changed();
    void dealt.then((match) => this.begin(match));
  }

  /** Another game, for those who are still here. */
  again(): void {
    const { match, plan } = this;
    if (!match?.outcome) return;
    const given = { ...plan.given, ...match.game.again(match.save.setup, plan.given) };
    this.plan = { ...plan, given, seed: plan.seed && nextSeed(plan.seed), match: undefined };
    this.members.filter((member) => !this.visitorOf(member)).forEach((member) => this.drop(member));
    this.match = undefined;
    if (this.members.length >= this.room[0]) this.start();
    this.changed();
  }

  giveToBot(member: Member): void {
    if (this.visitorOf(member)) throw new InputError(`${member.name} is still here.`);
    if (member.standIn === 'removed') throw new InputError(`${member.name} has been removed.`);
    member.standIn = games[this.game].seats ? 'brown' : 'black';
    this.noteMembers(`The computer plays for ${member.name} until they are back.`);
  }

  remove(member: Member): void {
    const visitor = this.visitorOf(member);
    if (member.standIn === 'removed') return;
    if (visitor?.isHost) throw new InputError('The host cannot be removed.');
    const isLast = this.members.every((other) => other === member || other.standIn === 'removed');
    if (!this.isGathering && isLast) throw new InputError('The last player cannot be removed.');
    member.standIn = 'removed';
    this.codes.revoke(member);
    visitor?.leave('The host has removed you from the table.');
    this.noteMembers(`${member.name} is removed.`);
  }

  /** Before a game, a seat is not kept. */
  drop(member: Member): void {
    this.members = this.members.filter((other) => other !== member);
    this.codes.revoke(member);
  }

  /** Saves who is who, and tells everyone the news. */
  noteMembers(news: string): void {
    this.match?.seatParty(this.members.map((member) => ({ ...member })));
    this.announce(news);
  }

  announce(text: string, name?: string): void {
    this.chat = withRemark(this.chat, text, name);
    this.changed();
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.standIns.stop();
    for (const visitor of [...this.visitors]) visitor.leave('The host has closed the table.');
    this.changed();
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  changed(): void {
    this.version++;
    for (const listener of [...this.listeners]) listener();
  }

  private begin(match: Match): void {
    this.match = match;
    this.isDealing = false;
    match.subscribe(() => this.follow(match));
    match.seatParty(this.members.map((member) => ({ ...member })));
  }

  private follow(match: Match): void {
    if (match !== this.match || this.isClosed) return;
    this.awaited = awaitedIn(match, this.members);
    this.standIns.follow(match, this.members);
    this.changed();
  }
}
