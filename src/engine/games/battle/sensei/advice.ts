import { rankChoices, type Advice } from '../../../advice.js';
import { memoize } from '../../../util/memoize.js';
import { quest } from '../../quest/quest.js';
import { layoutOf, type Layout } from '../../quest/sensei/layouts.js';
import { QuestSolver } from '../../quest/sensei/solver.js';
import { TacticsSolver } from '../../tactics/sensei/solver.js';
import { ValueTable } from '../../tactics/sensei/valueTable.js';
import { tactics } from '../../tactics/tactics.js';
import { formatFighters } from '../fighters.js';
import type { Battle, BattleMove, TacticsSetup } from '../model.js';
import { isTactics, standingNinjas } from '../queries.js';
import { maskOf } from './chances.js';
import { oddsOfSending } from './fight.js';

// The latest table of each kind is kept, so that the later moves of a game cost next to nothing.

const tacticsTable = new ValueTable();

const tacticsSolverFor = memoize(
  1,
  ({ map, originalTeam, sections }: Battle) =>
    JSON.stringify([map.sections, formatFighters(originalTeam), sections.map((section) => section.captain)]),
  (battle) => new TacticsSolver(battle, tacticsTable),
);

let kept: { team: string; solver?: QuestSolver } | undefined;

function questSolverFor(battle: Battle, layout: Layout, standing: number): QuestSolver | undefined {
  const team = formatFighters(battle.originalTeam);
  if (kept?.team !== team || !kept.solver?.covers(layout, standing)) {
    kept = { team, solver: QuestSolver.solve(battle.originalTeam, layout, standing) };
  }
  return kept.solver;
}

function questValues(battle: Battle): (move: BattleMove) => number | null {
  const layout = layoutOf(battle.sections.map((section) => section.numOpponents));
  const standing = maskOf(standingNinjas(battle));
  const solver = questSolverFor(battle, layout, standing);
  return (move) => {
    if (!solver || move.type !== 'send') return null;
    const { numOpponents } = battle.sections[move.section];
    if (numOpponents === 0) return solver.value(layout, standing);
    return Math.max(solver.valueOfFight(layout, standing, move.ninja, numOpponents), Number.MIN_VALUE);
  };
}

/** Waiting ties with the best fight, so it comes last among equals: advice must lead on to an end. */
function preference(battle: Battle, move: BattleMove): number {
  if (move.type === 'endDay' || battle.sections[move.section].playerOwns) return -1;
  return oddsOfSending(battle, move).claims;
}

/** Exact advice for Ninja Quest or Tactics, from nothing but what the player can see. */
export function adviseBattle(battle: Battle): Advice<BattleMove> {
  if (battle.result) return { chance: battle.result === 'won' ? 1 : 0, choices: [] };
  const moves = (isTactics(battle) ? tactics : quest).legalMoves(battle);
  const valueOf = isTactics(battle)
    ? (move: BattleMove): number => tacticsSolverFor(battle).valueOfMove(battle, move)
    : questValues(battle);
  const choices = rankChoices(
    moves.map((move) => ({ move, chance: valueOf(move) })),
    (move) => preference(battle, move),
  );
  return { chance: choices[0].chance, choices };
}

/** The chance that best play wins a Tactics deal. */
export const dealOdds = memoize(
  64,
  ({ map, team, captains, days }: TacticsSetup) =>
    `${map.sections.join()} ${formatFighters(team)} ${formatFighters(captains)} ${days}`,
  (setup): number => {
    const battle = { ...tactics.start(setup), day: 1 };
    return tacticsSolverFor(battle).value(battle);
  },
);
