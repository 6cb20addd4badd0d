import type { Battle } from '#engine/games/battle/model.js';
import { isForLanterns } from '#engine/games/battle/queries.js';
import type { BattleReview, MoveReview } from '#engine/games/battle/review.js';
import { costliestMove, type Mistake } from '#engine/games/battle/sensei/review.js';
import type { BattleTypes } from '#engine/games/battle/types.js';
import { sum } from '#engine/util/lists.js';
import { TOO_LARGE } from '#narration/narrator.js';
import { percent } from '#narration/words.js';
import { measureOf, parFigure } from './measure.js';
import { describeMove } from './names.js';
import { lossSentence } from './reason.js';

/** What these moves at a lord's castle cost beside the win, to follow their other figures. */
export function thrownAway(moves: MoveReview[]): string {
  const lanterns = sum(moves.map((move) => move.lanterns ?? 0));
  return lanterns > 0 ? ` Thrown away: ${parFigure(lanterns)} lanterns.` : '';
}

export function balanceSentence(
  review: Pick<BattleReview, 'start' | 'skill' | 'luck' | 'result' | 'stakes'> & { moves?: MoveReview[] },
): string {
  const { start, skill, luck, result, moves = [] } = review;
  const { figure, change } = measureOf(review);
  const split = `skill ${change(skill)}, luck ${change(luck)}`;
  return isForLanterns(review)
    ? `Par ${figure(start)}, ${split}, lost ${Number(figure(result)) || 0}.`
    : `Start ${figure(start, 1)}, ${split}, result ${figure(result, 1)}.${thrownAway(moves)}`;
}

export const COMPUTERS_BATTLE = 'The computer made every move.';

export function accuracySentence({ accuracy, isOutOfTime, isComputers }: BattleReview): string {
  if (isComputers) return COMPUTERS_BATTLE;
  return `Accuracy ${percent(accuracy, 1)}${isOutOfTime ? ', out of time' : ''}.`;
}

export function mistakeSentences({ battle, move }: Mistake): string {
  return `${lossSentence(battle, move)} Better was ${describeMove(battle, move.better ?? move.best)}.`;
}

export function costOf(
  { skill, lanterns }: Pick<MoveReview, 'skill' | 'lanterns'>,
  cast: Pick<Battle, 'stakes'> = {},
): string {
  if (lanterns) return `${parFigure(lanterns)} lanterns`;
  const { change, unit } = measureOf(cast);
  return `${change(skill).replace('-', '')} ${unit}`;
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
      : `No move gave up as much as ${measureOf(battles[0]).least}.`;
  const { battle, move } = worst;
  const where = `move ${move.turn}${titleOf ? ` at ${titleOf(battle)}` : ''}`;
  return `Costliest: ${where}, ${describeMove(battle, move.move)}, gave up ${costOf(move, battle)}. ${mistakeSentences(worst)}`;
}

export function battleReviewSummary(review: BattleTypes['review']): string[] {
  return review.start === null
    ? [TOO_LARGE]
    : [balanceSentence(review), accuracySentence(review), costliestSentence([review])];
}

/** For an ending: the one slip that mattered, or that there was none. */
export function slipSentence(review: BattleReview): string {
  const worst = costliestMove([review]);
  if (review.start === 0) return 'This battle could never have been won.';
  const noSlip = `You made no slip${review.accuracy < 1 ? ' that mattered' : ''}`;
  // Where a castle can be partly taken, a section left open need not be the dice's doing.
  if (!worst && isForLanterns(review)) return `${noSlip}.`;
  if (!worst)
    return review.result === 1 ? `${noSlip}. Well fought!` : `${noSlip}, and the dice were against you.`;
  const { move } = worst;
  return `The slip that mattered was move ${move.turn}, ${describeMove(review, move.move)}. ${mistakeSentences(worst)}`;
}
