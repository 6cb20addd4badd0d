import { InputError } from '#engine/util/errors.js';
import type { Settings, SettingsStore } from '#saves/settings.js';
import { REAL_CLOCK, type Clock } from '../clock.js';
import { isContestBoard } from '../contests.js';
import type { JobRunner } from '../jobs/jobs.js';
import { sharedRunner } from '../jobs/sharedRunner.js';
import type { Launcher } from '../launcher.js';
import { Listeners } from '../listeners.js';
import type { Match } from '../matches/match.js';
import { nextSeed } from '../matches/newGame.js';
import { Chat, type NewChatMessage } from './chat.js';
import { Contest, type ContestHost } from './contest.js';
import { dealRound, hasGuessableDice, membersIn, planOfSaved } from './dealing.js';
import { Door } from './door.js';
import type { RoomOptions } from './hosting.js';
import { People } from './people.js';
import type { Presence } from './presence.js';
import { RoomFile } from './roomFile.js';
import { capacityOf, winsWith, type Person, type Round, type RoundPlan } from './round.js';
import { SharedGame } from './sharedGame.js';

/** How long a computer's move waits, so that the last one can be followed. */
const BOT_PAUSE_MS: Record<Settings['speed'], number> = { slow: 3600, normal: 2200, fast: 1000, instant: 0 };

/** Where a room has got to. The plan is what is being played, or is to be played next. */
export type Phase =
  | {
      name: 'choosing';
      plan?: RoundPlan;
      /** The game starts by itself once so many people are here. */
      startsWith?: number;
      /** A saved game that has no people yet. */
      unseated?: Match;
    }
  | { name: 'dealing'; plan: RoundPlan; seats: Person[] }
  /** It lasts for as long as the round's ending is on show. */
  | { name: 'round'; plan: RoundPlan; round: Round }
  /** Guests may still be hearing how the last round ended. */
  | { name: 'closed'; plan?: RoundPlan; round?: Round };

/** A hosted table, which outlives its rounds. It knows nothing of connections, and only a `Visitor` acts on it. */
export class Room implements ContestHost {
  phase: Phase = { name: 'choosing' };
  readonly people: People;
  readonly door: Door;
  readonly chat = new Chat();
  readonly file: RoomFile;
  readonly visitors = new Set<Presence>();
  readonly runner: JobRunner;
  /** The turn time of any round that has none of its own. */
  readonly usualTurnSeconds?: number;
  readonly readySeconds = 30;
  /** Goes up with every change. */
  version = 0;
  /** Once the server listens: the command that a code goes into, its other addresses, and its fingerprint. */
  address = { command: (code: string): string => code, others: [] as string[], hostKey: '' };

  private seed?: string;
  /** How many people the host has said to start the first game with. */
  private firstSeats?: number;
  private readonly noHints?: boolean;
  private readonly listeners = new Listeners();
  readonly subscribe = this.listeners.add;

  constructor(
    readonly launcher: Launcher,
    { plan, seed, seats, turnSeconds, noHints, saved, matches = [], address }: RoomOptions,
    private readonly settings: Pick<SettingsStore, 'current'>,
    readonly clock: Clock = REAL_CLOCK,
  ) {
    this.people = new People(saved?.people);
    this.door = new Door(this.people, saved?.door);
    this.file = new RoomFile(launcher.storage.rooms, saved, address);
    this.seed = seed;
    this.firstSeats = seats;
    this.usualTurnSeconds = turnSeconds;
    this.noHints = noHints || saved?.neverHints;
    this.runner = sharedRunner(launcher.runner);
    if (matches.length > 0)
      this.reopen(
        matches,
        saved?.noHints,
        turnSeconds === saved?.turnSeconds ? saved?.roundTurnSeconds : undefined,
      );
    else if (plan) this.choose(plan, seats ?? capacityOf(plan)[1]);
    else this.phase = { name: 'choosing', startsWith: seats };
  }

  get plan(): RoundPlan | undefined {
    return this.phase.plan;
  }

  get turnSeconds(): number | undefined {
    return (this.plan?.turnSeconds ?? this.usualTurnSeconds) || undefined;
  }

  get round(): Round | undefined {
    return 'round' in this.phase ? this.phase.round : undefined;
  }

  get isPlaying(): boolean {
    return this.phase.name === 'dealing' || this.round?.isOver === false;
  }

  /** Of the round that is being dealt or played, or has just ended. */
  get seats(): Person[] {
    return this.phase.name === 'dealing' ? this.phase.seats : (this.round?.seats ?? []);
  }

  get present(): Person[] {
    return this.people.all.filter((person) => this.isHere(person));
  }

  /** Those who wait for the host to give them a seat. */
  get askers(): Presence[] {
    return [...this.visitors].filter(({ asksFor }) => asksFor);
  }

  /** Those who look on, or have yet to give a name. */
  get onlookers(): Presence[] {
    return [...this.visitors].filter(({ person, isHost }) => !person && !isHost);
  }

