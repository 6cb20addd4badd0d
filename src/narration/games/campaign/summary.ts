import { formatFighter } from '../../../engine/games/battle/fighters.js';
import type { CampaignTypes, Castle, Run } from '../../../engine/games/campaign/model.js';
import { garrisonsOf, tileAt, tilesAhead } from '../../../engine/games/campaign/road.js';
import type { CastleReview } from '../../../engine/games/campaign/sensei/review.js';
import { counted } from '../../words.js';
import { balanceSentence, costliestSentence } from '../battle/review.js';

/** The tiles still to come on the way to one castle. */
export function legTiles(run: Run, leg: number): string {
  const gate = run.castles[leg].space;
  const tiles = tilesAhead(run, leg);
  return `${[...tiles.map((tile) => `${tile.space} ${tile.name}`), `${gate} Castle`].join(', ')}.`;
}

export function castleSentence(castle: Castle): string {
  const garrisons = garrisonsOf(castle).map(({ captain, guards }) => `${formatFighter(captain)}+${guards}`);
  return `${castle.map.name}, ${counted(castle.days, 'day')}: ${garrisons.join(', ')}.`;
}

export function routeSentence(run: Run): string {
  const stops = run.route.map((space) => `${space} ${tileAt(run, space)?.name ?? 'Castle'}`);
  return `Route: ${stops.join(', ')}.`;
}

export function growthSentence(run: Run): string {
  const changes = run.team.flatMap((ninja, index) => {
    const [from, to] = [run.startingTeam[index], ninja].map(formatFighter);
    return from === to ? [] : [`ninja ${ninja.id} from ${from} to ${to}`];
  });
  return changes.length > 0 ? `The team changed: ${changes.join('; ')}.` : 'The team ended as it began.';
}

export function castleTitle({ castle, attempt }: CastleReview): string {
  return attempt > 1 ? `${castle}, again` : castle;
}

export function runReviewSummary({ battles }: CampaignTypes['review']): string[] {
  if (battles.length === 0) return ['No battle has been fought yet.'];
  return [
    ...battles.map((battle) => `${castleTitle(battle)}: ${balanceSentence(battle)}`),
    costliestSentence(battles, castleTitle),
  ];
}
