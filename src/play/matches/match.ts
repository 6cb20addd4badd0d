import { isRefusal, type Game, type GameTypes, type Outcome, type Refusal } from '../../engine/game.js';
import { randomFor } from '../../engine/luck/random.js';
import type { SavedGame } from '../../saves/format.js';
import { Timeline } from './timeline.js';

/** Stores a game, and says whether that worked. */
export type Autosave = (save: SavedGame, isFinished: boolean) => boolean;

/** A game in progress. Both front ends drive one of these, and it knows no game by name. */
export class Match<T extends GameTypes = GameTypes> {
  readonly timeline: Timeline<T>;
  /** False while the disk is refusing the game. */
  isSaved = true;
  private hintedAt?: number;
  private readonly listeners = new Set<() => void>();

  /** Without `autosave`, as in the lesson or a replay, nothing is stored. */
  constructor(
    readonly game: Game<T>,
    public save: SavedGame<T>,
    private readonly autosave?: Autosave,
  ) {
    this.timeline = new Timeline(game, save);
  }

  get state(): T['state'] {
    return this.timeline.states[this.timeline.length];
  }

  get moves(): number {
    return this.save.turns.length;
  }

  get outcome(): Outcome | undefined {
    return this.game.outcome(this.state);
  }

  /** Plays a move and saves it. Only then does anyone hear of it, so what was seen is never lost. */
  play(move: T['move']): Refusal | undefined {
    const events = this.game.decide(this.state, move, randomFor(this.save.seed, this.moves + 1));
    if (isRefusal(events)) return events;
    this.timeline.append(events);
    this.update({ turns: [...this.save.turns, { move, events }] });
    return undefined;
  }

  /** Asking again about the same position is the same hint. */
  noteHint(): void {
    if (this.hintedAt === this.moves) return;
    this.hintedAt = this.moves;
    this.update({ hints: this.save.hints + 1 });
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  private update(changes: Partial<SavedGame<T>>): void {
    this.save = { ...this.save, ...changes, lastPlayedAt: new Date().toISOString() };
    if (this.autosave && this.moves > 0) this.isSaved = this.autosave(this.save, this.outcome !== undefined);
    for (const listener of this.listeners) listener();
  }
}
