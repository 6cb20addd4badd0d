import * as v from 'valibot';
import type { Game } from '../../game.js';
import { battleAudit } from '../battle/audit.js';
import { isStanding } from '../battle/duel.js';
import { evolveBattle } from '../battle/evolve.js';
import {
  battleEventSchema,
  battleMoveSchema,
  strongholdEntries,
  teamSchema,
  type Battle,
  type BattleMove,
  type BattleTypes,
  type Send,
  type TacticsSetup,
} from '../battle/model.js';
import { ninjaById, readyNinjas, sectionName, unclaimedSections } from '../battle/queries.js';
import { closeTurn, openBattle, visitSection } from '../battle/rules.js';
import { dealDaily } from './daily.js';
import { dealTactics, type TacticsOptions } from './deal.js';
import { strongholdProblem } from './stronghold.js';

export interface TacticsTypes extends BattleTypes {
  options: TacticsOptions | { daily: string };
  setup: TacticsSetup;
}

const setupSchema = v.pipe(
  v.object({ ...strongholdEntries, team: teamSchema }),
  v.check((setup) => !strongholdProblem(setup), 'its map, captains and days do not fit together'),
);

function objectionTo(battle: Battle, { ninja, section }: Send): string | undefined {
  if (!isStanding(ninjaById(battle.team, ninja))) return `Ninja ${ninja} is out of the fight. Send another.`;
  if (battle.sent.includes(ninja)) return `Ninja ${ninja} has been sent today. Send another.`;
  if (battle.sections[section].playerOwns) {
    return `Section ${sectionName(section)} is yours already. Choose an unclaimed one.`;
  }
  return undefined;
}

export const tactics: Game<TacticsTypes> = {
  id: 'tactics',
  dealNeedsOdds: true,
  schemas: { setup: setupSchema, move: battleMoveSchema, event: battleEventSchema },
  audit: battleAudit,

  deal: (options, dealer) =>
    'daily' in options ? dealDaily(options.daily, dealer) : dealTactics(options, dealer),

  start({ map, team, captains, days }) {
    const unposted = [...captains];
    const sections = map.sections.map((numOpponents) =>
      numOpponents > 0
        ? { playerOwns: false, numOpponents, captain: unposted.shift() }
        : { playerOwns: true, numOpponents },
    );
    return { map, originalTeam: team, team, sections, day: 0, days, sent: [] };
  },

  open: openBattle,

  decide(battle, move, random) {
    if (battle.result) return { refused: 'The game is over.' };
    if (move.type === 'endDay') return closeTurn(battle, [{ type: 'dayEnded' }]);
    const refused = objectionTo(battle, move);
    return refused ? { refused } : closeTurn(battle, visitSection(battle, move, random));
  },

  evolve: evolveBattle,

  legalMoves(battle) {
    if (battle.result) return [];
    const sends = readyNinjas(battle).flatMap(({ id }) =>
      unclaimedSections(battle).map((section): BattleMove => ({ type: 'send', ninja: id, section })),
    );
    return [...sends, { type: 'endDay' }];
  },

  outcome: (battle) => battle.result,
  tally: (battle) => ({ subject: battle.map.name }),
};
