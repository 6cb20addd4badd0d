import { InputError } from '../../engine/util/errors.js';
import type { Settings, SettingsStore } from '../../saves/settings.js';
import { fileNameOf } from '../../saves/slot.js';
import { REAL_CLOCK, type Clock } from '../clock.js';
import type { JobRunner } from '../jobs/jobs.js';
import { sharedRunner } from '../jobs/sharedRunner.js';
import type { Lobby } from '../matches/lobby.js';
import type { Match } from '../matches/match.js';
import { nextSeed } from '../matches/newGame.js';
import { withRemark, type Remark, type Saying } from './chat.js';
import { Codes } from './codes.js';
import { Contest } from './contest.js';
import { dealRound, hasGuessableDice, membersIn } from './dealing.js';
import type { Opening } from './hosting.js';
import { People } from './people.js';
import type { Presence } from './presence.js';
import { capacityOf, type Person, type Round, type RoundHost, type RoundPlan } from './round.js';
import { SharedGame } from './sharedGame.js';

/** How long a computer's move waits, so that the last one can be followed. */
const BOT_PAUSE_MS: Record<Settings['speed'], number> = { slow: 3600, normal: 2200, fast: 1000, instant: 0 };

/** The people at a hosted table, their chat and their tally. It outlives its rounds, and knows nothing of connections. */
export class Room implements RoundHost {
  readonly people: People;
  /** What is being played, or is to be played next. */
  plan?: RoundPlan;
  round?: Round;
  isClosed = false;
  chat: Remark[] = [];
  /** Goes up with every change. */
  version = 0;
  /** The next game starts by itself once so many people are here. */
  startsWith?: number;
  readonly turnSeconds?: number;
  /** Whether it was opened for one game, whose end asks only whether to play again. */
  readonly isForOneGame: boolean;
  readonly visitors = new Set<Presence>();
  /** Those who have come in since the table was opened. */
  readonly claimed = new WeakSet<Person>();
  readonly codes = new Codes();
  readonly runner: JobRunner;
  /** Once the server listens: the command that a code goes into, its other addresses, and its fingerprint. */
  address = { command: (code: string): string => code, others: [] as string[], hostKey: '' };

  /** The seats of a round that is being dealt. */
  private dealing?: Person[];
  /** A saved game that has no people yet. */
  private unseated?: Match;
  private rounds: number;
  private seed?: string;
  private readonly noHints?: boolean;
  private readonly openedAt: string;
  private readonly listeners = new Set<() => void>();

  constructor(
    private readonly lobby: Lobby,
    { plan, seed, seats, turnSeconds, noHints, saved, matches = [] }: Opening,
    private readonly settings: Pick<SettingsStore, 'current'>,
    readonly clock: Clock = REAL_CLOCK,
  ) {
    this.people = new People(saved?.people);
    this.seed = seed;
    this.startsWith = seats;
    this.turnSeconds = turnSeconds;
    this.noHints = noHints || saved?.neverHints;
    this.rounds = saved?.rounds ?? 0;
    this.openedAt = saved?.openedAt ?? new Date().toISOString();
    this.isForOneGame =
      plan !== undefined || (!saved?.isOpenEnded && matches.some(({ outcome }) => !outcome));
    this.runner = sharedRunner(lobby.runner);
    if (plan) this.choose(plan);
    if (matches.length > 0) this.reopen(matches, saved?.noHints);
  }

  get isDealing(): boolean {
    return this.dealing !== undefined;
  }

  get isPlaying(): boolean {
    return this.isDealing || this.round?.isOver === false;
  }

  /** Of the round that is being dealt or played, or has just ended. */
  get seats(): Person[] {
    return this.dealing ?? this.round?.seats ?? [];
  }

  get present(): Person[] {
    return this.people.all.filter((person) => this.isHere(person));
  }

  winsOf(person: Person): number {
    return person.wins + Number(this.round?.winners.includes(person) ?? false);
  }

  visitorOf(person: Person): Presence | undefined {
    return [...this.visitors].find((visitor) => visitor.person === person);
  }

  isHere(person: Person): boolean {
    return this.visitorOf(person) !== undefined;
  }

  botPauseMs(): number {
    return BOT_PAUSE_MS[this.settings.current.speed];
  }

  /** Says what is to be played next. */
  choose(plan: RoundPlan): void {
    this.gather();
    this.plan = { ...plan, noHints: this.noHints || plan.noHints };
    this.unseated = undefined;
    this.changed();
  }

  /** Brings everyone back to the room. A game that is unfinished stays saved. */
  gather(): void {
    const { round, plan } = this;
    this.dealing = undefined;
    this.round = undefined;
    this.people.settle(round?.seats ?? [], round?.winners ?? []);
    if (round && plan) {
      round.stop();
      this.rounds++;
      const [{ game, save }] = round.matches;
      this.plan = { ...plan, given: { ...plan.given, ...game.again(save.setup, plan.given) } };
      this.seed &&= nextSeed(this.seed);
      this.store();
    }
    this.changed();
  }

  putAside(): void {
    this.gather();
    this.announce('The host puts the game aside. It stays saved.');
  }

