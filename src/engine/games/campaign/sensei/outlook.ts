import { maxBy, sum } from '../../../util/lists.js';
import { relicOf } from '../../battle/effects/relics.js';
import { TEAM_SIZE } from '../../battle/model.js';
import { unclaimedSections } from '../../battle/queries.js';
import { claimChance } from '../../battle/sensei/fight.js';
import { dealOdds } from '../../tactics/sensei/advice.js';
import { startTactics } from '../../tactics/stronghold.js';
import { evolveRun } from '../evolve.js';
import type { Run } from '../model.js';
import { castlesOn } from '../road.js';
import { choose, takersOf } from '../rules/boons.js';
import { battleAhead } from '../rules/castles.js';
import { afterRoadMove } from '../rules/walk.js';
import { roughLanterns } from './lanternOutlook.js';
import { strengthOf } from './strength.js';

export interface Outlook {
  /** The exact chance to take the castle ahead, or at a fork the better of the two. */
  chance: number;
  /** What Sensei chooses by. Where it weighs the whole run, an estimate of the logarithm of the chance to win that. */
  worth: number;
}

const STRENGTHS_WEIGHT = 0.12;
/** In strength, at each castle: a point of one ninja's performance, and a prize of each kind. */
const POINT = 0.11;
const PRIZES = { art: 0.75, relic: 0.95, recruit: 0.5, sixth: 1.2 };
const RETRY = 0.05;

/** What is yet to come of road relics, and of the prize at the castle ahead. */
function promise(run: Run): number {
  const later = run.forks.length - 1 - run.leg;
  const perLeg = sum(run.relics.map((relic) => relicOf(relic).worth ?? 0));
  const kind = run.castles[run.leg]?.prize?.kind;
  const prize = kind ? PRIZES[kind === 'recruit' && run.team.length < TEAM_SIZE ? 'sixth' : kind] : 0;
  return (perLeg * POINT * (later + 1) * (later + 2)) / 2 + prize * later;
}

/** A cheap way to tell which of several teams is the better. */
export function roughWorth(run: Run): number {
  if (run.rules.hasLanterns) return roughLanterns(run);
  if (run.rules.weighsWholeRun)
    return STRENGTHS_WEIGHT * (strengthOf(run) + promise(run)) + RETRY * run.retries;
  const battle = startTactics(battleAhead(run));
  return sum(
    run.team.map(({ id }) =>
      sum(unclaimedSections(battle).map((section) => claimChance(battle, { ninja: id, section }))),
    ),
  );
}

export function chanceAhead(run: Run): number {
  return Math.max(...castlesOn(run, run.leg).map((castle) => dealOdds(battleAhead(run, castle))));
}

export function outlookOf(run: Run): Outlook {
  const chance = chanceAhead(run);
  return { chance, worth: run.rules.weighsWholeRun ? Math.log(chance + 0.02) + roughWorth(run) : chance };
}

/** The run once any boon that is waiting has gone to the ninja who looks best for it. */
export function settledRun(run: Run): Run {
  const { step } = run;
  if (step.phase !== 'tile') return run;
  const takers = run.rules.hasLanterns ? step.takers : takersOf(run.team, step.boon).map(({ id }) => id);
  const outcomes = takers.map((ninja) => afterRoadMove(run, { type: 'giveTile', ninja }));
  return outcomes.length > 0 ? maxBy(outcomes, roughWorth) : run;
}

export function afterChoosing(run: Run, option: number): Run {
  return settledRun(evolveRun(run, choose(run, option)));
}
