import type { Belt } from '../../engine/belts.js';
import { isRefusal, type Game, type Outcome, type Refusal } from '../../engine/game.js';
import { games } from '../../engine/games/list.js';
import { randomFor } from '../../engine/luck/random.js';
import type { GameTypes } from '../../engine/types.js';
import type { Member, SavedGame } from '../../saves/format.js';
import type { JobRunner } from '../jobs/jobs.js';
import { NOT_YOUR_TURN } from './chair.js';
import { adviceOn } from './finish.js';
import { Timeline } from './timeline.js';

/** Stores a game. If that works, it returns what another copy of the program may have had a say in. */
export type Autosave = (
  save: SavedGame,
  isFinished: boolean,
) => Pick<SavedGame, 'hints' | 'practice'> | undefined;

/** A game in progress. Both front ends drive one of these, and it knows no game by name. */
export class Match<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  timeline: Timeline<T>;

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
    this.game = games[save.game] as Game<T>;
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
    return this.game.seatsToMove(this.state).find((seat) => !this.botAt(seat));
  }

  /** Who plays a seat in a person's place: a computer rival, or at a hosted table a stand-in. */
  botAt(seat: number): Belt | 'removed' | undefined {
    const { seats } = this.game;
    return seats && (seats.players(this.state)[seat].belt ?? this.save.party?.[seat]?.standIn);
  }

  /**
   * Plays a seat's move and saves it. Only then does anyone hear of it, so what was seen is never lost.
   * `after` is how many moves had been played when it was chosen.
   */
  play(move: T['move'], seat: number, after: number = this.moves): Refusal | undefined {
    if (after !== this.moves) return { refused: 'That position has passed.' };
    if (!this.game.seatsToMove(this.state).includes(seat)) return { refused: NOT_YOUR_TURN };
    const events = this.game.decide(this.state, move, randomFor(this.save.seed, this.moves + 1));
    if (isRefusal(events)) return events;
    this.timeline.append(events);
    this.update({ turns: [...this.save.turns, { move, events }] });
    return undefined;
  }

  /** Plays one move for a bot whose turn it is, if there is one. */
  async playBot(runner: JobRunner): Promise<void> {
    const { state, moves, game, save } = this;
    const seat = game.seatsToMove(state).at(0);
    const bot = seat === undefined ? undefined : this.botAt(seat);
    if (seat === undefined || !bot || !game.seats) return;
    const move =
      bot === 'removed'
        ? game.seats.leaving
        : game.seats.rivalMove(state, bot, randomFor(save.seed, `rival ${moves}`));
    this.play(move ?? (await adviceOn(this, runner))?.choices[0].move, seat, moves);
  }

  /** Notes who sits at a hosted table. The first release would not know them. */
  seatParty(party: Member[]): void {
    this.update({ party, format: Math.max(2, this.save.format) });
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
    // A game is not worth keeping before its first move, unless its hints or its company must outlast it.
    const { puzzle, daily, practice, party } = this.save;
    if (this.autosave && (this.moves > 0 || puzzle || party || (daily && !practice))) {
      const stored = this.autosave(this.save, this.outcome !== undefined);
      this.isSaved = stored !== undefined;
      if (stored) this.save = { ...this.save, hints: stored.hints, practice: stored.practice };
    }
    for (const listener of this.listeners) listener();
  }
}
