import type { Advice, Forecast } from '#engine/advice.js';
import { adviseTactics, dealOdds } from '#engine/games/tactics/sensei/advice.js';
import { maxBy } from '#engine/util/lists.js';
import { changed, evolveRun } from '../evolve.js';
import { CASTLE_BATTLE } from '../lens.js';
import type { CampaignMove, Run } from '../model.js';
import { castlesOn, hasDice, isLastLeg, lordsAhead } from '../road.js';
import { sharedChanges } from '../rules/boons.js';
import { battleAhead } from '../rules/castles.js';
import { asksNothing, legalRunMoves, startLeg } from '../rules/decide.js';
import { campOffers } from '../rules/offers.js';
import { afterRoadMove } from '../rules/walk.js';
import type { Castle } from '../setup.js';
import { afterChoosing, hopedLanterns, parAhead, roughLanterns, settledRun, waysToGive } from './outlook.js';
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

/** The run after the offer that Sensei would take at the camp that is still to come. */
function afterCamp(run: Run): [after: Run, offer: string] {
  const nights = campOffers(run).map(({ boon, label }): [Run, string] => [
    changed(run, sharedChanges(run, boon)),
    label,
  ]);
  return maxBy(nights, ([after]) => hopedLanterns(after));
}

function forkWorth(there: Run): number {
  return hasDice(there, there.leg)
    ? hopedLanterns(there) + prizeWorth(there)
    : hopedLanterns(afterCamp(there)[0]);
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
      return Math.max(...waysToGive(there).map(hopedLanterns)) + rest(there);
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

/** One castle of this leg or a later one, met as things stand but for the camp, if that lies before it. */
function forecastAt(run: Run, leg: number, castle: Castle): Forecast {
  const there = { ...run, leg, castles: run.forks.map(([first]) => first).with(leg, castle) };
  const [atGate, offer] = hasDice(run, leg) || run.hasCamped ? [there] : afterCamp(there);
  return { par: parAhead(atGate), lanterns: atGate.lanterns, offer };
}

export const NEXT_TO_NOTHING = 0.05;

/** Whether best play would all but surely lose every lantern. */
export function isRuin(forecast: Forecast): boolean {
  return lanternsLeft(forecast) < NEXT_TO_NOTHING;
}

export function lanternsLeft({ lanterns, par }: Forecast): number {
  return lanterns - par;
}

/** One for each castle that this leg may still lead to. */
export function forecastsAhead(run: Run): Forecast[] {
  return castlesOn(run, run.leg).map((castle) => forecastAt(run, run.leg, castle));
}

/** Before a fork, it is that of the castle that leaves more lanterns. */
export function forecastAhead(run: Run): Forecast {
  return maxBy(forecastsAhead(run), lanternsLeft);
}

/** The run once a move has been made, and each question that it leads to has been answered as Sensei would. */
export function followedThrough(
  run: Run,
  move: CampaignMove,
): { after: Run } & Pick<Forecast, 'taker' | 'offer'> {
  const there = afterRoadMove(run, move);
  const { step } = there;
  const asksMore = step.phase === 'crossroads' || (step.phase === 'tile' && step.takers.length > 0);
  if (move.type === 'giveTile' || !asksMore) return { after: there };
  const [{ move: next }] = weighRoad(there);
  return {
    ...followedThrough(there, next),
    ...(next.type === 'giveTile' && { taker: next.ninja }),
    ...(next.type === 'choose' && 'offers' in step && { offer: step.offers[next.option].label }),
  };
}

export function forecastAfter(run: Run, move: CampaignMove): Forecast {
  const { after, ...answers } = followedThrough(run, move);
  return { ...forecastAhead(after), ...answers };
}

/** Only on the last leg is nothing left to chance but one battle. */
export function chanceAfter(run: Run, move: CampaignMove): number | null {
  const { phase } = run.step;
  if (phase === 'camp') return dealOdds(battleAhead(afterRoadMove(run, move)));
  if (phase !== 'fork' || hasDice(run, run.leg)) return null;
  return dealOdds(battleAhead(afterCamp(afterRoadMove(run, move))[0]));
}

/** Every par and chance is exact. Only the order of the choices is an estimate. */
function adviseOnRoad(run: Run): Advice<CampaignMove> {
  const { phase } = run.step;
  const hasCastle = castlesOn(run, run.leg).length === 1;
  const showsPar = phase !== 'clan' && phase !== 'prize';
  const choices = weighRoad(run).map(({ move }) => ({
    move,
    chance: chanceAfter(run, move),
    ...(showsPar && move.type !== 'reroll' && { forecast: forecastAfter(run, move) }),
  }));
  const lastLeg = run.forks.length - 1;
  return {
    chance: null,
    choices,
    ...((hasCastle || phase === 'tile') && { baseline: forecastAhead(run.beforeChoice ?? run) }),
    ...(phase !== 'clan' && { lords: lordsAhead(run).map((castle) => forecastAt(run, lastLeg, castle)) }),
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
