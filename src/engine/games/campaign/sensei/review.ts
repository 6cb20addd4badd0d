import type { History } from '../../../history.js';
import type { Battle } from '../../battle/model.js';
import { reviewTurns, type BattleReview, type NumberedTurn } from '../../battle/sensei/review.js';
import { rankMoves } from '../../tactics/sensei/advice.js';
import type { CampaignTypes, Run } from '../model.js';

export type CastleReview = BattleReview & { castle: string; attempt: number };

export function reviewCastles(positions: Run[], history: History<CampaignTypes>): CastleReview[] {
  const fought: { first: Battle; attempt: number; turns: NumberedTurn[] }[] = [];
  for (const [index, { move, events }] of history.turns.entries()) {
    const { step } = positions[index + 1];
    if (events[0].type === 'battleStarted' && step.phase === 'battle') {
      fought.push({ first: step.battle, attempt: step.attempt, turns: [] });
    } else if (move.type === 'fight') {
      const battleEvents = events.flatMap((event) => (event.type === 'battle' ? [event.event] : []));
      fought.at(-1)?.turns.push({ number: index + 1, move: move.move, events: battleEvents });
    }
  }
  return fought.flatMap(({ first, attempt, turns }) => {
    const review = reviewTurns(rankMoves, first, turns);
    return review ? [{ castle: first.map.name, attempt, ...review }] : [];
  });
}
