import type { Advice } from '../../../advice.js';
import { maxBy } from '../../../util/lists.js';
import { adviseTactics, dealOdds, parOf } from '../../tactics/sensei/advice.js';
import { changed, evolveRun } from '../evolve.js';
import { CASTLE_BATTLE } from '../lens.js';
import type { CampaignMove, Run } from '../model.js';
import { castlesOn, hasDice, isLastLeg, lordsAhead } from '../road.js';
import { sharedChanges } from '../rules/boons.js';
import { battleAhead } from '../rules/castles.js';
import { asksNothing, legalRunMoves, startLeg } from '../rules/decide.js';
import { campOffers } from '../rules/offers.js';
import { afterRoadMove } from '../rules/walk.js';
import {
  afterChoosing,
  hopedLanterns,
  parAfter,
  parAhead,
  roughLanterns,
  settledRun,
  waysToGive,
} from './outlook.js';
import { restOfLeg } from './roadEstimate.js';

export interface Weighed {
  move: CampaignMove;
  /** The lanterns that the run can hope to end with, give or take a sum that is the same for every move. */
  worth: number;
}

/** A reroll is kept for worse dice than these, unless it gains so many lanterns. */
const REROLLS_RESERVE = 0.05;

/** What the best prize of the castle ahead would add. */
function prizeWorth(run: Run): number {
  if (isLastLeg(run)) return 0;
  const there = evolveRun(run, startLeg(run, true));
  if (there.step.phase !== 'prize') return 0;
  return (
    Math.max(...there.step.offers.map((_, option) => roughLanterns(afterChoosing(there, option)))) -
    roughLanterns(there)
  );
}

function forkWorth(there: Run): number {
  if (hasDice(there, there.leg)) return hopedLanterns(there) + prizeWorth(there);
  return Math.max(
    ...campOffers(there).map(({ boon }) => hopedLanterns(changed(there, sharedChanges(there, boon)))),
  );
}

function weigherFor(run: Run): (move: CampaignMove) => number {
  const { step } = run;
  const after = (move: CampaignMove): Run => afterRoadMove(run, move);
  if (step.phase === 'fork') return (move) => forkWorth(after(move));
  // With a fork still to come, there is no one castle to solve.
  if (castlesOn(run, run.leg).length > 1)
    return (move) => roughLanterns(move.type === 'giveTile' ? after(move) : settledRun(after(move)));
  if (step.phase === 'tile' || step.phase === 'camp') return (move) => hopedLanterns(after(move));

  const rest = restOfLeg(run);
  const worthOf = (there: Run): number => {
    if (there.step.phase !== 'crossroads')
      return Math.max(...waysToGive(there).map(([given]) => hopedLanterns(given))) + rest(there);
    const outcomes = there.step.offers.map((_, option) => afterChoosing(there, option));
    const best = maxBy(outcomes, (chosen) => roughLanterns(chosen) + rest(chosen));
    return hopedLanterns(best) + rest(best);
  };
  return (move) => worthOf(after(move)) - (move.type === 'reroll' ? REROLLS_RESERVE : 0);
}

/** Every answer to a question on the road, best first. */
export function weighRoad(run: Run): Weighed[] {
  const weigh = weigherFor(run);
  return legalRunMoves(run)
    .map((move) => ({ move, worth: weigh(move) }))
    .sort((a, b) => b.worth - a.worth);
}

/** Every par and chance is exact. Only the order of the choices is an estimate. */
function adviseOnRoad(run: Run): Advice<CampaignMove> {
  const { phase } = run.step;
  const hasCastle = castlesOn(run, run.leg).length === 1;
  const showsPar = phase !== 'clan' && phase !== 'prize';
  const choices = weighRoad(run).map(({ move }) => ({
    move,
    // Only from the camp is nothing left to come but one battle.
    chance: phase === 'camp' ? dealOdds(battleAhead(afterRoadMove(run, move))) : null,
    ...(showsPar && move.type !== 'reroll' && parAfter(run, move)),
  }));
  return {
    chance: null,
    choices,
    ...((hasCastle || phase === 'tile') && { par: parAhead(run) }),
    ...(phase !== 'clan' && { lordPars: lordsAhead(run).map((castle) => parOf(battleAhead(run, castle))) }),
  };
}

export function adviseRun(run: Run): Advice<CampaignMove> {
  const { step } = run;
  if (step.phase === 'over') return { chance: step.result === 'won' ? 1 : 0, choices: [] };
  if (asksNothing(run)) return { chance: null, choices: [{ move: { type: 'goOn' }, chance: null }] };
  if (step.phase !== 'battle') return adviseOnRoad(run);
  const { choices, line, resignation, ...rest } = adviseTactics(step.battle);
  const { wrap } = CASTLE_BATTLE;
  return {
    ...rest,
    line: line?.map(wrap),
    resignation: resignation && wrap(resignation),
    choices: choices.map((choice) => ({ ...choice, move: wrap(choice.move) })),
  };
}
