import { range, sum } from '../../../util/lists.js';
import { memoize } from '../../../util/memoize.js';
import { relicOf } from '../../battle/effects/relics.js';
import { formatFighters } from '../../battle/fighters.js';
import type { TacticsSetup } from '../../battle/model.js';
import { parOf } from '../../tactics/sensei/advice.js';
import type { CampaignMove, Run } from '../model.js';
import { castleAhead, castlesOn } from '../road.js';
import { battleAhead } from '../rules/castles.js';
import { afterRoadMove } from '../rules/walk.js';
import { roughPar } from './strength.js';

// What a run with lanterns is worth, in the lanterns that it can hope to end with.

/** Lanterns for each section of rough par: at the castle ahead, and at a later one, by when the team has grown. */
const SLOPE = { ahead: 1.3, later: 0.9 };
/** Lanterns for each point of a road relic's worth, on each leg. */
const POINT = 0.07;
/** So many of those who could take a gift are tried at a castle of two days, which is slow to solve. */
const TRIED_AT_TWO_DAYS = 2;

const roughParAt = memoize(
  2048,
  (setup: TacticsSetup) =>
    `${setup.map.sections} ${setup.effects} ${formatFighters(setup.team)} ${formatFighters(setup.captains)}`,
  roughPar,
);

function roughParOn(run: Run, leg: number): number {
  const pars = castlesOn(run, leg).map((castle) => roughParAt(battleAhead(run, castle)));
  return sum(pars) / pars.length;
}

/** All but the castle ahead. */
export function worthBeyond(run: Run): number {
  const later = range(run.forks.length).slice(run.leg + 1);
  const perLeg = sum(run.relics.map((relic) => relicOf(relic).worth ?? 0));
  return (
    run.lanterns -
    SLOPE.later * sum(later.map((leg) => roughParOn(run, leg))) +
    POINT * perLeg * (later.length + 0.5)
  );
}

/** With nothing solved. Only differences between two of these mean anything. */
export function roughLanterns(run: Run): number {
  return worthBeyond(run) - SLOPE.ahead * roughParOn(run, run.leg);
}

export function parAhead(run: Run): number {
  return parOf(battleAhead(run));
}

/** With the castle ahead solved. */
export function hopedLanterns(run: Run): number {
  return worthBeyond(run) - parAhead(run);
}

/** The run with its waiting gift in each pair of hands that is worth solving for, the most promising first. */
export function waysToGive(run: Run): Run[] {
  const { step } = run;
  if (step.phase !== 'tile' || step.takers.length === 0) return [run];
  const ways = step.takers
    .map((ninja) => afterRoadMove(run, { type: 'giveTile', ninja }))
    .sort((a, b) => roughLanterns(b) - roughLanterns(a));
  return castleAhead(run).days > 1 ? ways.slice(0, TRIED_AT_TWO_DAYS) : ways;
}

/** Par once a move on the road has been made, and each choice that it leads to has gone as is best for this castle. */
export function parAfter(run: Run, move: CampaignMove): number {
  const there = afterRoadMove(run, move);
  return there.step.phase === 'crossroads'
    ? Math.min(...there.step.offers.map((_, option) => parAfter(there, { type: 'choose', option })))
    : Math.min(...waysToGive(there).map(parAhead));
}