  winsOf(person: Person): number {
    return winsWith(person, this.round?.winners);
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
  choose(plan: RoundPlan, startsWith: number | undefined = this.firstSeats): void {
    this.endRound();
    this.phase = { name: 'choosing', plan: { ...plan, noHints: this.noHints || plan.noHints }, startsWith };
    this.changed();
  }

  /** Brings everyone back to the room. A game that is unfinished stays saved. */
  backToChoosing(): void {
    this.endRound();
    this.changed();
  }

  /** Starts what has been chosen, now or as soon as there are enough people. */
  play(): void {
    const fewest = this.plan ? capacityOf(this.plan)[0] : 0;
    if (this.present.length >= fewest) return this.start();
    this.endRound();
    if (this.phase.name === 'choosing') this.phase = { ...this.phase, startsWith: fewest };
    this.announce(`Waiting for ${fewest - this.present.length} more to sit down, with the same Join line.`);
  }

  startIfFull(): void {
    const { phase } = this;
    if (phase.name !== 'choosing' || !phase.plan || !phase.startsWith) return;
    if (this.present.length >= Math.max(capacityOf(phase.plan)[0], phase.startsWith)) this.start();
  }

  start(): void {
    if (!this.plan) throw new InputError('First choose a game, as in: play race');
    const [fewest, most] = capacityOf(this.plan);
    if (this.present.length < fewest)
      throw new InputError(`It takes ${fewest} to play, so wait for someone to sit down.`);

    this.endRound();
    this.firstSeats = undefined;
    const { plan } = this;
    const unseated = this.phase.name === 'choosing' && this.phase.unseated;
    const seats = this.people.seat(this.present, most, this.file.rounds);
    const dealt = unseated ? [unseated] : dealRound(this.launcher, plan, seats, this.seed);
    if (!(dealt instanceof Promise)) return this.begin(plan, seats, dealt);
    const dealing: Phase = { name: 'dealing', plan, seats };
    this.phase = dealing;
    this.changed();
    void dealt.then((matches) => this.phase === dealing && this.begin(plan, seats, matches));
  }

  giveToBot(person: Person): void {
    const { round } = this;
    if (round instanceof Contest)
      throw new InputError('Nobody is stood in for in a contest. Call time to end it.');
    if (!(round instanceof SharedGame) || round.isOver || !round.seats.includes(person))
      throw new InputError(`${person.name} has no seat in a game now.`);
    if (person.standIn === 'removed') throw new InputError(`${person.name} has been removed.`);
    round.giveToBot(person);
  }

  remove(person: Person): void {
    const visitor = this.visitorOf(person);
    if (!this.people.all.includes(person)) throw new InputError(`${person.name} has been removed.`);
    if (visitor?.isHost) throw new InputError('The host cannot be removed.');
    const isPlayer = this.isPlaying && this.seats.includes(person);
    if (isPlayer && this.seats.every((other) => other === person || other.standIn === 'removed'))
      throw new InputError('The last player cannot be removed.');

    if (isPlayer) person.standIn = 'removed';
    this.people.drop(person);
    this.door.shutOut(person);
    for (const other of this.people.all) other.isRemembered = true;
    this.refuseAskers(person);
    // They may have a second window open.
    const spares = this.onlookers.filter(({ key }) => this.door.isBarred(key));
    for (const each of [visitor, ...spares]) each?.leave(REMOVED);
    this.notePeople(`${person.name} is removed. The Join and Watch lines have changed.`);
  }

  sendWatchersAway(): void {
    this.door.change('watch');
    for (const each of this.onlookers) each.leave('The host has sent the watchers away.');
    this.notePeople('The watchers are sent away, and the Watch line has changed.');
  }

  clearTally(): void {
    this.endRound();
    for (const person of this.people.all) person.wins = 0;
    this.file.tallySince = new Date().toISOString();
    this.notePeople('The host clears the tally.');
  }

  /** For when a seat is no longer there to be given. */
  refuseAskers(person: Person): void {
    for (const asker of this.askers) if (asker.asksFor === person) asker.hearAnswer(false);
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

  hear(message: NewChatMessage): void {
    this.chat.add(message);
    this.changed();
  }

  /** The room stays saved, and can be reopened. */
  close(): void {
    if (this.phase.name === 'closed') return;
    this.round?.stop();
    this.store();
    this.phase = { name: 'closed', plan: this.plan, round: this.round };
    for (const visitor of [...this.visitors]) visitor.leave('The host has closed the table.');
    this.changed();
  }

  changed(): void {
    this.version++;
    this.listeners.notify();
  }

  store(): void {
    if (this.phase.name === 'closed') return;
    this.file.store(this.people.all, this.round, {
      door: this.door.saved,
      turnSeconds: this.usualTurnSeconds,
      roundTurnSeconds: this.plan?.turnSeconds,
      noHints: this.plan?.noHints,
      neverHints: this.noHints,
    });
  }

  /** Counts its wins, and chooses the same again. */
  private endRound(): void {
    const { phase } = this;
    if (phase.name === 'dealing') {
      this.people.settle([], []);
      this.phase = { name: 'choosing', plan: phase.plan };
    }
    if (phase.name !== 'round') return;
    const { round, plan } = phase;
    const [{ game, save }] = round.matches;
    round.stop();
    this.people.settle(round.seats, round.winners);
    this.file.noteEnded(round);
    this.phase = {
      name: 'choosing',
      plan: { ...plan, given: { ...plan.given, ...game.again(save.setup, plan.given) } },
    };
    this.seed &&= nextSeed(this.seed);
    this.store();
  }

  private reopen(matches: Match[], noHints?: boolean, turnSeconds?: number): void {
    const plan = { ...planOfSaved(matches[0]), noHints: this.noHints || noHints, turnSeconds };
    matches.filter(hasGuessableDice).forEach((each) => each.keepDiceSecret());
    const members = matches.flatMap(membersIn);
    if (members.length > 0) return this.begin(plan, this.people.recall(members), matches);
    const startsWith = this.firstSeats ?? capacityOf(plan)[1];
    this.phase = { name: 'choosing', plan, startsWith, unseated: matches[0] };
  }

  private begin(plan: RoundPlan, seats: Person[], matches: Match[]): void {
    const round = matches.every(isContestBoard)
      ? new Contest(this, seats, matches)
      : new SharedGame(this, seats, matches[0]);
    this.phase = { name: 'round', plan, round };
    // The room is saved first, so that no game of its is ever on the disk without it.
    this.store();
    round.noteSeats();
  }
}

export const REMOVED = 'The host has removed you from the table.';
