import {
  costliestMove,
  type BattleReview,
  type CastleReview,
  type MoveReview,
  type Review,
} from '../../../engine/games/battle/sensei/review.js';
import { percent, points } from '../../words.js';
import { describeMove } from './events.js';

export const NO_CHOICES = 'Lantern Trail has no choices, so there is no skill to judge: it was all luck.';
export const TOO_LARGE = 'The win chance is not available: this map is too large to solve exactly.';

export function castleTitle({ castle, attempt }: CastleReview): string {
  return attempt > 1 ? `${castle}, again` : castle;
}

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

export function reviewedMoves(review: Review): MoveReview[] {
  if (review.kind === 'battle') return review.battle.moves;
  return review.kind === 'run' ? review.battles.flatMap((battle) => battle.moves) : [];
}

/** The few sentences that follow a game. */
export function reviewSummary(review: Review): string[] {
  switch (review.kind) {
    case 'battle':
      return [balanceSentence(review.battle), costliestSentence(review.battle.moves)];
    case 'run':
      if (review.battles.length === 0) return ['No battle has been fought yet.'];
      return [
        ...review.battles.map((battle) => `${castleTitle(battle)}: ${balanceSentence(battle)}`),
        costliestSentence(reviewedMoves(review)),
      ];
    case 'scores':
      return [NO_CHOICES];
    case 'tooLarge':
      return [TOO_LARGE];
  }
}
