import { formatFighter } from '../engine/battle/fighters.js';
import type { Run } from '../engine/campaign/model.js';
import { tileAt } from '../engine/campaign/road.js';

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
