import type { History } from '../../../types.js';
import type { Battle } from '../../battle/model.js';
import { reviewTurns, type NumberedTurn } from '../../battle/sensei/review.js';
import { rankMoves } from '../../tactics/sensei/advice.js';
import type { Run } from '../model.js';
import type { CastleReview, RoadReview } from '../review.js';
import type { CampaignTypes } from '../types.js';
import { roadChoices } from './advice.js';

function reviewRoad(positions: Run[], { turns }: History<CampaignTypes>): RoadReview[] {
  return turns.flatMap(({ move }, index) => {
    const run = positions[index];
    const choices = run.rules.weighsWholeRun && run.step.phase !== 'battle' ? roadChoices(run) : [];
    const chosen = choices.find((choice) => JSON.stringify(choice.move) === JSON.stringify(move));
    if (!chosen || choices.length < 2) return [];
    const cost = 1 - Math.exp(chosen.worth - choices[0].worth);
    return [
      {
        number: index + 1,
        leg: run.leg,
        move,
        best: cost > 0 ? choices[0].move : move,
        kind: run.step.phase,
        cost,
      },
    ];
  });
}

export function reviewRun(positions: Run[], history: History<CampaignTypes>): CampaignTypes['review'] {
  return { battles: reviewCastles(positions, history), road: reviewRoad(positions, history) };
}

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
