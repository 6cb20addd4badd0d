import { isMistake } from '#engine/advice.js';
import type { RaceMove, RaceMoveReview, RaceReview } from '#engine/games/race/model.js';
import { costliestDie } from '#engine/games/race/sensei/review.js';
import { balanceSentence, COMPUTERS_BATTLE, costOf } from '../battle/review.js';

const ESTIMATED = 'With more than two players, every chance is an estimate.';

export function faceOf(move: RaceMove): number {
  return move.type === 'takeDie' ? move.face : 0;
}

export function dieVerdict(
  { players }: RaceReview,
  { player, move, best, skill, isStandIn }: RaceMoveReview,
): string {
  const { name } = players[player];
  const taken = `${isStandIn ? `For ${name}, the computer` : name} took the ${faceOf(move)}`;
  return isMistake({ skill })
    ? `${taken}, which gave up ${costOf({ skill })}. Better was the ${faceOf(best)}.`
    : `${taken}, which was as good as any.`;
}

function costliestDieSentence(review: RaceReview): string {
  const worst = costliestDie(review);
  if (worst) return `Costliest: move ${worst.number}. ${dieVerdict(review, worst)}`;
  return review.moves.length > 0 ? 'No person took a wrong die.' : 'No move has been made.';
}

export function raceVerdict(review: RaceReview): string[] {
  return [
    ...review.players.map(
      (player) => `${player.name}: ${player.accuracy === null ? COMPUTERS_BATTLE : balanceSentence(player)}`,
    ),
    costliestDieSentence(review),
    ...(review.isEstimate ? [ESTIMATED] : []),
  ];
}

/** For an ending: the one slip that mattered, or that there was none. */
export function dieSlipSentence(review: RaceReview): string {
  const worst = costliestDie(review);
  if (!worst) return 'No person took a wrong die.';
  return `The slip that mattered: in move ${worst.number}, ${review.players[worst.player].name} took the ${faceOf(worst.move)}. Better was the ${faceOf(worst.best)}.`;
}
