import type { Refusal } from '#engine/game.js';
import {
  leadersOf,
  placeIn,
  rankOverall,
  type CastleResult,
  type Standing,
} from '#engine/games/tactics/contest/standings.js';
import { hasCastleToCome, isTacticsSave, type SavedGame } from '#saves/format.js';
import { isContestBoard, type ContestBoard } from '../contests.js';
import type { Launcher } from '../launcher.js';
import { NOT_YOUR_TURN } from '../matches/match.js';
import { playInTurn } from '../matches/turns.js';
import { ContestCastle } from './contestCastle.js';
import { dealNextCastle, savesFor, type CastleDeal } from './dealing.js';
import { Readiness } from './readiness.js';
import type { Person, Round, RoundHost } from './round.js';

/** What a contest asks of whoever holds it: a room, or one player's own screen. */
export interface ContestHost extends Pick<RoundHost, 'runner' | 'clock' | 'isHere' | 'announce' | 'changed'> {
  readonly launcher: Launcher;
  /** The longest wait for everyone to be ready. Without it, there is no hurry. */
  readonly readySeconds?: number;
  /** Its boards, or its winners, are new. */
  store(): void;
}

/** So long after a podium has come unasked, an Enter was meant for the board. */
const SURPRISE_MS = 1000;

/** A round in which everyone plays the same castles, one after another, each on a board of their own. */
export class Contest implements Round {
  /** The castle on show. It stays so for as long as its podium does. */
  castle: ContestCastle;
  /** Those of its castles that have ended since it was opened. */
  readonly results: CastleResult[] = [];
  /** While the podium is up. After the last castle, it stays up. */
  podium?: { result: CastleResult; isFresh: boolean };
  /** While a castle's clock waits to be started: on the podium before it, or as the contest begins or is resumed. */
  readiness?: Readiness;
  winners: Person[] = [];
  /** It is dealt during play and saved with the results, so that leaving at the podium loses nothing. */
  private nextDeal?: Promise<CastleDeal>;
  private next?: { seats: Person[]; boards: ContestBoard[] };
  private isStopped = false;

  constructor(
    private readonly host: ContestHost,
    seats: Person[],
    boards: ContestBoard[],
  ) {
    this.castle = this.open(seats, boards);
    if (this.castle.isPaused)
      this.readiness = new Readiness(
        host,
        () => this.awaited,
        () => this.startClock(),
      );
  }

  get seats(): Person[] {
    return this.castle.seats;
  }

  get boards(): ContestBoard[] {
    return this.castle.boards;
  }

  /** The boards from which it would be resumed. */
  get matches(): ContestBoard[] {
    return this.next?.boards ?? this.boards;
  }

  get awaited(): Person[] {
    return this.castle.awaited;
  }

  get isOver(): boolean {
    return this.podium !== undefined && !hasCastleToCome(this.boards[0].save);
  }

  /** A new object whenever there is something new to look at: a castle, the end of its time, or its podium. */
  get stage(): object {
    return this.podium ?? this.castle.cutShort ?? this.castle;
  }

  /** Whether time ran out on someone, so that what they type next may have been meant for their board. */
  wasCutShort(person?: Person): boolean {
    return this.castle.cutShort?.some((other) => other === person) ?? false;
  }

  /** Whether Enter, the key that also makes a move, says that someone is ready. */
  takesEnterFrom(person?: Person): boolean {
    return Boolean(this.readiness?.awaits(person)) && !(this.podium?.isFresh && this.wasCutShort(person));
  }

  matchOf(person?: Person): ContestBoard | undefined {
    return person && this.boards[this.seats.indexOf(person)];
  }

  play(person: Person, move: unknown, after: number): Refusal | undefined {
    const match = this.awaited.includes(person) ? this.matchOf(person) : undefined;
    return match ? playInTurn(match, move, after) : { refused: NOT_YOUR_TURN };
  }

  callTime(news: string): Promise<void> {
    return this.castle.callTime(news);
  }

  noteReady(person: Person): void {
    if (!this.readiness?.awaits(person)) return;
    this.readiness.note(person);
    this.host.changed();
  }

  noteSeats(): void {
    for (const { seats, boards } of [this.castle, ...(this.next ? [this.next] : [])]) seatAll(seats, boards);
    this.follow();
  }

  /** The wait in a contest that is resumed does not run out until its players are back, or one of them moves. */
  follow(): void {
    this.castle.settleEndedBoards();
    if (!this.readiness) return this.castle.start();
    if (this.awaited.every((person) => this.host.isHere(person))) this.readiness.startClock();
    this.readiness.endIfAllAreReady();
  }

