import { sum } from '../../../util/lists.js';
import { relicOf, type RoadChanges } from '../../battle/effects/relics.js';
import type { Run } from '../model.js';

export function roadChange({ relics }: Pick<Run, 'relics'>, change: keyof RoadChanges): number {
  return sum(relics.map((relic) => relicOf(relic).road?.[change] ?? 0));
}
