import type { Belt } from '#engine/belts.js';
import { DAILY_GAME, games, type GameId } from '#engine/games/list.js';
import { dailySeed, deriveSeed } from '#engine/luck/seeds.js';
import type { GameTypes } from '#engine/types.js';
import { localDate } from '#engine/util/dates.js';
import { InputError } from '#engine/util/errors.js';
import type { Wanted } from '#saves/folder.js';
import type { OpenedSave, SavedGame } from '#saves/format.js';
import { upgradePosition } from '#saves/games/list.js';
import { isToCome } from './dailyDates.js';
import { PUZZLE_GAME, puzzles } from './games/list.js';
import { jobs, type JobRunner } from './jobs/jobs.js';
import { Match } from './matches/match.js';
import { dealFingerprint, freshSeed, namesOfKept, newSave } from './matches/newGame.js';
import type { SaveMetadata } from './matches/plan.js';
import { playInTurn } from './matches/turns.js';
import type { Notices } from './notices.js';
import type { ReadOptions } from './records/readOptions.js';
import type { Records } from './records/records.js';
import type { Storage } from './storage/storage.js';

export interface GameRequest {
  game: GameId;
  options: unknown;
  seed?: string;
}

/** A deal that needs Sensei comes later. Any other is there at once, with no waiting screen. */
export type MatchOrPromise = Match | Promise<Match>;

/** Where matches come from: new, daily, resumed or taken over. Each one saves itself. */
export class Launcher {
  private readonly unsaved = new Set<Match>();
  private hasSaved = false;

  constructor(
    readonly storage: Storage,
    readonly runner: JobRunner,
    readonly notices: Notices,
  ) {}

  /** Whether the latest game has been saved, and no game is waiting for a disk that refused it. */
  get isAllSaved(): boolean {
    return this.hasSaved && this.unsaved.size === 0;
  }

  start({ game, options, seed = freshSeed() }: GameRequest, metadata: SaveMetadata = {}): MatchOrPromise {
    const begin = (setup: unknown): Match => this.openMatch(newSave(game, seed, setup, metadata));
    const job = { game, options, seed };
    const { contest } = metadata;
    if (contest) {
      return this.runner.run('deal', job).then(async (setup) => {
        const isSecondGo = (await this.storage.hasMet(dealFingerprint({ game, setup }))) || undefined;
        return this.openMatch(
          newSave(game, seed, setup, {
            ...metadata,
            contest: { ...contest, isSecondGo, keeps: namesOfKept(game, setup, options) },
          }),
        );
      });
    }
    return games[game].isSlowToDeal(options)
      ? this.runner.run('deal', job).then(begin)
      : begin(jobs.deal(job));
  }

  /** The first attempt is resumed until it is finished. Later ones are practice, as is one made before its day. */
  daily(date: string = localDate(new Date()), belt: Belt = 'white'): MatchOrPromise {
    const first = this.storage.attemptAt(dailySeed(date, belt));
    if (first && !first.outcome) return this.resume(first);
    return this.dealDaily(date, belt).then(async (save) =>
      this.openMatch({
        ...save,
        practice: isToCome(date) || first !== undefined || (await this.storage.hasMet(dealFingerprint(save))),
      }),
    );
  }

  async dealDaily(date: string, belt: Belt): Promise<SavedGame> {
    const seed = dailySeed(date, belt);
    const setup = await this.runner.run('deal', { game: DAILY_GAME, options: { daily: date, belt }, seed });
    return newSave(DAILY_GAME, seed, setup, { daily: date });
  }

  puzzle(number: number): Match {
    const all = puzzles();
    if (number > all.length)
      throw new InputError(`There is no puzzle ${number}. They go from 1 to ${all.length}.`);
    const { id, idea, setup } = all[number - 1];
    return this.openMatch({
      ...newSave(PUZZLE_GAME, id, setup),
      practice: true,
      puzzle: { id, number, idea },
    });
  }

  resume(opened: OpenedSave): Match {
    if (!this.storage.isUnfinished(opened))
      throw new InputError(`${opened.file}: that game is finished. Watch it with "ninja-tui replay".`);
    const furthest = this.storage.furthestCopyOf(opened);
    return this.openMatch(furthest.save, furthest);
  }

  /** A practice game that keeps the first `moves` moves of another, and goes on with new rolls. */
  takeOver(save: SavedGame, moves: number): Match {
    const startedAt = new Date().toISOString();
    return this.openMatch({
      ...upgradePosition({ ...save, turns: save.turns.slice(0, moves) }),
      seed: deriveSeed(save.seed, `take over ${moves} ${startedAt}`),
      startedAt,
      hints: 0,
      practice: true,
      daily: undefined,
      puzzle: undefined,
      party: undefined,
      diceKey: undefined,
      contest: undefined,
    });
  }

  /** The named save, or else the latest of the kind wanted. */
  async find(kind: Exclude<Wanted, "anyone's unfinished">, file?: string): Promise<OpenedSave> {
    const latest = await this.storage.find(kind, file);
    if (!latest) throw new InputError(`There is no ${kind} game to open.`);
    return latest;
  }

  records(options: ReadOptions = {}): Promise<Records> {
    return this.storage.records(options);
  }

  /** The records with the skill of the latest battles, which Sensei may first have to review. */
  recordsInFull(options: ReadOptions = {}): Promise<Records> {
    return this.records({
      ...options,
      grade: (save, ownMoves) => this.runner.run('grades', { save, ownMoves }, options.signal),
    });
  }

  /** For leaving a game: tries once more to store whatever the disk refused, and says so if that fails too. */
  readonly leaveGame = (): void => {
    if (!this.saveUnsaved())
      this.notices.show('The latest moves are not saved. Quitting will try once more.');
  };

  readonly leaveProgram = (): void => {
    if (!this.saveUnsaved()) this.notices.warn('The latest moves are not saved.');
  };

  /** A match that saves itself. */
  openMatch<T extends GameTypes = GameTypes>(first: SavedGame<T>, opened?: OpenedSave): Match<T> {
    const autosave = this.storage.autosaveFor(opened);
    this.hasSaved = opened !== undefined;
    const match: Match<T> = new Match(first, (save, isFinished) => {
      const stored = autosave(save, isFinished);
      if (stored) this.unsaved.delete(match);
      else this.unsaved.add(match);
      this.hasSaved = true;
      return stored;
    });
    if (opened?.notice) {
      this.notices.show(opened.notice);
      // Once it is stored in today's format, there is nothing more to tell.
      match.saveNow();
    }
    const overdue = match.game.overdueMove?.(match.state);
    if (overdue) playInTurn(match, overdue);
    return match;
  }

  private saveUnsaved(): boolean {
    for (const match of [...this.unsaved]) match.saveNow();
    return this.unsaved.size === 0;
  }
}
