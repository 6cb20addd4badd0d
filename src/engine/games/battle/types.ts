import type { Battle, BattleEvent, BattleMove } from './model.js';
import type { BattleReview, UnsolvedReview } from './review.js';

/** What Ninja Quest and Tactics have in common. */
export interface BattleTypes {
  id: string;
  options: unknown;
  setup: unknown;
  state: Battle;
  move: BattleMove;
  event: BattleEvent;
  review: BattleReview | UnsolvedReview;
}
