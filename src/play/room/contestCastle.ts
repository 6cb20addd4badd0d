import { rankEntries, type Entry, type Standing } from '#engine/games/tactics/contest/standings.js';
import { THE_CLOCK } from '#engine/players.js';
import type { ContestBoard } from '../contests.js';
import type { JobRunner } from '../jobs/jobs.js';
import { adviceOn } from '../matches/advice.js';
import type { Match, TurnMetadata } from '../matches/match.js';
import { playInTurn } from '../matches/turns.js';
import { Countdown } from './countdown.js';
import type { Person, RoundHost } from './round.js';

/** How often the time left is written down, in case the program is killed. */
const SAVE_SECONDS = 5;
const WARNING_SECONDS = 30;
/** How long a computer rival seems to think about a move. Its whole battle is played in advance. */
const RIVALS_SECONDS = 9;

const TIME_IS_UP = 'Time is up.';

function giveUp(match: ContestBoard, metadata?: TurnMetadata): void {
  while (!match.outcome) playInTurn(match, { type: 'endDay' }, match.moves, metadata);
}

/** A win that leaves nothing to work out is played out, once its player has begun it. Any other board is out of time. */
async function closeBoard(match: ContestBoard, runner: JobRunner): Promise<void> {
  const isAsGoodAsWon = !match.outcome && match.moves > 0 && (await adviceOn(match, runner))?.isPlainWin;
  while (isAsGoodAsWon && !match.outcome) {
    const [best] = (await adviceOn(match, runner))?.choices ?? [];
    playInTurn(match, best.move);
  }
  giveUp(match, { by: THE_CLOCK, isTimeUp: true });
}

/** How far someone has got, which everyone may know. */
export interface Progress {
  name: string;
  moves: number;
  isDone: boolean;
}

/** One castle of a contest: a board for each player, the computer rivals, and the clock. */
export class ContestCastle {
  readonly clock: Countdown;
  /** Each board is scored as it ends, so that the results follow the last move at once. */
  private readonly entries = new Map<Match, Promise<Entry>>();
  private readonly playedRivals: Promise<Entry[]>;
  private rivals: Entry[] = [];
  /** Once time has been called, those who had not finished. */
  cutShort?: Person[];
  private isStopped = false;
  private hasWarned = false;
  private readonly movesSeen: Map<Match, number>;
  private readonly stops: (() => void)[];

  constructor(
    private readonly host: Pick<RoundHost, 'runner' | 'clock' | 'announce' | 'changed'>,
    readonly seats: Person[],
    /** In the order of the seats. */
    readonly boards: ContestBoard[],
    private readonly listener: { onMove(person: Person): void; onRanked(standings: Standing[]): void },
  ) {
    const { save } = boards[0];
    this.clock = new Countdown(
      host.clock,
      save.contest?.seconds,
      () => this.tick(),
      save.contest?.secondsLeft,
    );
    this.movesSeen = new Map(boards.map((match) => [match, match.moves]));
    const taken = seats.map(({ name }) => name);
    this.playedRivals = host.runner.run('playRivals', { ...save, taken }).then((rivals) => {
      this.rivals = rivals;
      if (!this.isStopped && rivals.length > 0) host.changed();
      return rivals;
    });
    this.stops = boards.map((match, place) => match.subscribe(() => this.follow(match, seats[place])));
  }

  get awaited(): Person[] {
    return this.cutShort ? [] : this.seats.filter((_, place) => !this.boards[place].outcome);
  }

  get isPaused(): boolean {
    return Boolean(this.clock.secondsLeft) && !this.clock.isRunning && this.awaited.length > 0;
  }

  /** Whether the end is near enough to warn of. */
  get isLate(): boolean {
    const { secondsLeft, elapsed } = this.clock;
    return secondsLeft !== undefined && secondsLeft <= Math.min(WARNING_SECONDS, elapsed / 3);
  }

  /** The people first. A rival keeps up with the slowest of them, and otherwise goes by the clock. */
  get progress(): Progress[] {
    const slowest = Math.min(...this.boards.map(({ moves, outcome }) => (outcome ? Infinity : moves)));
    const rivals = this.rivals.flatMap(({ name, belt, moves: all }, index) => {
      const moves = Math.min(
        all,
        Math.max(slowest, Math.floor(this.clock.elapsed / (RIVALS_SECONDS + 2 * index))),
      );
      return belt ? { name, moves, isDone: moves === all } : [];
    });
    return [
      ...this.boards.map(({ moves, outcome }, place) => ({
        name: this.seats[place].name,
        moves,
        isDone: outcome !== undefined,
      })),
      ...rivals,
    ];
  }

  /** Starts the clock, if there is anything left to time. */
  start(): void {
    if (!this.isStopped && this.awaited.length > 0) this.clock.start();
  }

  /** Acts on any board that has ended, or whose player has been removed. */
  settleEndedBoards(): void {
    for (const [place, match] of this.boards.entries()) {
      if (this.seats[place].standIn === 'removed') giveUp(match);
      if (match.outcome) this.score(match);
    }
    if (this.boards[0].save.contest?.secondsLeft === 0) void this.callTime(TIME_IS_UP);
  }

  async callTime(news: string): Promise<void> {
    if (this.awaited.length === 0) return;
    this.cutShort = this.awaited;
    this.clock.stop();
    // This is saved first, so that boards which are left open by a sudden stop are closed on resuming.
    this.boards[0].noteContest({ secondsLeft: 0 });
    this.host.announce(news);
    await Promise.all(this.boards.map((match) => closeBoard(match, this.host.runner)));
  }

  stop(): void {
    if (this.awaited.length > 0 && !this.isStopped) this.saveTime();
    this.isStopped = true;
    this.clock.stop();
    this.stops.forEach((stop) => stop());
  }

  private saveTime(): void {
    const { secondsLeft } = this.clock;
    if (secondsLeft !== undefined) this.boards[0].noteContest({ secondsLeft });
  }

  private tick(): void {
    const { secondsLeft, elapsed } = this.clock;
    if (secondsLeft === 0) return void this.callTime(TIME_IS_UP);
    if (elapsed % SAVE_SECONDS === 0) this.saveTime();
    if (this.isLate && !this.hasWarned) {
      this.hasWarned = true;
      return this.host.announce(`Time left: ${secondsLeft} s.`);
    }
    const isRivalMoving = this.progress.slice(this.seats.length).some(({ isDone }) => !isDone);
    if (secondsLeft === undefined && !isRivalMoving) this.clock.stop();
    this.host.changed();
  }

  private follow(match: ContestBoard, person: Person): void {
    if (match.moves !== this.movesSeen.get(match)) this.listener.onMove(person);
    this.movesSeen.set(match, match.moves);
    const isNews = match.outcome && !this.entries.has(match) && !this.cutShort && match.isHosted;
    if (match.outcome) this.score(match);
    if (isNews) this.host.announce(`${person.name} is done.`);
    else this.host.changed();
  }

  private score(match: ContestBoard): void {
    if (this.entries.has(match)) return;
    this.entries.set(match, this.host.runner.run('scoreBoard', match.save));
    if (this.entries.size === this.boards.length) void this.rank();
  }

  private async rank(): Promise<void> {
    this.clock.stop();
    const scored = await Promise.all(this.boards.flatMap((match) => this.entries.get(match) ?? []));
    const rivals = await this.playedRivals;
    const people = scored.filter((_, place) => this.seats[place].standIn !== 'removed');
    if (!this.isStopped) this.listener.onRanked(rankEntries([...people, ...rivals]));
  }
}
