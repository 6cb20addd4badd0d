import type { History } from '../../../types.js';
import { evolveBattle } from '../../battle/evolve.js';
import type { Battle } from '../../battle/model.js';
import { lanternsLost } from '../../battle/queries.js';
import { reviewTurns, type NumberedTurn } from '../../battle/sensei/review.js';
import { rankMoves } from '../../tactics/sensei/advice.js';
import type { Run } from '../model.js';
import type { CastleReview, LanternFigures, RoadReview } from '../review.js';
import type { CampaignTypes } from '../types.js';
import { roadChoices } from './advice.js';
import { weighRoad } from './lanternAdvice.js';
import { parAhead } from './lanternOutlook.js';

function reviewRoad(positions: Run[], { turns }: History<CampaignTypes>): RoadReview[] {
  return turns.flatMap(({ move }, index) => {
    const run = positions[index];
    const { weighsWholeRun, hasLanterns } = run.rules;
    const choices =
      weighsWholeRun && run.step.phase !== 'battle' ? (hasLanterns ? weighRoad : roadChoices)(run) : [];
    const chosen = choices.find((choice) => JSON.stringify(choice.move) === JSON.stringify(move));
    if (!chosen || choices.length < 2) return [];
    const loss = choices[0].worth - chosen.worth;
    const cost = hasLanterns ? Math.min(1, loss / run.lanterns) : 1 - Math.exp(-loss);
    return [
      {
        number: index + 1,
        leg: run.leg,
        move,
        best: cost > 0 ? choices[0].move : move,
        kind: run.step.phase,
        cost,
        ...(hasLanterns && { lanterns: loss }),
      },
    ];
  });
}

export function reviewRun(positions: Run[], history: History<CampaignTypes>): CampaignTypes['review'] {
  return { battles: reviewCastles(positions, history), road: reviewRoad(positions, history) };
}

function lanternFigures(gate: Run, first: Battle, turns: NumberedTurn[]): Partial<LanternFigures> {
  if (!first.stakes) return {};
  const last = turns.flatMap(({ events }) => events).reduce(evolveBattle, first);
  return { lanterns: first.stakes.lanterns, par: parAhead(gate), lost: last.result ? lanternsLost(last) : 0 };
}

interface Fought {
  gate: Run;
  first: Battle;
  attempt: number;
  turns: NumberedTurn[];
}

function battlesIn(positions: Run[], history: History<CampaignTypes>): Fought[] {
  const fought: Fought[] = [];
  for (const [index, { move, events }] of history.turns.entries()) {
    const gate = positions[index + 1];
    if (move.type === 'fight') {
      const battleEvents = events.flatMap((event) => (event.type === 'battle' ? [event.event] : []));
      fought.at(-1)?.turns.push({ number: index + 1, move: move.move, events: battleEvents });
    } else if (gate.step.phase === 'battle' && !gate.step.battle.result) {
      fought.push({ gate, first: gate.step.battle, attempt: gate.step.attempt, turns: [] });
    }
  }
  return fought;
}

function reviewed({ gate, first, attempt, turns }: Fought): CastleReview[] {
  const review = reviewTurns(rankMoves, first, turns);
  return review
    ? [{ castle: first.map.name, attempt, ...lanternFigures(gate, first, turns), ...review }]
    : [];
}

export function reviewCastles(positions: Run[], history: History<CampaignTypes>): CastleReview[] {
  return battlesIn(positions, history).flatMap(reviewed);
}

/** The battle that ended last, without the wait for all that came before it. */
export function reviewLastCastle(
  positions: Run[],
  history: History<CampaignTypes>,
): CastleReview | undefined {
  return battlesIn(positions, history)
    .filter(({ turns }) => turns.some(({ events }) => events.at(-1)?.type === 'ended'))
    .slice(-1)
    .flatMap(reviewed)[0];
}
