import type { Advice } from '../../../advice.js';
import { maxBy } from '../../../util/lists.js';
import { formatFighters } from '../../battle/fighters.js';
import { evolveRun } from '../evolve.js';
import type { CampaignMove, Run } from '../model.js';
import { castlesOn, gateOf, isLastLeg } from '../road.js';
import { legalRunMoves } from '../rules/decide.js';
import { prizesAhead } from '../rules/offers.js';
import { afterRoadMove } from '../rules/walk.js';
import { hopedLanterns, parAfter, parAhead, roughLanterns, waysToGive } from './lanternOutlook.js';
import { afterChoosing, settledRun } from './outlook.js';
import { roadEstimator } from './roadEstimate.js';

export interface Weighed {
  move: CampaignMove;
  /** The lanterns that the run can hope to end with, give or take a sum that is the same for every move. */
  worth: number;
}

/** A reroll is kept for worse dice than these, unless it gains so many lanterns. */
const REROLLS_RESERVE = 0.05;

function restOfLeg(run: Run): (there: Run) => number {
  const { ofRolling } = roadEstimator(run, (after) => ({ chance: 0, worth: roughLanterns(after) }));
  return (there) => (there.space < gateOf(run) ? ofRolling(there).worth : 0);
}

/** What the best prize of the castle ahead would add. */
function prizeWorth(run: Run): number {
  if (isLastLeg(run)) return 0;
  const there = evolveRun(run, { type: 'legStarted', rider: run.rider, prizes: prizesAhead(run) });
  if (there.step.phase !== 'prize') return 0;
  return (
    Math.max(...there.step.offers.map((_, option) => roughLanterns(afterChoosing(there, option)))) -
    roughLanterns(there)
  );
}

function weigherFor(run: Run): (move: CampaignMove) => number {
  const { step } = run;
  // With a fork still to come, there is no one castle to solve.
  if (castlesOn(run, run.leg).length > 1 && step.phase !== 'fork')
    return (move) => roughLanterns(settledRun(afterRoadMove(run, move)));
  if (step.phase === 'fork')
    return (move) => hopedLanterns(afterRoadMove(run, move)) + prizeWorth(afterRoadMove(run, move));
  if (step.phase === 'tile') {
    const tried = waysToGive(run).map(({ team }) => formatFighters(team));
    const last = waysToGive(run)[tried.length - 1];
    return (move) => {
      const after = afterRoadMove(run, move);
      // One who is not tried is judged by how far she falls short of the last who was.
      return tried.includes(formatFighters(after.team))
        ? hopedLanterns(after)
        : hopedLanterns(last) + roughLanterns(after) - roughLanterns(last);
    };
  }

  const rest = restOfLeg(run);
  const worthOf = (there: Run): number => {
    if (there.step.phase !== 'crossroads')
      return Math.max(...waysToGive(there).map(hopedLanterns)) + rest(there);
    const outcomes = there.step.offers.map((_, option) => afterChoosing(there, option));
    const best = maxBy(outcomes, (after) => roughLanterns(after) + rest(after));
    return hopedLanterns(best) + rest(best);
  };
  return (move) => worthOf(afterRoadMove(run, move)) - (move.type === 'reroll' ? REROLLS_RESERVE : 0);
}

/** Every answer to a question on the road, best first. */
export function weighRoad(run: Run): Weighed[] {
  const weigh = weigherFor(run);
  return legalRunMoves(run)
    .map((move) => ({ move, worth: weigh(move) }))
    .sort((a, b) => b.worth - a.worth);
}

/** Par is given only where it is a fact about one castle, and never for each ninja who might take a gift. */
export function adviseLanternRoad(run: Run): Advice<CampaignMove> {
  const { step } = run;
  if (step.phase === 'battle' || step.phase === 'gate') return { chance: null, choices: [] };
  const hasCastle = castlesOn(run, run.leg).length === 1;
  const showsPar = step.phase === 'fork' || step.phase === 'dice' || step.phase === 'crossroads';
  const choices = weighRoad(run).map(({ move }) => ({
    move,
    chance: null,
    ...(showsPar && move.type !== 'reroll' && { par: parAfter(run, move) }),
  }));
  return { chance: null, choices, ...(hasCastle && { par: parAhead(run) }) };
}
