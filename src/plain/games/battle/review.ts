import type { BattleReview } from '#engine/games/battle/review.js';
import { costliestMove, isSlip } from '#engine/games/battle/sensei/review.js';
import type { BattleTypes } from '#engine/games/battle/types.js';
import { measureOf } from '#narration/games/battle/measure.js';
import { describeMove } from '#narration/games/battle/names.js';
import {
  accuracySentence,
  balanceSentence,
  costliestSentence,
  mistakeSentences,
  thrownAway,
} from '#narration/games/battle/review.js';
import { TOO_LARGE } from '#narration/narrator.js';
import type { PlainConsole } from '#plain/console.js';
import { drawChart } from '#plain/pictures.js';

export function moveByMove(out: PlainConsole, battle: BattleReview): string[] {
  const { name, figure, change } = measureOf(battle);
  const chances = [battle.start, ...battle.moves.map((move) => move.chance)];
  return [
    ...out.art(drawChart(chances, 0, 1, (value) => figure(value))),
    ...battle.moves.flatMap((move) => [
      `Move ${move.turn}, ${describeMove(battle, move.move)}: skill ${change(move.skill)}, luck ${change(move.luck)}, ${name} ${figure(move.chance, 1)}.${thrownAway([move])}`,
      ...(isSlip({ battle, move }) ? [`  ${mistakeSentences({ battle, move })}`] : []),
    ]),
    balanceSentence(battle),
    accuracySentence(battle),
  ];
}

export function costliestLines<Review extends BattleReview>(
  battles: Review[],
  titleOf?: (battle: Review) => string,
): string[] {
  const worst = costliestMove(battles)?.move;
  const takeOver =
    worst && `To take over there, run "ninja-tui replay" on this game with --take-over ${worst.number}.`;
  return [costliestSentence(battles, titleOf), ...(takeOver ? [takeOver] : [])];
}

export function battleReviewLines(out: PlainConsole, review: BattleTypes['review']): string[] {
  return review.start === null ? [TOO_LARGE] : [...moveByMove(out, review), ...costliestLines([review])];
}
