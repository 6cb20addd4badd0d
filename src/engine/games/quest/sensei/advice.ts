import { formatFighters } from '#engine/games/battle/fighters.js';
import type { Battle } from '#engine/games/battle/model.js';
import { standingNinjas } from '#engine/games/battle/queries.js';
import { adviserFor } from '#engine/games/battle/sensei/advice.js';
import { maskOf } from '#engine/games/battle/sensei/chances.js';
import { layoutOf, type Layout } from './layouts.js';
import { QuestSolver } from './solver.js';

/** The latest table is kept, so that the later moves of a game cost next to nothing. */
let kept: { team: string; solver?: QuestSolver } | undefined;

function solverFor(battle: Battle, layout: Layout, standing: number): QuestSolver | undefined {
  const team = formatFighters(battle.originalTeam);
  if (kept?.team !== team || !kept.solver?.covers(layout, standing)) {
    kept = { team, solver: QuestSolver.solve(battle.originalTeam, layout, standing) };
  }
  return kept.solver;
}

export const adviseQuest = adviserFor((battle) => {
  const layout = layoutOf(battle.sections.map((section) => section.numOpponents));
  const standing = maskOf(standingNinjas(battle));
  const solver = solverFor(battle, layout, standing);
  return (move) => {
    if (!solver || move.type !== 'send') return null;
    const { numOpponents } = battle.sections[move.section];
    if (numOpponents === 0) return solver.value(layout, standing);
    return Math.max(solver.valueOfFight(layout, standing, move.ninja, numOpponents), Number.MIN_VALUE);
  };
});
