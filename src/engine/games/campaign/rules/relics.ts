import { relicOf, type RoadChanges } from '#engine/games/battle/effects/relics.js';
import { sum } from '#engine/util/lists.js';
import type { Run } from '../model.js';

export function roadChange({ relics }: Pick<Run, 'relics'>, change: keyof RoadChanges): number {
  return sum(relics.map((relic) => relicOf(relic).road?.[change] ?? 0));
}
