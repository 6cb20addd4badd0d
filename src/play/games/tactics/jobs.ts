import type { TacticsSetup } from '../../../engine/games/battle/model.js';
import { dealOdds, oddsByPolicy } from '../../../engine/games/tactics/sensei/advice.js';
import { greedy } from '../../../engine/games/tactics/sensei/policies.js';

/** For the workshop: the exact chances of best play and of greedy play. */
export function weighCastle(setup: TacticsSetup): { best: number; greedy: number } {
  return { best: dealOdds(setup), greedy: oddsByPolicy(setup, greedy) };
}
