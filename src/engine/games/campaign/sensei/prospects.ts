import type { Forecast } from '#engine/advice.js';
import { relicOf } from '#engine/games/battle/effects/relics.js';
import { maxBy } from '#engine/util/lists.js';
import type { CampaignMove, Run } from '../model.js';
import { castleAhead, castlesOn } from '../road.js';
import { legalRunMoves } from '../rules/decide.js';
import { prizesAt } from '../rules/offers.js';
import { afterRoadMove } from '../rules/walk.js';
import {
  chanceAfter,
  followedThrough,
  forecastAfter,
  forecastAhead,
  forecastsAhead,
  lanternsLeft,
} from './advice.js';
import { largestChanges, laterWins, type ClaimChange } from './claims.js';
import { afterChoosing } from './outlook.js';

/** What one choice on the road would change. */
export interface Prospect {
  /** The castle ahead as things stand. At a fork there is none yet. */
  before?: Forecast;
  after: Forecast;
  /** Before a fork, the figures are those of the cheaper castle, which is this one. */
  castle?: string;
  /** Who gets its gift. */
  taker?: number;
  /** The chance to beat the lord, once nothing else is left to chance. */
  chance: number | null;
  changes: ClaimChange[];
  /** How many more fights the team would be likely to win in later castles. */
  later: number;
  /** At a fork, `later` for each of the castle's prizes. A relic that works on the road has none. */
  prizes?: (number | undefined)[];
}

/** The ninjas between whom the player would have to choose, for the gift that a move brings. */
export function takersAfter(run: Run, move: CampaignMove): number[] {
  const { step } = afterRoadMove(run, move);
  return step.phase === 'tile' && move.type !== 'giveTile' ? step.takers : [];
}

function prizeWins(run: Run): Prospect['prizes'] {
  const offers = prizesAt(run, castleAhead(run));
  const there: Run = { ...run, leg: run.leg + 1, step: { phase: 'prize', title: '', line: '', offers } };
  const before = laterWins(run);
  return offers.map(({ boon: { relic } }, option) =>
    relic && relicOf(relic).road
      ? undefined
      : laterWins({ ...afterChoosing(there, option), leg: run.leg }) - before,
  );
}

function prospectOf(run: Run, move: CampaignMove, picked?: number): Prospect {
  const there = afterRoadMove(run, move);
  const { phase } = run.step;
  const nothing = { chance: chanceAfter(run, move), changes: [], later: 0 };
  if (phase === 'fork') return { ...nothing, after: forecastAhead(there), prizes: prizeWins(there) };

  const start = run.beforeChoice && phase === 'tile' ? run.beforeChoice : run;
  if (there.step.phase === 'crossroads' && move.type === 'takeDie') {
    const sides = legalRunMoves(there).map((side) => forecastAfter(there, side));
    return { ...nothing, before: forecastAhead(start), after: maxBy(sides, lanternsLeft) };
  }
  const { after, taker } = picked
    ? { after: afterRoadMove(there, { type: 'giveTile', ninja: picked }), taker: picked }
    : followedThrough(run, move);
  const forecasts = forecastsAhead(after);
  const side = forecasts.indexOf(maxBy(forecasts, lanternsLeft));
  return {
    ...nothing,
    before: forecastsAhead(start)[side],
    after: forecasts[side],
    castle: forecasts.length > 1 ? castlesOn(run, run.leg)[side].map.name : undefined,
    taker,
    changes: largestChanges(start, after, side),
    later: laterWins(after) - laterWins(start),
  };
}

/** The legal moves, with the dice in the order in which their spaces lie. */
export function roadMoves(run: Run): CampaignMove[] {
  const faceOf = (move: CampaignMove): number => (move.type === 'takeDie' ? move.face : Number.MAX_VALUE);
  return legalRunMoves(run).sort((a, b) => faceOf(a) - faceOf(b));
}

/** One for each of those moves but a reroll. A gift goes to the ninja whom `picks` names for that move, or else to Sensei's. */
export function prospectsOf({ run, picks = [] }: { run: Run; picks?: (number | undefined)[] }): Prospect[] {
  return roadMoves(run).flatMap((move, place) =>
    move.type === 'reroll' ? [] : prospectOf(run, move, picks[place]),
  );
}
