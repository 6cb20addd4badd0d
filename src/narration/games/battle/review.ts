import type { BattleTypes } from '../../../engine/games/battle/model.js';
import {
  costliestMove,
  type BattleReview,
  type MoveReview,
} from '../../../engine/games/battle/sensei/review.js';
import { TOO_LARGE } from '../../narrator.js';
import { percent, points } from '../../words.js';
import { describeMove } from './events.js';

export function balanceSentence({ start, skill, luck, result }: BattleReview): string {
  return `Start ${percent(start, 1)}, skill ${points(skill)}, luck ${points(luck)}, result ${percent(result, 1)}.`;
}

export function costliestSentence(moves: MoveReview[]): string {
  const worst = costliestMove(moves);
  if (!worst) return moves.length > 0 ? 'Every move was the best one.' : 'No move has been made.';
  const size = points(worst.skill).replace('-', '');
  const cost = Number(size) === 0 ? 'under 0.1' : size;
  return `Costliest: move ${worst.number}, ${describeMove(worst.move)}, gave up ${cost} points. Better was ${describeMove(worst.best)}.`;
}

export function battleReviewSummary(review: BattleTypes['review']): string[] {
  return review.start === null ? [TOO_LARGE] : [balanceSentence(review), costliestSentence(review.moves)];
}
