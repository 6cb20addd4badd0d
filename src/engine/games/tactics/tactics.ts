import * as v from 'valibot';
import type { Game } from '../../game.js';
import {
  battleEventSchema,
  battleMoveSchema,
  strongholdEntries,
  teamSchema,
  type BattleTypes,
  type TacticsSetup,
} from '../battle/model.js';
import { battleGame } from '../battle/rules.js';
import { reviewBattle } from '../battle/sensei/review.js';
import { dealDaily } from './daily.js';
import { dealTactics, type TacticsOptions } from './deal.js';
import { adviseTactics } from './sensei/advice.js';
import { startTactics, strongholdProblem } from './stronghold.js';

export interface TacticsTypes extends BattleTypes {
  options: TacticsOptions & { daily?: string };
  setup: TacticsSetup;
}

const setupSchema = v.pipe(
  v.object({ ...strongholdEntries, team: teamSchema }),
  v.check((setup) => !strongholdProblem(setup), 'its map, captains and days do not fit together'),
);

export const tactics: Game<TacticsTypes> = {
  ...battleGame,
  isSlowToDeal: true,
  schemas: { setup: setupSchema, move: battleMoveSchema, event: battleEventSchema },
  deal: (options, dealer) =>
    options.daily ? dealDaily(options.daily, dealer) : dealTactics(options, dealer),
  start: startTactics,
  advise: adviseTactics,
  review: (history) => reviewBattle(tactics, adviseTactics, history),
  again: ({ map, days }) => ({ map, days }),
};
