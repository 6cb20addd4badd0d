import type { BattleMove, Cast } from './model.js';

// What a review of a battle holds. Sensei works it out.

/** Two claim chances whose gap explains a move. `to` is this ninja's in this section. */
export interface Insight {
  kind:
    | 'lifts' // `from` is hers before the move.
    | 'leadsTo' // The same, but it takes further moves too.
    | 'clears' // `from` is hers while the guards stand.
    | 'needs' // `from` is the best of anyone else's.
    | 'rests' // `from` is the best today of those who can still move.
    | 'spares' // `from` is that of the move that was played, by a ninja who had better things to do.
    | 'instead'; // `from` is that of the move that was played.
  ninja: number;
  section: number;
  from: number;
  to: number;
  /** Whether the board does not show it yet: it takes other moves first, or her move today is spent. */
  isLater: boolean;
  /** Of `needs`: whether somebody else, who has no chance there yet, could come to have one. */
  isForNow?: boolean;
}

export interface MoveReview {
  /** The move's number in the whole game, from 1. */
  number: number;
  /** The same within its battle. */
  turn: number;
  move: BattleMove;
  /** Sensei's own choice, or the move itself if it was as good. */
  best: BattleMove;
  /** For a mistake: of the best moves, the one that explains it, and what it threw away. */
  better?: BattleMove;
  /** Whether it sent a ninja to a certain fall, where the better move does not. */
  wasHopeless?: boolean;
  loss?: Insight;
  /** At a lord's castle, where the other figures are about the win: the lanterns given up by a move that wins as often. */
  lanterns?: number;
  /** The value of the move chosen minus the value of the position: never above 0. */
  skill: number;
  /** The value after the move minus the value of the move. */
  luck: number;
  /** The win chance after the move. */
  chance: number;
}

/** `start + skill + luck` is `result`. */
export interface BattleReview extends Cast {
  start: number;
  skill: number;
  luck: number;
  result: number;
  /** From 0 to 1: the share of best play's chance that the player's choices kept, whatever the dice did. */
  accuracy: number;
  /** Whether time was called on it. It is then reviewed only as far as the player got. */
  isOutOfTime?: boolean;
  /** Whether the computer made every move, so that its accuracy is nobody's. */
  isComputers?: boolean;
  moves: MoveReview[];
}

/** Of a map too large to solve. */
export interface UnsolvedReview extends Record<'start' | 'skill' | 'luck' | 'accuracy', null> {
  result: number | null;
  moves: never[];
}
