import type { Refusal } from '../../engine/game.js';
import {
  leadersOf,
  placeIn,
  rankOverall,
  type CastleResult,
  type Standing,
} from '../../engine/games/tactics/contest/standings.js';
import { hasCastleToCome, isTacticsSave, type SavedGame } from '../../saves/format.js';
import { isContestBoard, type ContestBoard } from '../contests.js';
import type { Launcher } from '../launcher.js';
import { NOT_YOUR_TURN } from '../matches/match.js';
import { playInTurn } from '../matches/turns.js';
import { CastleClock } from './castleClock.js';
import { ContestCastle } from './contestCastle.js';
import { dealNextCastle, savesFor, type CastleDeal } from './dealing.js';
import type { Person, Round, RoundHost } from './round.js';

/** What a contest asks of whoever holds it: a room, or one player's own screen. */
export interface ContestHost extends Pick<RoundHost, 'runner' | 'clock' | 'isHere' | 'announce' | 'changed'> {
  readonly launcher: Launcher;
  /** The longest that the podium waits for everyone to be ready. Without it, there is no hurry. */
  readonly podiumSeconds?: number;
  /** Its boards, or its winners, are new. */
  store(): void;
}

/** A round in which everyone plays the same castles, one after another, each on a board of their own. */
export class Contest implements Round {
  /** The castle on show. It stays so for as long as its podium does. */
  castle: ContestCastle;
  /** Those of its castles that have ended since it was opened. */
  readonly results: CastleResult[] = [];
  /** While the podium is up. After the last castle, it stays up. */
  podium?: { result: CastleResult; ready: Set<Person>; clock: CastleClock };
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
    if (!this.podium || this.podium.ready.has(person)) return;
    this.podium.ready.add(person);
    this.goOnIfReady();
    this.host.changed();
  }

  noteSeats(): void {
    for (const { seats, boards } of [this.castle, ...(this.next ? [this.next] : [])]) seatAll(seats, boards);
    this.goOnIfReady();
    this.follow();
  }

  /** The clock of a contest that is resumed waits until its players are back, or one of them moves. */
  follow(): void {
    this.castle.settleEndedBoards();
    if (this.awaited.every((person) => this.host.isHere(person))) this.castle.start();
  }

  stop(): void {
    this.isStopped = true;
    this.castle.stop();
    this.podium?.clock.stop();
  }

  private open(seats: Person[], boards: ContestBoard[]): ContestCastle {
    const [board] = boards;
    this.nextDeal = hasCastleToCome(board.save)
      ? dealNextCastle(this.host.launcher.runner, board)
      : undefined;
    return new ContestCastle(this.host, seats, boards, (standings) => void this.conclude(standings));
  }

  private async conclude(standings: Standing[]): Promise<void> {
    const { host, boards } = this;
    const { save } = boards[0];
    const { castle = 1, castles = 1, totals = [] } = save.contest ?? {};
    const result = { castle, castles, standings, overall: rankOverall(totals, standings) };
    for (const match of boards) {
      const { name, place: known } = match.save.contest ?? {};
      const place = placeIn(result, name);
      if (place !== known) match.noteContest({ place });
    }
    if (this.nextDeal) await this.prepare(await this.nextDeal, result);
    if (this.isStopped) return;

    const clock = new CastleClock(host.clock, host.podiumSeconds, undefined, () => {
      if (clock.secondsLeft === 0) this.goOn();
      host.changed();
    });
    this.podium = { result, ready: new Set(), clock };
    this.results.push(result);
    if (this.isOver) this.winners = this.seats.filter(({ name }) => leadersOf(result).includes(name));
    else if (host.podiumSeconds) clock.start();
    host.store();
    host.changed();
  }

  private async prepare(deal: CastleDeal, { castle, castles, overall }: CastleResult): Promise<void> {
    const { bots, seconds, keeps } = this.boards[0].save.contest ?? {};
    const isInRoom = this.boards[0].isHosted;
    const { launcher } = this.host;
    const seats = this.seats.filter(({ standIn }) => standIn !== 'removed');
    const before = (person: Person): SavedGame => this.boards[this.seats.indexOf(person)].save;
    const totals = overall.map(({ name, total }) => ({ name, total }));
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

  private goOnIfReady(): void {
    const ready = this.podium?.ready;
    const present = this.seats.filter((person) => this.host.isHere(person));
    if (present.length > 0 && present.every((person) => ready?.has(person))) this.goOn();
  }

  private goOn(): void {
    if (!this.next || !this.podium || this.isStopped) return;
    const { seats, boards } = this.next;
    this.podium.clock.stop();
    this.castle.stop();
    this.podium = undefined;
    this.next = undefined;
    this.castle = this.open(seats, boards);
    this.castle.settleEndedBoards();
    this.castle.start();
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
