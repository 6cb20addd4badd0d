import type { Belt } from '../../engine/belts.js';
import { games, type GameId } from '../../engine/games/list.js';
import type { Bounds } from '../../engine/luck/random.js';
import { InputError } from '../../engine/util/errors.js';
import type { Member } from '../../saves/format.js';
import type { Settings, SettingsStore } from '../../saves/settings.js';
import { REAL_CLOCK, type Clock } from '../clock.js';
import type { JobRunner } from '../jobs/jobs.js';
import { sharedRunner } from '../jobs/sharedRunner.js';
import { driveBots } from '../matches/bots.js';
import type { Lobby } from '../matches/lobby.js';
import type { Match } from '../matches/match.js';
import { nextSeed } from '../matches/newGame.js';
import type { Plan } from '../matches/plan.js';
import { ownerOf, peopleToMove } from '../matches/turns.js';
import { withRemark, type Remark } from './chat.js';
import { Codes, secret } from './codes.js';
import type { Presence } from './presence.js';

/** How long a computer's move waits, so that the last one can be followed. */
const BOT_PAUSE_MS: Record<Settings['speed'], number> = { slow: 3600, normal: 2200, fast: 1000, instant: 0 };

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
  readonly visitors = new Set<Presence>();
  /** Those who have sat down since the table was opened. */
  readonly claimed = new WeakSet<Member>();
  readonly codes = new Codes();
  readonly runner: JobRunner;
  readonly game: GameId;
  /** Once the server listens: the command that a code goes into, its other addresses, and its fingerprint. */
  address = { command: (code: string): string => code, others: [] as string[], hostKey: '' };

  private readonly listeners = new Set<() => void>();
  private stopBots?: () => void;

  constructor(
    private readonly lobby: Lobby,
    private plan: PartyPlan,
    private readonly settings: Pick<SettingsStore, 'current'>,
    readonly clock: Clock = REAL_CLOCK,
  ) {
    this.game = plan.game;
    this.runner = sharedRunner(lobby.runner);

    const { match } = plan;
    if (!match) return;
    const people = match.game.seating
      .players(match.state)
      .flatMap(({ name, belt }) => (belt ? [] : { name }));
    const members = match.save.party ?? people;
    if (members.length === 0) return;
    this.members = members.map((member) => ({ ...member }));
    this.begin(match);
  }

  get rivals(): Belt[] {
    return (this.plan.given as { bots?: Belt[] }).bots ?? [];
  }

  get room(): Bounds {
    const [fewest, most] = games[this.game].seating.room(this.rivals.length);
    return [fewest, this.plan.seats ?? most];
  }

  get isGathering(): boolean {
    return !this.match && !this.isDealing;
  }

  visitorOf(member: Member): Presence | undefined {
    return [...this.visitors].find((visitor) => visitor.member === member);
  }

  /** The person whose move this is. Nothing, if it is anyone's or a computer rival's. */
  ownerOf(move: unknown): Member | undefined {
    const place = this.match && ownerOf(this.match, move);
    return place === undefined ? undefined : this.members.at(place);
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
    const missing = this.room[0] - this.members.length;
    if (missing > 0) this.announce(`Waiting for ${missing} more to sit down, with the same Join line.`);
    else this.start();
    this.changed();
  }

  giveToBot(member: Member): void {
    if (this.visitorOf(member)) throw new InputError(`${member.name} is still here.`);
    if (member.standIn === 'removed') throw new InputError(`${member.name} has been removed.`);
    member.standIn = games[this.game].seating.standIn.belt;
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
    this.stopBots?.();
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
    // The table moves the bots, so that no one screen sets the pace.
    this.stopBots?.();
    if (!this.isClosed)
      this.stopBots = driveBots(match, this.runner, () => BOT_PAUSE_MS[this.settings.current.speed]);
  }

  private follow(match: Match): void {
    if (match !== this.match || this.isClosed) return;
    this.awaited = peopleToMove(match).map((place) => this.members[place]);
    this.changed();
  }
}
