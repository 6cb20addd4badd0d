import { isRefusal, type Game, type Outcome, type Refusal } from '#engine/game.js';
import { gameNamed } from '#engine/games/list.js';
import type { GameTypes, Turn } from '#engine/types.js';
import type { ContestInfo, Member, SavedGame } from '#saves/format.js';
import { diceOf, newDiceKey } from '../dice.js';
import { Listeners } from '../listeners.js';
import { modeOf, type Mode } from './mode.js';
import { Timeline } from './timeline.js';

export const NOT_YOUR_TURN = 'It is not your turn.';
export const PASSED = 'That position has passed.';

/**
 * Saves a game, and returns nothing if that fails. Otherwise it returns the count of hints and the practice flag as they
 * were stored, since another running copy of the program may have changed them.
 */
export type Autosave = (
  save: SavedGame,
  isFinished: boolean,
) => Pick<SavedGame, 'hints' | 'practice'> | undefined;

export type TurnMetadata = Pick<Turn, 'by' | 'isTimeUp'>;

/** A game in progress. Both front ends drive one of these, and it knows no game by name. */
export class Match<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  timeline: Timeline<T>;

  /** False while the disk is refusing the game. */
  isSaved = true;
  /** A game that was saved at a table may be resumed without one. */
  isHosted = false;
  /** Whether the player has given up a lost battle, which always earns the offer of another go. */
  wasResigned = false;
  /** How many moves had been played each time that Sensei was asked. */
  readonly hintedAt = new Set<number>();
  private readonly listeners = new Listeners();
  readonly subscribe = this.listeners.add;

  /** Without `autosave`, as in the lesson or a replay, nothing is stored. */
  constructor(
    public save: SavedGame<T>,
    private readonly autosave?: Autosave,
  ) {
    this.game = gameNamed<T>(save.game);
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

  get mode(): Mode {
    return modeOf(this.save);
  }

  /**
   * Plays a seat's move and saves it. Only then does anyone hear of it, so what was seen is never lost.
   * `after` is how many moves had been played when it was chosen.
   */
  play(
    move: T['move'],
    seat: number,
    after: number = this.moves,
    { by, isTimeUp }: TurnMetadata = {},
  ): Refusal | undefined {
    if (after !== this.moves) return { refused: PASSED };
    if (!this.game.seatsToMove(this.state).includes(seat)) return { refused: NOT_YOUR_TURN };
    const events = this.game.decide(this.state, move, diceOf(this.save, this.moves + 1));
    if (isRefusal(events)) return events;
    this.timeline.append(events, by);
    this.update({
      turns: [...this.save.turns, { move, events, ...(by && { by }), ...(isTimeUp && { isTimeUp }) }],
    });
    return undefined;
  }

  /** Notes who sits at a hosted table. */
  noteMembers(people: Member[]): void {
    this.isHosted = true;
    const party = people.map(({ name, isHost, key, standIn, hints }) => ({
      name,
      isHost,
      key,
      standIn,
      hints,
    }));
    this.update({ party });
  }

  noteContest(changes: Partial<ContestInfo>): void {
    const { contest } = this.save;
    if (contest) this.update({ contest: { ...contest, ...changes } });
  }

  /** From the next move on, the seed no longer foretells the dice. It is stored with the next change. */
  keepDiceSecret(): void {
    this.save = {
      ...this.save,
      diceKey: this.save.diceKey ?? newDiceKey(),
    };
  }

  /** Goes back to the position after so many moves, if that is allowed. Says whether it did. */
  takeBack(moves: number): boolean {
    if (!this.mode.mayTakeBack || this.outcome === 'won' || moves < 0 || moves >= this.moves) return false;
    const turns = this.save.turns.slice(0, moves);
    this.timeline = new Timeline(this.game, { ...this.save, turns });
    this.hintedAt.clear();
    this.update({ turns });
    return true;
  }

  /** What the next hint says, if that is not a move. */
  get nextIdea(): string | undefined {
    return this.save.hints === 0 ? this.mode.idea : undefined;
  }

  /** Asking again about the same position is the same hint. */
  noteHint(): void {
    if (this.hintedAt.has(this.moves)) return;
    this.hintedAt.add(this.moves);
    this.update({ hints: this.save.hints + 1 });
  }

  saveNow(): void {
    this.update({});
  }

  private update(changes: Partial<SavedGame<T>>): void {
    this.save = { ...this.save, ...changes, lastPlayedAt: new Date().toISOString() };
    if (this.autosave && (this.moves > 0 || this.save.hints > 0 || this.mode.isKeptUnplayed)) {
      const stored = this.autosave(this.save, this.outcome !== undefined);
      this.isSaved = stored !== undefined;
      if (stored) this.save = { ...this.save, hints: stored.hints, practice: stored.practice };
    }
    this.listeners.notify();
  }
}
