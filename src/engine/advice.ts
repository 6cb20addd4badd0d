/** What the castle ahead would cost, where a result is a matter of degree. */
export interface Forecast {
  /** The lanterns that best play loses there, on average. */
  par: number;
  /** Those that would be lit at its gate. */
  lanterns: number;
  /** The offer that Sensei would take on the way, at a crossroads or at the camp. */
  offer?: string;
  /** The ninja to whom Sensei would give the gift that comes on the way. */
  taker?: number;
}

export interface Choice<Move> {
  move: Move;
  /** The chance to win after this move, with best play from then on. */
  chance: number | null;
  forecast?: Forecast;
}

/** A chance is null where the position is too large to solve. */
export interface Advice<Move = unknown> {
  chance: number | null;
  /** What the forecasts of the choices are held against. It stays the same through all the questions of one choice. */
  baseline?: Forecast;
  /** On the road, each lord's castle for the team as it stands. */
  lords?: Forecast[];
  /** Every legal move. Sensei's suggestion is first. */
  choices: Choice<Move>[];
  /** How Sensei would go on from its suggestion, if all went as is likeliest. Its reasons are drawn from this. */
  line?: Move[];
  /** Whether the win is not only certain, but leaves nothing to work out. */
  isPlainWin?: boolean;
  /** Where a battle can no longer be won, the move that brings its end nearest. */
  resignation?: Move;
  /** In a game of several seats, the chance of each. The other chances are those of the seat to move. */
  bySeat?: number[];
  isEstimate?: boolean;
}

/** Chances this close, as a share of the larger, differ only by rounding. */
const ROUNDING = 1e-12;

export function isTie(a: number, b: number): boolean {
  return Math.abs(a - b) <= Math.max(a, b) * ROUNDING;
}

/** Best first. Among moves that tie for best, or where chances are not known, `preference` decides. */
export function rankChoices<Move>(
  choices: Choice<Move>[],
  preference: (move: Move) => number,
): Choice<Move>[] {
  const top = Math.max(...choices.map(({ chance }) => chance ?? 0));
  const worth = ({ chance }: Choice<Move>): number => (chance === null || isTie(chance, top) ? top : chance);
  return choices.toSorted((a, b) => worth(b) - worth(a) || preference(b.move) - preference(a.move));
}

/** A tenth of a point. Less than this cannot be shown, and so is not called a mistake. */
const LEAST_MISTAKE = 0.001;

export function isMistake({ skill }: { skill: number }): boolean {
  return -skill >= LEAST_MISTAKE;
}
