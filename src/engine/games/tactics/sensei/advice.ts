import { isTie, type Advice } from '#engine/advice.js';
import { formatFighters } from '#engine/games/battle/fighters.js';
import { SECTION_COUNT } from '#engine/games/battle/grid.js';
import type { Battle, BattleMove, Stakes, TacticsSetup } from '#engine/games/battle/model.js';
import { adviserFor, lineFrom, type Adviser } from '#engine/games/battle/sensei/advice.js';
import { maxBy } from '#engine/util/lists.js';
import { memoize } from '#engine/util/memoize.js';
import { startTactics } from '../stronghold.js';
import { castleKey, Fights } from './fights.js';
import type { Policy } from './policies.js';
import { TacticsSolver } from './solver.js';
import { ValueTable } from './valueTable.js';
import { lanternWorth, winWorth, worthOf, type Worth } from './worth.js';

/** All that a battle's odds depend on, apart from how far it has got. */
export function dealKey(battle: Battle): string {
  return `${castleKey(battle)} ${formatFighters(battle.originalTeam)}`;
}

// The latest deal's are kept, so that the later moves of a game cost next to nothing.
const fightsFor = memoize(1, dealKey, (battle) => new Fights(battle));

function keptSolver(): (battle: Battle, worth: Worth) => TacticsSolver {
  const table = new ValueTable();
  return memoize(
    1,
    (battle: Battle, worth: Worth) => `${dealKey(battle)} ${worth.byOpen} ${worth.mustHold}`,
    (battle, worth) => new TacticsSolver(fightsFor(battle), table, worth),
  );
}

const solverFor = keptSolver();
/** A lord's castle is weighed twice: for the win, and for the lanterns. */
const lordsSolverFor = keptSolver();
const policyTable = new ValueTable();

function lanternSolver(battle: Battle, stakes: Stakes): TacticsSolver {
  return (stakes.lord === undefined ? solverFor : lordsSolverFor)(battle, lanternWorth(stakes));
}

export const rankMoves = adviserFor((battle) => {
  const solver = solverFor(battle, worthOf(battle));
  return (move) => solver.valueOfMove(battle, move);
});

/** The lanterns are the score, so among the moves that win as often, Sensei plays one that keeps the most. */
function withBestScore(battle: Battle, advice: Advice<BattleMove>): Advice<BattleMove> {
  const { stakes } = battle;
  if (stakes?.lord === undefined || !advice.chance) return advice;
  const solver = lanternSolver(battle, stakes);
  const equals = advice.choices.filter(({ chance }) => isTie(chance ?? 0, advice.chance ?? 0));
  const most = solver.value(battle);
  const best =
    equals.find(({ move }) => isTie(solver.valueOfMove(battle, move), most)) ??
    maxBy(equals, ({ move }) => solver.valueOfMove(battle, move));
  return { ...advice, choices: [best, ...advice.choices.filter((choice) => choice !== best)] };
}

export const bestMoves: Adviser = (battle) => withBestScore(battle, rankMoves(battle));

/** The lanterns that stay lit after a move, on average, if the rest is played for them. */
export function lanternsKept(battle: Battle, stakes: Stakes, move: BattleMove): number {
  return stakes.lanterns * lanternSolver(battle, stakes).valueOfMove(battle, move);
}

export const adviseTactics: Adviser = (battle) => {
  const advice = bestMoves(battle);
  return { ...advice, line: lineFrom(bestMoves, battle, advice.choices.at(0)?.move) };
};

function firstMorning(setup: TacticsSetup): Battle {
  return { ...startTactics(setup), day: 1 };
}

function setupKey(setup: TacticsSetup): string {
  return `${dealKey(startTactics(setup))} ${setup.days} ${setup.stakes?.lanterns} ${setup.stakes?.lord}`;
}

/** The chance that best play wins a Tactics deal. */
export const dealOdds = memoize(512, setupKey, (setup): number => {
  const battle = firstMorning(setup);
  return solverFor(battle, winWorth(battle)).value(battle);
});

/** The lanterns that best play loses, on average. With no stakes, it is the sections that it leaves open. */
export const parOf = memoize(512, setupKey, (setup): number => {
  const { stakes = { lanterns: SECTION_COUNT } } = setup;
  const battle = firstMorning(setup);
  return stakes.lanterns * (1 - lanternSolver(battle, stakes).value(battle));
});

/** The exact chance that a policy wins it. */
export function oddsByPolicy(setup: TacticsSetup, policy: Policy): number {
  const battle = firstMorning(setup);
  return new TacticsSolver(fightsFor(battle), policyTable, winWorth(battle), policy).value(battle);
}
