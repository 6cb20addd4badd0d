import { costliestMove, type BattleReview, type Review } from '../../../engine/games/battle/sensei/review.js';
import { describeMove } from '../../../narration/games/battle/events.js';
import {
  balanceSentence,
  castleTitle,
  costliestSentence,
  reviewedMoves,
  reviewSummary,
} from '../../../narration/games/battle/review.js';
import { percent, points } from '../../../narration/words.js';
import type { PlainConsole } from '../../console.js';
import { drawChart } from '../../pictures.js';

function battleLines(out: PlainConsole, battle: BattleReview): string[] {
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

function detailLines(out: PlainConsole, review: Review): string[] {
  switch (review.kind) {
    case 'battle':
      return battleLines(out, review.battle);
    case 'run':
      return review.battles.flatMap((battle) => [castleTitle(battle), ...battleLines(out, battle), '']);
    case 'scores':
      return review.players.flatMap(({ name, scores }) => [
        `${name} scored: ${[0, ...scores].join(', ')}`,
        ...out.art(drawChart([0, ...scores], Math.min(0, ...scores), Math.max(0, ...scores), String)),
      ]);
    case 'tooLarge':
      return [];
  }
}

export function reviewLines(out: PlainConsole, review: Review): string[] {
  const moves = reviewedMoves(review);
  const worst = costliestMove(moves);
  return [
    ...detailLines(out, review),
    ...(moves.length > 0 ? [costliestSentence(moves)] : reviewSummary(review)),
    ...(worst
      ? [`To take over there, run "ninja-tui replay" on this game with --take-over ${worst.number}.`]
      : []),
  ];
}
