import type { Game } from '#engine/game.js';
import type { GameTypes, History } from '#engine/types.js';

/** A game's events in one row, with the state after each. The screen shows the first k of them. */
export class Timeline<T extends GameTypes = GameTypes> {
  readonly events: T['event'][] = [];
  /** `states[k]` is the state after the first k events. */
  readonly states: T['state'][];
  /** By event, who played the move that it came of, at a table of several. */
  readonly actors: (string | undefined)[] = [];
  /** `moveEnds[n]` is the number of events up to the end of move n. Move 0 is the opening. */
  readonly moveEnds: number[] = [];

  constructor(
    private readonly game: Game<T>,
    history: History<T>,
  ) {
    this.states = [game.start(history.setup)];
    this.append(history.opening);
    for (const turn of history.turns) this.append(turn.events, turn.by);
  }

  get length(): number {
    return this.events.length;
  }

  append(events: T['event'][], by?: string): void {
    for (const event of events) {
      this.states.push(this.game.evolve(this.states[this.length], event));
      this.events.push(event);
      this.actors.push(by);
    }
    this.moveEnds.push(this.length);
  }

  /** How many moves lie wholly within the first `count` events. */
  movesWithin(count: number): number {
    return Math.max(
      0,
      this.moveEnds.findLastIndex((end) => end <= count),
    );
  }

  stateAfterMove(move: number): T['state'] {
    return this.states[this.moveEnds[move]];
  }
}
