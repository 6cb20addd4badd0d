import { memoize } from '../../../util/memoize.js';
import { formatFighters } from '../../battle/fighters.js';
import type { Battle, TacticsSetup } from '../../battle/model.js';
import { adviserFor, lineFrom, type Adviser } from '../../battle/sensei/advice.js';
import { startTactics } from '../stronghold.js';
import { castleKey, Fights } from './fights.js';
import type { Policy } from './policies.js';
import { TacticsSolver } from './solver.js';
import { ValueTable } from './valueTable.js';

/** All that a battle's odds depend on, apart from how far it has got. */
function dealKey(battle: Battle): string {
  return `${castleKey(battle)} ${formatFighters(battle.originalTeam)}`;
}

const bestTable = new ValueTable();
const policyTable = new ValueTable();

// The latest deal's are kept, so that the later moves of a game cost next to nothing.
const fightsFor = memoize(1, dealKey, (battle) => new Fights(battle));
const solverFor = memoize(1, dealKey, (battle) => new TacticsSolver(fightsFor(battle), bestTable));

export const rankMoves = adviserFor((battle) => (move) => solverFor(battle).valueOfMove(battle, move));

export const adviseTactics: Adviser = (battle) => {
  const advice = rankMoves(battle);
  return { ...advice, line: lineFrom(rankMoves, battle, advice.choices.at(0)?.move) };
};

function firstMorning(setup: TacticsSetup): Battle {
  return { ...startTactics(setup), day: 1 };
}

/** The chance that best play wins a Tactics deal. */
export const dealOdds = memoize(
  512,
  (setup: TacticsSetup) => `${dealKey(startTactics(setup))} ${setup.days}`,
  (setup): number => solverFor(firstMorning(setup)).value(firstMorning(setup)),
);

/** The exact chance that a policy wins it. */
export function oddsByPolicy(setup: TacticsSetup, policy: Policy): number {
  const battle = firstMorning(setup);
  return new TacticsSolver(fightsFor(battle), policyTable, policy).value(battle);
}
