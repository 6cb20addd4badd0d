import { memoize } from '../../../util/memoize.js';
import { formatFighters } from '../../battle/fighters.js';
import type { Battle, TacticsSetup } from '../../battle/model.js';
import { adviserFor } from '../../battle/sensei/advice.js';
import { startTactics } from '../stronghold.js';
import { TacticsSolver } from './solver.js';
import { ValueTable } from './valueTable.js';

const table = new ValueTable();

/** The latest table is kept, so that the later moves of a game cost next to nothing. */
const solverFor = memoize(
  1,
  ({ map, originalTeam, sections }: Battle) =>
    JSON.stringify([map.sections, formatFighters(originalTeam), sections.map((section) => section.captain)]),
  (battle) => new TacticsSolver(battle, table),
);

export const adviseTactics = adviserFor((battle) => (move) => solverFor(battle).valueOfMove(battle, move));

/** The chance that best play wins a Tactics deal. */
export const dealOdds = memoize(
  64,
  ({ map, team, captains, days }: TacticsSetup) =>
    `${map.sections.join()} ${formatFighters(team)} ${formatFighters(captains)} ${days}`,
  (setup): number => {
    const battle = { ...startTactics(setup), day: 1 };
    return solverFor(battle).value(battle);
  },
);
