import { resolveTypedPath } from '../../engine/content/files.js';
import { DAILY_GAME, games, type GameId } from '../../engine/games/list.js';
import { dailySeed, deriveSeed } from '../../engine/luck/seeds.js';
import { localDate } from '../../engine/util/dates.js';
import { causeOf, InputError } from '../../engine/util/errors.js';
import { SaveFolder } from '../../saves/folder.js';
import { openSave, type OpenedSave, type SavedGame } from '../../saves/format.js';
import { jobs, type JobRunner } from '../jobs/jobs.js';
import type { Notices } from '../notices.js';
import type { Records } from '../records/records.js';
import { Match, type Autosave } from './match.js';
import { freshSeed, newSave } from './newGame.js';

export interface GameRequest {
  game: GameId;
  options: unknown;
  seed?: string;
}

/** A deal that needs Sensei comes later. Any other is there at once, with no waiting screen. */
export type Dealt = Match | Promise<Match>;

/** Where matches come from: new, daily, resumed or taken over. Each one saves itself. */
export class Lobby {
  readonly folder: SaveFolder;
  private hasWarned = false;

  constructor(
    gamesFolder: string,
    readonly runner: JobRunner,
    readonly notices: Notices,
  ) {
    this.folder = new SaveFolder(gamesFolder, notices.post);
  }

  start({ game, options, seed = freshSeed() }: GameRequest, marks: Partial<SavedGame> = {}): Dealt {
    const begin = (setup: unknown): Match => this.seat({ ...newSave(game, seed, setup), ...marks });
    const job = { game, options, seed };
    return games[game].isSlowToDeal ? this.runner.run('deal', job).then(begin) : begin(jobs.deal(job));
  }

  /** The first attempt is resumed until it is finished. Later ones are practice. */
  daily(date: string = localDate(new Date())): Dealt {
    const first = this.folder.firstAttempt(date);
    if (first && !first.outcome) return this.resume(first);
    const request: GameRequest = { game: DAILY_GAME, options: { daily: date }, seed: dailySeed(date) };
    return this.start(request, { daily: date, practice: first !== undefined });
  }

  resume(opened: OpenedSave): Match {
    if (opened.outcome)
      throw new InputError(`${opened.file}: that game is finished. Watch it with "ninja-tui replay".`);
    const furthest = this.folder.furthestCopyOf(opened);
    return this.seat(furthest.save, furthest);
  }

  /** A practice game that keeps the first `moves` moves of another, and goes on with new rolls. */
  takeOver(save: SavedGame, moves: number): Match {
    const startedAt = new Date().toISOString();
    return this.seat({
      ...save,
      seed: deriveSeed(save.seed, `take over ${moves} ${startedAt}`),
      startedAt,
      hints: 0,
      practice: true,
      daily: undefined,
      turns: save.turns.slice(0, moves),
    });
  }

  /** The named save, or else the latest of the kind wanted. */
  find(kind: 'finished' | 'unfinished', file?: string): OpenedSave {
    if (file !== undefined) return openSave(resolveTypedPath(file));
    const waiting = kind === 'unfinished' ? this.folder.latestUnfinished() : undefined;
    const latest = waiting ?? this.folder.latest(kind === 'finished');
    if (!latest) throw new InputError(`There is no ${kind} game to open.`);
    return latest;
  }

  async records(signal?: AbortSignal): Promise<Records> {
    const records = await this.runner.run(
      'records',
      { folder: this.folder.path, today: localDate(new Date()) },
      signal,
    );
    records.problems.forEach(this.notices.post);
    return records;
  }

  private seat(save: SavedGame, opened?: OpenedSave): Match {
    return new Match(save, this.autosaveTo(opened));
  }

  private autosaveTo(opened?: OpenedSave): Autosave {
    const slot = this.folder.slotFor(opened);
    return (save, isFinished) => {
      try {
        const { file, hasForked } = slot.store(save);
        this.folder.noteSaved(file, isFinished);
        if (hasForked)
          this.notices.post(`This game was also played elsewhere. Both are kept; yours is now ${file}`);
        return true;
      } catch (error) {
        if (!this.hasWarned) {
          this.notices.post(`Cannot save the game: ${causeOf(error)} (${this.folder.path}). Play goes on.`);
        }
        this.hasWarned = true;
        return false;
      }
    };
  }
}
