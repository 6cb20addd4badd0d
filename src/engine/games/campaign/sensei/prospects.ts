import type { Forecast } from '#engine/advice.js';
import { maxBy } from '#engine/util/lists.js';
import type { CampaignMove, Run } from '../model.js';
import { castleAhead, castlesOn } from '../road.js';
import { legalRunMoves } from '../rules/decide.js';
import { prizesAt } from '../rules/offers.js';
import { afterRoadMove } from '../rules/walk.js';
import {
  chanceAfter,
  followedThrough,
  forecastAhead,
  forecastsAhead,
  isRuin,
  lanternsLeft,
} from './advice.js';
import { largestChanges, type ClaimChange } from './claims.js';
import { afterChoosing, roughLanterns, worthBeyond } from './outlook.js';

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
  /** For a die that leads to a crossroads, the better side, whose figures these are. */
  offer?: string;
  /** The lanterns that it would save in the castles after that one. Alone of these figures, it is an estimate. */
  later: number;
  /** At a fork, the same estimate for each of the castle's prizes. */
  prizes?: number[];
}

/** The ninjas between whom the player would have to choose, for the gift that a move brings. */
export function takersAfter(run: Run, move: CampaignMove): number[] {
  const { step } = afterRoadMove(run, move);
  return step.phase === 'tile' && move.type !== 'giveTile' ? step.takers : [];
}

function laterSaving(before: Run, after: Run): number {
  return worthBeyond(after) - after.lanterns - (worthBeyond(before) - before.lanterns);
}

function prizeSavings(run: Run): number[] {
  const offers = prizesAt(run, castleAhead(run));
  const there: Run = { ...run, leg: run.leg + 1, step: { phase: 'prize', title: '', line: '', offers } };
  return offers.map((_, option) => roughLanterns(afterChoosing(there, option)) - roughLanterns(there));
}

function prospectOf(run: Run, move: CampaignMove, picked?: number): Prospect {
  const there = afterRoadMove(run, move);
  const chance = chanceAfter(run, move);
  if (run.step.phase === 'fork')
    return { chance, changes: [], later: 0, after: forecastAhead(there), prizes: prizeSavings(there) };

  const start = run.beforeChoice && run.step.phase === 'tile' ? run.beforeChoice : run;
  const { after, taker, offer } = picked
    ? { after: afterRoadMove(there, { type: 'giveTile', ninja: picked }), taker: picked, offer: undefined }
    : followedThrough(run, move);
  // So that the choices can be compared, all are held against one castle, unless that one would end the run.
  const [befores, afters] = [start, after].map(forecastsAhead);
  const cheaper = (forecasts: Forecast[]): number => forecasts.indexOf(maxBy(forecasts, lanternsLeft));
  const side = cheaper(isRuin(afters[cheaper(befores)]) ? afters : befores);
  return {
    chance,
    before: befores[side],
    after: afters[side],
    castle: afters.length > 1 ? castlesOn(run, run.leg)[side].map.name : undefined,
    ...(offer ? { offer, changes: [] } : { taker, changes: largestChanges(start, after, side) }),
    later: laterSaving(start, after),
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
