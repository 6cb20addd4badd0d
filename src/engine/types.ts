/** The types that make up a game. Code that serves every game leaves them unknown. */
export interface GameTypes {
  /** Every list's entry for a game repeats it, so that the compiler can tell one game's from another's. */
  id: string;
  options: unknown;
  setup: unknown;
  state: unknown;
  move: unknown;
  event: unknown;
  /** Printed as it stands by `review --json`. */
  review: unknown;
}

export interface Turn<T extends GameTypes = GameTypes> {
  move: T['move'];
  events: T['event'][];
  /** Who played it, at a table of several. */
  by?: string;
  /** Whether it was played only to close a contest's board after time was called. No player chose it. */
  isTimeUp?: boolean;
}

/** A game is its events: this is all it takes to show any moment of one. */
export interface History<T extends GameTypes = GameTypes> {
  setup: T['setup'];
  opening: T['event'][];
  turns: Turn<T>[];
}
