import type { Game } from '../../game.js';
import { range } from '../../util/lists.js';
import { battleAudit } from '../battle/audit.js';
import { drawFighter } from '../battle/duel.js';
import { evolveBattle } from '../battle/evolve.js';
import { enlist } from '../battle/fighters.js';
import {
  battleEventSchema,
  questSetupSchema,
  SECTION_COUNT,
  sendSchema,
  TEAM_SIZE,
  type BattleTypes,
  type GameMap,
  type Ninja,
  type QuestSetup,
} from '../battle/model.js';
import { readyNinjas } from '../battle/queries.js';
import { closeTurn, openBattle, visitSection } from '../battle/rules.js';

export interface QuestTypes extends BattleTypes {
  options: { map: GameMap; team?: Ninja[] };
  setup: QuestSetup;
}

export const quest: Game<QuestTypes> = {
  id: 'quest',
  dealNeedsOdds: false,
  schemas: { setup: questSetupSchema, move: sendSchema, event: battleEventSchema },
  audit: battleAudit,

  deal({ map, team }, dealer) {
    const random = dealer.random('deal');
    return { map, team: team ?? enlist(range(TEAM_SIZE).map(() => drawFighter(random))) };
  },

  start: ({ map, team }) => ({
    map,
    originalTeam: team,
    team,
    sections: map.sections.map((numOpponents) => ({ playerOwns: false, numOpponents })),
    day: 0,
    sent: [],
  }),

  open: openBattle,

  decide(battle, move, random) {
    if (battle.result) return { refused: 'The game is over.' };
    const [next] = readyNinjas(battle);
    if (move.type !== 'send' || move.ninja !== next.id) return { refused: `Ninja ${next.id} moves next.` };
    return closeTurn(battle, visitSection(battle, move, random));
  },

  evolve: evolveBattle,

  legalMoves(battle) {
    if (battle.result) return [];
    const [next] = readyNinjas(battle);
    return range(SECTION_COUNT).map((section) => ({ type: 'send', ninja: next.id, section }));
  },

  outcome: (battle) => battle.result,
  tally: (battle) => ({ subject: battle.map.name }),
};
