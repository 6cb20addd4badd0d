import { EFFECTS } from '../../../engine/games/battle/effects/list.js';
import { formatInFull } from '../../../engine/games/battle/fighters.js';
import { hidesChance } from '../../../engine/games/battle/queries.js';
import { campaign } from '../../../engine/games/campaign/campaign.js';
import type { Run } from '../../../engine/games/campaign/model.js';
import type { CastleReview, RoadReview } from '../../../engine/games/campaign/review.js';
import { castleAhead, garrisonsOf, gateOf, tileAt, tilesAhead } from '../../../engine/games/campaign/road.js';
import type { Castle } from '../../../engine/games/campaign/setup.js';
import type { CampaignTypes } from '../../../engine/games/campaign/types.js';
import { positionsOf } from '../../../engine/history.js';
import { maxBy } from '../../../engine/util/lists.js';
import type { SavedGame } from '../../../saves/format.js';
import { capitalized, counted, listed, percent } from '../../words.js';
import { parFigure } from '../battle/measure.js';
import { artsOf, nameOf } from '../battle/names.js';
import { balanceSentence, costliestSentence } from '../battle/review.js';
import { personalEffect, tileEffect } from './boons.js';
import { describeRoadMove } from './choices.js';

/** The tiles still to come on the way to one castle. */
export function legTiles(run: Run, leg: number): string {
  const tiles = tilesAhead(run, leg).map(
    (tile) =>
      `${tile.space} ${tile.name}${'art' in tile ? ` of ${tile.art}` : 'boon' in tile ? ` (${tileEffect(run, tile)})` : ''}`,
  );
  return `${[...tiles, `${gateOf(run, leg)} Castle`].join(', ')}.`;
}

export function castleSentence(castle: Castle): string {
  const garrisons = garrisonsOf(castle).map(({ captain, guards }) => `${formatInFull(captain)}+${guards}`);
  return `${castle.map.name}, ${counted(castle.days, 'day')}: ${garrisons.join(', ')}.`;
}

function routeSentence(run: Run): string {
  const stops = run.rules.hasForks
    ? run.castles.map(({ map }) => map.name)
    : run.route.map((space) => `${space} ${tileAt(run, space)?.name ?? 'Castle'}`);
  return `Route: ${stops.join(', ')}.`;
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

function learnedSentence({ team, startingTeam, relics }: Run): string[] {
  const news = team.flatMap((ninja) => {
    const learned = artsOf(ninja).slice(startingTeam.at(ninja.id - 1)?.arts?.length ?? 0);
    if (ninja.name) return [`${ninja.name} joined`];
    return learned.length > 0 ? [`${nameOf(ninja)} learned ${listed(learned)}`] : [];
  });
  const carried = `You carried the ${listed(relics.map((relic) => EFFECTS[relic].label))}.`;
  return [news.length > 0 ? `${news.join('; ')}. ${carried}` : carried];
}

/** The lowest that the win chance fell in a battle that was won. */
function closestCall(battles: CastleReview[]): string[] {
  const won = battles.filter(({ result }) => result === 1);
  const retried = won.find(({ attempt }) => attempt > 1);
  if (retried) return [`Closest call: ${retried.castle}, which fell only at the second try.`];
  if (won.length === 0) return [];
  const lowest = ({ start, moves }: CastleReview): number =>
    Math.min(start, ...moves.flatMap(({ chance, luck }) => [chance, chance - luck]));
  const closest = maxBy(won, (battle) => -lowest(battle));
  if (lowest(closest) === 1) return ['No castle that fell was ever in doubt.'];
  return [
    `Closest call: ${castleTitle(closest)}, where your chance was down to ${percent(lowest(closest))}.`,
  ];
}

/** A finished run in a few sentences. The closest call waits for the review. */
export function storyOf(run: Run, battles: CastleReview[] = []): string[] {
  const { clan, step } = run;
  if (!clan) return [routeSentence(run), ...closestCall(battles)];
  const { ending, school, map } = castleAhead(run);
  const isWon = step.phase === 'over' && step.result === 'won';
  const fate = isWon
    ? `The ${clan.name} clan beat ${school}. ${ending}`
    : `The ${clan.name} clan was stopped at ${map.name}, by ${school}.`;
  const score = isWon ? [`You come home with ${counted(run.lanterns, 'lantern')} lit.`] : [];
  return run.rules.hasLanterns
    ? [fate, ...score, ...learnedSentence(run)]
    : [fate, routeSentence(run), ...learnedSentence(run), ...closestCall(battles)];
}

/** A choice on the road, as a review tells it. */
export function roadReviewSentence({ played, better, cost, lanterns }: RoadVerdict): string {
  if (cost < NEGLIGIBLE) return `${played}: as good as any, by Sensei's estimate.`;
  return `${played}: by Sensei's estimate it gave up ${lanterns === undefined ? `${percent(cost)} of your chance` : `${parFigure(lanterns)} lanterns`}. Better was ${better}.`;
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
    const subject =
      step.phase === 'tile'
        ? capitalized(personalEffect(step.boon))
        : step.phase === 'crossroads'
          ? step.title
          : capitalized(step.phase);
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
