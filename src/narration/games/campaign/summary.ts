import { formatInFull } from '#engine/games/battle/fighters.js';
import { hidesChance } from '#engine/games/battle/queries.js';
import { campaign } from '#engine/games/campaign/campaign.js';
import type { Run } from '#engine/games/campaign/model.js';
import type { CastleReview, RoadReview } from '#engine/games/campaign/review.js';
import {
  castleAhead,
  gateOf,
  hasDice,
  progressOf,
  spaceOnLeg,
  tilesAhead,
} from '#engine/games/campaign/road.js';
import type { Castle } from '#engine/games/campaign/setup.js';
import type { CampaignTypes } from '#engine/games/campaign/types.js';
import { positionsOf } from '#engine/history.js';
import { capitalized, counted, listed } from '#narration/words.js';
import type { SavedGame } from '#saves/format.js';
import { parFigure } from '../battle/measure.js';
import { nameOf } from '../battle/names.js';
import { balanceSentence, costliestSentence } from '../battle/review.js';
import { castleFacts, castleSize, factsSentence, personalEffect } from './boons.js';
import { describeRoadMove } from './choices.js';

/** The tiles still to come on the way to one castle. */
export function legTiles(run: Run, leg: number): string {
  const tiles = tilesAhead(run, leg).map(({ space, name }) => `${spaceOnLeg(run, space, leg)} ${name}`);
  return `${[...tiles, hasDice(run, leg) ? `${spaceOnLeg(run, gateOf(run, leg), leg)} Castle` : 'Camp, and then the lord'].join(', ')}.`;
}

export function castleSentence(castle: Castle): string {
  return `${castle.map.name}, held by ${castle.school}: ${castleSize(castle)}. ${factsSentence(castleFacts(castle))}`.trimEnd();
}

export function growthSentence(run: Run): string {
  const changes = run.team.flatMap((ninja, index) => {
    const first = run.startingTeam.at(index);
    if (!first || ninja.name) return [`${nameOf(ninja)} joined, and ended at ${formatInFull(ninja)}`];
    const [from, to] = [first, ninja].map(formatInFull);
    return from === to ? [] : [`ninja ${ninja.id} from ${from} to ${to}`];
  });
  return changes.length > 0 ? `The team changed: ${changes.join('; ')}.` : 'The team ended as it began.';
}

/** The lanterns as a sum that ends in those that are left. */
export function ledgerSentence({ ledger: { first, lit, spent, lost }, lanterns }: Run): string {
  const deeds = [
    `set out with ${counted(first, 'lantern')}`,
    lit > 0 && `lit ${lit}`,
    spent > 0 && `spent ${spent}`,
    `lost ${lost || 'none'}`,
  ];
  return `You ${listed(deeds.filter((deed) => deed !== false))}, which leaves ${lanterns || 'none'}.`;
}

/** A finished run in a few sentences. */
export function storyOf(run: Run): string[] {
  const { clan, step } = run;
  const { ending = '', school, map } = castleAhead(run);
  const who = clan ? `The ${clan.name} clan` : 'Your team';
  const { castles, sections } = progressOf(run);
  const stop = run.battles.at(-1)?.isLordBeaten ? `beat ${school}, but lost its last lantern` : 'was stopped';
  const fate =
    step.phase === 'over' && step.result === 'won'
      ? `${who} beat ${school}. ${ending}`.trimEnd()
      : `${who} ${stop} at ${map.name}, with ${counted(castles, 'castle')} behind it and ${counted(sections, 'section')} claimed.`;
  return [fate, ...(run.hidesLanterns ? [] : [ledgerSentence(run)])];
}

/** A choice on the road, as a review tells it. */
export function roadReviewSentence({ played, better, cost, lanterns }: RoadVerdict): string {
  if (cost < NEGLIGIBLE) return `${played}: as good as any, by Sensei's estimate.`;
  return `${played}: by Sensei's estimate it gave up ${parFigure(lanterns)} lanterns. Better was ${better}.`;
}

const NEGLIGIBLE = 0.01;

export interface RoadVerdict extends RoadReview {
  /** The leg that it was made on. */
  heading: string;
  played: string;
  better: string;
}

/** Puts a run's road choices into words, which takes the positions that they were made in. */
export function roadVerdicts(save: SavedGame<CampaignTypes>, road: RoadReview[]): RoadVerdict[] {
  const positions = positionsOf(campaign, save);
  return road.map((choice) => {
    const run = positions[choice.number - 1];
    const { step } = run;
    const kind = step.phase === 'crossroads' ? step.title : capitalized(step.phase);
    const subject = step.phase === 'tile' ? capitalized(personalEffect(step.boon)) : kind;
    return {
      ...choice,
      heading: [`Leg ${run.leg + 1}`, positions.at(-1)?.castles.at(run.leg)?.map.name]
        .filter(Boolean)
        .join(', to '),
      played: `${subject}, ${describeRoadMove(run, choice.move)}`,
      better: describeRoadMove(run, choice.best) ?? '',
    };
  });
}

export function castleTitle({ castle, attempt }: CastleReview): string {
  return attempt > 1 ? `${castle}, again` : castle;
}

/** A lord's castle is fought for the win, so its lanterns are told beside that. */
export function castleBalance(battle: CastleReview): string {
  const { par, lost } = battle;
  const lanterns = par !== undefined && hidesChance(battle) ? ` Par ${parFigure(par)}, lost ${lost}.` : '';
  return `${castleTitle(battle)}: ${balanceSentence(battle)}${lanterns}`;
}

export function runReviewSummary({ battles }: CampaignTypes['review']): string[] {
  if (battles.length === 0) return ['No battle has been fought yet.'];
  return [...battles.map(castleBalance), costliestSentence(battles, castleTitle)];
}
