import type { Game } from '#engine/game.js';
import { range } from '#engine/util/lists.js';
import { drawFighter } from '../battle/fighter.js';
import { enlist } from '../battle/fighters.js';
import { WHOLE_GAME } from '../battle/lens.js';
import {
  battleEventSchema,
  questSetupSchema,
  sendSchema,
  TEAM_SIZE,
  type GameMap,
  type Ninja,
  type QuestSetup,
} from '../battle/model.js';
import { battleGame } from '../battle/rules.js';
import { battleShare, sharedTeam } from '../battle/seating.js';
import { gradesOf, reviewBattle } from '../battle/sensei/review.js';
import type { BattleTypes } from '../battle/types.js';
import { adviseQuest } from './sensei/advice.js';

export interface QuestTypes extends BattleTypes {
  id: 'quest';
  options: { map: GameMap; team?: Ninja[] };
  setup: QuestSetup;
}

export const quest: Game<QuestTypes> = {
  ...battleGame,
  id: 'quest',
  seating: sharedTeam<QuestTypes>(WHOLE_GAME, battleShare),
  isSlowToDeal: () => false,
  schemas: { setup: questSetupSchema, move: sendSchema, event: battleEventSchema },

  deal({ map, team }, dealer) {
    const random = dealer.random('deal');
    return { map, team: team ?? enlist(range(TEAM_SIZE).map(() => drawFighter(random))) };
  },

  start: ({ map, team }) => ({
    rules: [],
    effects: [],
    map,
    originalTeam: team,
    team,
    sections: map.sections.map((numOpponents) => ({ playerOwns: false, numOpponents })),
    day: 0,
    sent: [],
  }),

  advise: adviseQuest,
  review: (history) => reviewBattle(quest, adviseQuest, history),
  grades: (history, ownMoves) => gradesOf([reviewBattle(quest, adviseQuest, history)], ownMoves),
  again: ({ map }) => ({ map }),
};
