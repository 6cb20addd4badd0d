import { resolveTypedPath } from '../../engine/content/paths.js';
import { loadMap } from '../../engine/games/battle/content/maps.js';
import type { Blueprint, GameMap } from '../../engine/games/battle/model.js';
import { CASTLE_GAME, DAILY_GAME, games, type GameId } from '../../engine/games/list.js';
import { loadCastle } from '../../engine/games/tactics/content/castles.js';
import { bundledPuzzles } from '../../engine/games/tactics/content/puzzles.js';
import { dailySeed, deriveSeed } from '../../engine/luck/seeds.js';
import { localDate } from '../../engine/util/dates.js';
import { InputError } from '../../engine/util/errors.js';
import { SaveFolder } from '../../saves/folder.js';
import { openSave, type OpenedSave, type SavedGame } from '../../saves/format.js';
import { whyUnwritable } from '../../saves/paths.js';
import type { SaveSlot } from '../../saves/slot.js';
import { jobs, type JobRunner } from '../jobs/jobs.js';
import type { Notices } from '../notices.js';
import { readRecords, type Records } from '../records/records.js';
import type { Reading } from '../records/summaries.js';
import { Match } from './match.js';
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
  private readonly unsaved = new Set<Match>();

  constructor(
    gamesFolder: string,
    readonly runner: JobRunner,
    readonly notices: Notices,
  ) {
    this.folder = new SaveFolder(gamesFolder, notices.postSkipped);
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
    return this.start(request, {
      daily: date,
      practice: first !== undefined || this.folder.hasRemovedAttempt(date),
    });
  }

  puzzle(number: number): Match {
    const puzzles = bundledPuzzles();
    if (number > puzzles.length)
      throw new InputError(`There is no puzzle ${number}. They go from 1 to ${puzzles.length}.`);
    const { id, idea, castle } = puzzles[number - 1];
    return this.seat({ ...newSave(CASTLE_GAME, id, castle), practice: true, puzzle: { id, number, idea } });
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
      puzzle: undefined,
      party: undefined,
      turns: save.turns.slice(0, moves),
    });
  }

  /** The named save, or else the latest of the kind wanted. */
  async find(kind: 'finished' | 'unfinished', file?: string): Promise<OpenedSave> {
    if (file !== undefined) return openSave(resolveTypedPath(file));
    const inHand = kind === 'unfinished' ? this.folder.gameInHand() : undefined;
    const latest = inHand ?? (await this.folder.latest(kind === 'finished'));
    if (!latest) throw new InputError(`There is no ${kind} game to open.`);
    return latest;
  }

  records(reading: Reading = {}): Promise<Records> {
    return readRecords(this.folder.path, localDate(new Date()), this.notices, reading);
  }

  /** The records with the skill of the latest battles, which Sensei may first have to review. */
  recordsInFull(reading: Reading = {}): Promise<Records> {
    return this.records({
      ...reading,
      skillLost: (save) => this.runner.run('skillLost', save, reading.signal),
    });
  }

  readonly openCastle = (path: string): Blueprint => loadCastle(path, this.folder.shortcuts.noteMap);

  /** Reads a map, and remembers it for the picker if it is the player's own. */
  readonly openMap = (name: string): GameMap => loadMap(name, this.folder.shortcuts.noteMap);

  /** Tries once more to store every game that the disk refused. */
  readonly saveUnsaved = (): void => {
    for (const match of [...this.unsaved]) match.saveIfUnsaved();
  };

  private seat(first: SavedGame, opened?: OpenedSave): Match {
    const slot = this.folder.slotFor(opened);
    const match: Match = new Match(first, (save, isFinished) => {
      const stored = this.store(slot, save, isFinished);
      this.unsaved[stored ? 'delete' : 'add'](match);
      return stored;
    });
    return match;
  }

  private store(slot: SaveSlot, played: SavedGame, isFinished: boolean): SavedGame | undefined {
    try {
      const { save, file, hasForked } = slot.store(played);
      if (file) this.folder.noteSaved(file, isFinished);
      if (save.practice && !played.practice)
        this.notices.post('This daily was played elsewhere first, so this game is practice.');
      else if (hasForked)
        this.notices.post(`This game was also played elsewhere. Both are kept; yours is now ${file}`);
      return save;
    } catch (error) {
      if (!this.hasWarned)
        this.notices.post(`Cannot save the game: ${whyUnwritable(this.folder.path, error)}. Play goes on.`);
      this.hasWarned = true;
      return undefined;
    }
  }
}
