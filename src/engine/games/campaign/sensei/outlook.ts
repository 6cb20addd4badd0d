import { relicOf } from '#engine/games/battle/effects/relics.js';
import { formatFighters } from '#engine/games/battle/fighters.js';
import type { TacticsSetup } from '#engine/games/battle/model.js';
import { dealOdds, parOf } from '#engine/games/tactics/sensei/advice.js';
import { maxBy, range, sum } from '#engine/util/lists.js';
import { memoize } from '#engine/util/memoize.js';
import { evolveRun } from '../evolve.js';
import type { Run } from '../model.js';
import { castleAhead, castlesOn, hasDice, lordOf } from '../road.js';
import { afterTolls, choose } from '../rules/boons.js';
import { battleAhead } from '../rules/castles.js';
import { afterRoadMove } from '../rules/walk.js';
import { roughPar } from './strength.js';

// What a run is worth, in the lanterns that it can hope to end with.

/** Lanterns for each section of rough par: at the castle ahead, and at a later one, by when the team has grown. */
const SLOPE = { ahead: 1.3, later: 0.9 };
/** Lanterns for each point of a road relic's worth, on each leg. */
const POINT = 0.07;
/** At the lord's castle, the win itself counts for this many lanterns, beside those that are kept. */
const WINS_WORTH = 4;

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
  const paidUp = { ...run, team: afterTolls(run.team, run.owed) };
  const legsOfDice = later.filter((leg) => hasDice(run, leg)).length;
  return (
    run.lanterns -
    SLOPE.later * sum(later.map((leg) => roughParOn(paidUp, leg))) +
    POINT * perLeg * (legsOfDice + 0.5)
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
  const win = lordOf(castleAhead(run)) ? WINS_WORTH * dealOdds(battleAhead(run)) : 0;
  return worthBeyond(run) - parAhead(run) + win;
}

/** The run with its waiting gift in each pair of hands that can take it. */
export function waysToGive(run: Run): Run[] {
  const { step } = run;
  if (step.phase !== 'tile' || step.takers.length === 0) return [run];
  return step.takers.map((ninja) => afterRoadMove(run, { type: 'giveTile', ninja }));
}

/** The run once any gift that is waiting has gone to the ninja who looks best for it. */
export function settledRun(run: Run): Run {
  return maxBy(waysToGive(run), roughLanterns);
}

export function afterChoosing(run: Run, option: number): Run {
  return settledRun(evolveRun(run, choose(run, option)));
}
