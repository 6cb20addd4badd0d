import { isRefusal, type Game, type GameTypes, type Outcome, type Refusal } from '../../engine/game.js';
import { games } from '../../engine/games/list.js';
import { randomFor } from '../../engine/luck/random.js';
import type { SavedGame } from '../../saves/format.js';
import { Timeline } from './timeline.js';

/** Stores a game, and says whether that worked. */
export type Autosave = (save: SavedGame, isFinished: boolean) => boolean;

/** Fills a seat in a person's place. It sees only the state, as a person would. */
export type Bot<T extends GameTypes = GameTypes> = (state: T['state']) => T['move'] | Promise<T['move']>;

/** A game in progress. Both front ends drive one of these, and it knows no game by name. */
export class Match<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly timeline: Timeline<T>;
  /** By seat. People fill the rest. */
  readonly bots = new Map<number, Bot<T>>();
  /** False while the disk is refusing the game. */
  isSaved = true;
  private hintedAt?: number;
  private readonly listeners = new Set<() => void>();

  /** Without `autosave`, as in the lesson or a replay, nothing is stored. */
  constructor(
    public save: SavedGame<T>,
    private readonly autosave?: Autosave,
  ) {
    this.game = games[save.game];
    this.timeline = new Timeline(this.game, save);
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

  /** The first seat that waits for a person, if any does. */
  get personToMove(): number | undefined {
    return this.game.seatsToMove(this.state).find((seat) => !this.bots.has(seat));
  }

  /**
   * Plays a seat's move and saves it. Only then does anyone hear of it, so what was seen is never lost.
   * `after` is how many moves had been played when it was chosen.
   */
  play(move: T['move'], seat: number, after: number = this.moves): Refusal | undefined {
    if (after !== this.moves) return { refused: 'That position has passed.' };
    if (!this.game.seatsToMove(this.state).includes(seat)) return { refused: 'It is not your turn.' };
    const events = this.game.decide(this.state, move, randomFor(this.save.seed, this.moves + 1));
    if (isRefusal(events)) return events;
    this.timeline.append(events);
    this.update({ turns: [...this.save.turns, { move, events }] });
    return undefined;
  }

  /** Plays one move for a bot whose turn it is, if there is one. */
  async playBot(): Promise<void> {
    const { state, moves } = this;
    const [seat, bot] = [...this.bots].find(([seat]) => this.game.seatsToMove(state).includes(seat)) ?? [];
    if (bot && seat !== undefined) this.play(await bot(state), seat, moves);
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
