import type { BattleTypes } from '../../../engine/games/battle/model.js';
import {
  costliestMove,
  type BattleReview,
  type MoveReview,
} from '../../../engine/games/battle/sensei/review.js';
import { describeMove } from '../../../narration/games/battle/events.js';
import { balanceSentence, costliestSentence } from '../../../narration/games/battle/review.js';
import { TOO_LARGE } from '../../../narration/narrator.js';
import { percent, points } from '../../../narration/words.js';
import type { PlainConsole } from '../../console.js';
import { drawChart } from '../../pictures.js';

export function moveByMove(out: PlainConsole, battle: BattleReview): string[] {
  const chances = [battle.start, ...battle.moves.map((move) => move.chance)];
  return [
    ...out.art(drawChart(chances, 0, 1, percent)),
    ...battle.moves.map(
      ({ number, move, skill, luck, chance }) =>
        `Move ${number}, ${describeMove(move)}: skill ${points(skill)}, luck ${points(luck)}, win chance ${percent(chance, 1)}.`,
    ),
    balanceSentence(battle),
  ];
}

export function costliestLines(moves: MoveReview[]): string[] {
  const worst = costliestMove(moves);
  const takeOver =
    worst && `To take over there, run "ninja-tui replay" on this game with --take-over ${worst.number}.`;
  return [costliestSentence(moves), ...(takeOver ? [takeOver] : [])];
}

export function battleReviewLines(out: PlainConsole, review: BattleTypes['review']): string[] {
  return review.start === null ? [TOO_LARGE] : [...moveByMove(out, review), ...costliestLines(review.moves)];
}
