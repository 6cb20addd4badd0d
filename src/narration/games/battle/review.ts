import type { BattleReview } from '../../../engine/games/battle/review.js';
import { costliestMove, type Mistake } from '../../../engine/games/battle/sensei/review.js';
import type { BattleTypes } from '../../../engine/games/battle/types.js';
import { TOO_LARGE } from '../../narrator.js';
import { percent, points } from '../../words.js';
import { describeMove } from './names.js';
import { lossSentence } from './reason.js';

export function balanceSentence({
  start,
  skill,
  luck,
  result,
}: Record<'start' | 'skill' | 'luck' | 'result', number>): string {
  return `Start ${percent(start, 1)}, skill ${points(skill)}, luck ${points(luck)}, result ${percent(result, 1)}.`;
}

export function mistakeSentences({ battle, move }: Mistake): string {
  return `${lossSentence(battle, move)} Better was ${describeMove(battle, move.better ?? move.best)}.`;
}

export function costOf({ skill }: { skill: number }): string {
  return `${points(skill).replace('-', '')} points`;
}

export function costliestSentence<Review extends BattleReview>(
  battles: Review[],
  titleOf?: (battle: Review) => string,
): string {
  const worst = costliestMove(battles);
  const moves = battles.flatMap((battle) => battle.moves);
  if (moves.length === 0) return 'No move has been made.';
  if (!worst)
    return moves.every(({ skill }) => skill === 0)
      ? 'Every move was the best one.'
      : 'No move gave up as much as 0.1 points.';
  const { battle, move } = worst;
  const where = `move ${move.turn}${titleOf ? ` at ${titleOf(battle)}` : ''}`;
  return `Costliest: ${where}, ${describeMove(battle, move.move)}, gave up ${costOf(move)}. ${mistakeSentences(worst)}`;
}

export function battleReviewSummary(review: BattleTypes['review']): string[] {
  return review.start === null ? [TOO_LARGE] : [balanceSentence(review), costliestSentence([review])];
}