  /** Starts what has been chosen, now or as soon as there are enough people. */
  play(): void {
    const missing = this.plan ? capacityOf(this.plan)[0] - this.present.length : 0;
    if (missing <= 0 || this.isPlaying) return this.start();
    this.gather();
    this.startsWith = this.present.length + missing;
    this.announce(`Waiting for ${missing} more to sit down, with the same Join line.`);
  }

  startIfFull(): void {
    if (!this.plan || this.round || this.isDealing) return;
    const [fewest, most] = capacityOf(this.plan);
    const enough = this.startsWith ?? (this.rounds === 0 && this.isForOneGame ? most : Infinity);
    if (this.present.length >= Math.max(fewest, enough)) this.start();
  }

  start(): void {
    if (this.isPlaying) throw new InputError('The game has started already.');
    if (!this.plan) throw new InputError('First choose a game, as in: play race');
    const [fewest, most] = capacityOf(this.plan);
    if (this.present.length < fewest)
      throw new InputError(`It takes ${fewest} to play, so wait for someone to sit down.`);

    this.gather();
    this.startsWith = undefined;
    const seats = this.people.seat(this.present, most, this.rounds);
    const dealt = this.unseated ? [this.unseated] : dealRound(this.lobby, this.plan, seats, this.seed);
    if (!(dealt instanceof Promise)) return this.begin(seats, dealt);
    this.dealing = seats;
    this.changed();
    void dealt.then((matches) => this.dealing === seats && !this.isClosed && this.begin(seats, matches));
  }

  giveToBot(person: Person): void {
    const { round } = this;
    if (round instanceof Contest)
      throw new InputError('Nobody is stood in for in a contest. Call time to end it.');
    if (!(round instanceof SharedGame) || round.isOver || !round.seats.includes(person))
      throw new InputError(`${person.name} has no seat in a game now.`);
    if (person.standIn === 'removed') throw new InputError(`${person.name} has been removed.`);
    round.cover(person);
  }

  remove(person: Person): void {
    const visitor = this.visitorOf(person);
    if (person.standIn === 'removed') return;
    if (visitor?.isHost) throw new InputError('The host cannot be removed.');
    const isPlayer = this.isPlaying && this.seats.includes(person);
    if (isPlayer && this.seats.every((other) => other === person || other.standIn === 'removed'))
      throw new InputError('The last player cannot be removed.');

    if (isPlayer) person.standIn = 'removed';
    this.drop(person);
    visitor?.leave('The host has removed you from the table.');
    this.notePeople(`${person.name} is removed.`);
  }

  drop(person: Person): void {
    this.people.drop(person);
    this.codes.revoke(person);
  }

  /** Saves who is who, and tells everyone the news. */
  notePeople(news: string): void {
    this.store();
    if (this.round && !this.round.isOver) this.round.noteSeats();
    this.announce(news);
  }

  announce(text: string): void {
    this.hear({ text });
  }

  hear(saying: Saying): void {
    this.chat = withRemark(this.chat, saying);
    this.changed();
  }

  /** The host has chosen to end the evening, so there is nothing to reopen unless a game is unfinished. */
  adjourn(): void {
    if (!this.isClosed && !this.isPlaying) this.lobby.storage.rooms.forget({ openedAt: this.openedAt });
    this.close();
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.round?.stop();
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

  private reopen(matches: Match[], noHints?: boolean): void {
    const [match] = matches;
    const { game, contest } = match.save;
    const given = { ...match.game.again(match.save.setup, {}), ...(contest && { bots: contest.bots }) };
    this.choose({ game, given, isContest: contest !== undefined, noHints });
    matches.filter(hasGuessableDice).forEach((each) => each.keepDiceSecret());
    const members = matches.flatMap(membersIn);
    if (members.length > 0)
      this.begin(
        this.people.recall(
          members,
          matches.every(({ outcome }) => outcome),
        ),
        matches,
      );
    else this.unseated = match;
  }

  private begin(seats: Person[], matches: Match[]): void {
    this.dealing = undefined;
    this.unseated = undefined;
    this.round = this.plan?.isContest
      ? new Contest(this, seats, matches)
      : new SharedGame(this, seats, matches[0]);
    // The room is saved first, so that no game of its is ever on the disk without it.
    this.store();
    this.round.noteSeats();
  }

  private store(): void {
    const games = this.round?.matches.map(({ save }) => fileNameOf(save)) ?? [];
    const people = this.people.all.map(({ name, isHost, key, wins }) => ({ name, isHost, key, wins }));
    // A room that nobody has come to must not stand in the way of an older game.
    if (this.isClosed || (this.rounds === 0 && games.length === 0 && people.every(({ isHost }) => isHost)))
      return;
    const { openedAt, rounds, turnSeconds } = this;
    this.lobby.storage.rooms.store({
      openedAt,
      savedAt: new Date().toISOString(),
      people,
      rounds,
      games,
      turnSeconds,
      noHints: this.plan?.noHints,
      neverHints: this.noHints,
      isOpenEnded: !this.isForOneGame,
    });
  }
}
