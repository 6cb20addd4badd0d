import { isRefusal, type Game, type GameTypes, type Outcome, type Refusal } from '../../engine/game.js';
import { games } from '../../engine/games/list.js';
import { randomFor } from '../../engine/luck/random.js';
import type { SavedGame } from '../../saves/format.js';
import { Timeline } from './timeline.js';

/** Stores a game. If that works, it returns what another copy of the program may have had a say in. */
export type Autosave = (
  save: SavedGame,
  isFinished: boolean,
) => Pick<SavedGame, 'hints' | 'practice'> | undefined;

/** Fills a seat in a person's place. It sees only the state, as a person would. */
export type Bot<T extends GameTypes = GameTypes> = (state: T['state']) => T['move'] | Promise<T['move']>;

/** A game in progress. Both front ends drive one of these, and it knows no game by name. */
export class Match<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  timeline: Timeline<T>;
  /** By seat. People fill the rest. */
  readonly bots = new Map<number, Bot<T>>();
  /** False while the disk is refusing the game. */
  isSaved = true;
  /** How many moves had been played each time that Sensei was asked. */
  readonly hintedAt = new Set<number>();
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

  /** In a puzzle that is not yet solved, goes back to the position after so many moves. Says whether it did. */
  takeBack(moves: number): boolean {
    if (!this.save.puzzle || this.outcome === 'won' || moves < 0 || moves >= this.moves) return false;
    const turns = this.save.turns.slice(0, moves);
    this.timeline = new Timeline(this.game, { ...this.save, turns });
    this.hintedAt.clear();
    this.update({ turns });
    return true;
  }

  /** A puzzle's first hint is only its idea. */
  get nextHintIsIdea(): boolean {
    return this.save.puzzle !== undefined && this.save.hints === 0;
  }

  /** Asking again about the same position is the same hint. */
  noteHint(): void {
    if (this.hintedAt.has(this.moves)) return;
    this.hintedAt.add(this.moves);
    this.update({ hints: this.save.hints + 1 });
  }

  /** For the moment of leaving, when there is no next move to try again with. */
  saveIfUnsaved(): void {
    if (!this.isSaved) this.update({});
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  private update(changes: Partial<SavedGame<T>>): void {
    this.save = { ...this.save, ...changes, lastPlayedAt: new Date().toISOString() };
    // A game is not worth keeping before its first move, unless its hints must outlast starting it again.
    const { puzzle, daily, practice } = this.save;
    if (this.autosave && (this.moves > 0 || puzzle || (daily && !practice))) {
      const stored = this.autosave(this.save, this.outcome !== undefined);
      this.isSaved = stored !== undefined;
      if (stored) this.save = { ...this.save, hints: stored.hints, practice: stored.practice };
    }
    for (const listener of this.listeners) listener();
  }
}