  /** Stops the clock of someone who plays alone and cannot see it, until the returned function is called. */
  pause(): () => void {
    this.castle.clock.stop();
    return () => this.follow();
  }

  stop(): void {
    this.isStopped = true;
    this.castle.stop();
    this.endWait();
  }

  private open(seats: Person[], boards: ContestBoard[]): ContestCastle {
    const [board] = boards;
    this.nextDeal = hasCastleToCome(board.save)
      ? dealNextCastle(this.host.launcher.runner, board)
      : undefined;
    return new ContestCastle(this.host, seats, boards, {
      onMove: (person) => this.noteMove(person),
      onRanked: (standings) => void this.conclude(standings),
    });
  }

  /** Whoever has moved is ready. */
  private noteMove(person: Person): void {
    this.readiness?.startClock();
    this.readiness?.note(person);
  }

  private endWait(): void {
    this.readiness?.clock.stop();
    this.readiness = undefined;
  }

  private startClock(): void {
    this.endWait();
    this.castle.start();
    if (this.seats.length > 1 && this.awaited.length > 0) this.host.announce('The clock has started.');
  }

  private async conclude(standings: Standing[]): Promise<void> {
    const { host, boards } = this;
    const { save } = boards[0];
    this.endWait();
    const { castle = 1, castles = 1, totals = [] } = save.contest ?? {};
    const result = { castle, castles, standings, overall: rankOverall(totals, standings) };
    for (const match of boards) {
      const { name, place: known } = match.save.contest ?? {};
      const place = placeIn(result, name);
      if (place !== known) match.noteContest({ place });
    }
    if (this.nextDeal) await this.prepare(await this.nextDeal, result);
    if (this.isStopped) return;

    const podium = { result, isFresh: true };
    this.podium = podium;
    host.clock.after(SURPRISE_MS, () => {
      podium.isFresh = false;
      host.changed();
    });
    this.results.push(result);
    if (this.isOver) this.winners = this.seats.filter(({ name }) => leadersOf(result).includes(name));
    else
      this.readiness = new Readiness(
        host,
        () => this.seats.filter((person) => host.isHere(person)),
        () => this.goOn(),
      );
    this.readiness?.startClock();
    host.store();
    host.changed();
  }

  private async prepare(deal: CastleDeal, { castle, castles, overall }: CastleResult): Promise<void> {
    const { bots, seconds, keeps } = this.boards[0].save.contest ?? {};
    const isInRoom = this.boards[0].isHosted;
    const { launcher } = this.host;
    const seats = this.seats.filter(({ standIn }) => standIn !== 'removed');
    const before = (person: Person): SavedGame => this.boards[this.seats.indexOf(person)].save;
    const totals = overall.map(({ name, total, scores }) => ({ name, total, scores }));
    // A room that was stopped while writing these boards takes up the ones that it had written.
    const written = seats.map((person) => launcher.storage.boardAfter(before(person)));
    const begun = written.find(Boolean)?.save;
    const saves = await savesFor(
      launcher.storage,
      begun && isTacticsSave(begun) ? begun : deal,
      seats,
      (person) => ({
        bots,
        seconds,
        keeps,
        castles,
        castle: castle + 1,
        totals,
        follows: before(person).startedAt,
      }),
    );
    // A room that has gone on to something else keeps the boards that it has, and deals again from those.
    if (this.isStopped && isInRoom) return;
    const boards = saves
      .map((save, place) => launcher.openMatch(written[place]?.save ?? save, written[place]))
      .filter(isContestBoard);
    this.next = { seats, boards };
    for (const [place, match] of boards.entries()) {
      if (isInRoom) match.noteMembers([seats[place]]);
      else match.saveNow();
    }
  }

  private goOn(): void {
    if (!this.next || !this.podium || this.isStopped) return;
    const { seats, boards } = this.next;
    this.endWait();
    this.castle.stop();
    this.podium = undefined;
    this.next = undefined;
    this.castle = this.open(seats, boards);
    this.follow();
  }
}

/** Saves who is who, on each board where that has changed. */
function seatAll(seats: Person[], boards: ContestBoard[]): void {
  for (const [place, person] of seats.entries()) {
    const match = boards[place];
    const saved = match.save.party?.[0];
    if (!match.isHosted || saved?.key !== person.key || saved?.standIn !== person.standIn)
      match.noteMembers([person]);
  }
}
