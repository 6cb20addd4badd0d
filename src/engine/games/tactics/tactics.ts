import * as v from 'valibot';
import { beltSchema } from '#engine/belts.js';
import type { Dealer } from '#engine/dealer.js';
import type { Game } from '#engine/game.js';
import { InputError } from '#engine/util/errors.js';
import { textSchema } from '#engine/util/schemas.js';
import { WHOLE_GAME } from '../battle/lens.js';
import {
  battleEventSchema,
  battleMoveSchema,
  MAX_DAYS,
  strongholdEntries,
  TEAM_SIZE,
  teamOf,
  type TacticsSetup,
} from '../battle/model.js';
import { battleGame } from '../battle/rules.js';
import { battleShare, sharedTeam } from '../battle/seating.js';
import { gradesOf, reviewBattle } from '../battle/sensei/review.js';
import type { BattleTypes } from '../battle/types.js';
import { checkBeltOptions, dealBelt } from './beltDeal.js';
import { dealDaily } from './daily.js';
import { dealWhite, type TacticsOptions } from './deal.js';
import { adviseTactics, dealKey, rankMoves } from './sensei/advice.js';
import { checkStronghold, startTactics, strongholdProblem } from './stronghold.js';

export interface TacticsTypes extends BattleTypes {
  id: 'tactics';
  options: TacticsOptions;
  setup: TacticsSetup;
}

const setupSchema = v.pipe(
  v.object({
    ...strongholdEntries,
    team: teamOf(1, TEAM_SIZE),
    belt: beltSchema,
    about: v.optional(textSchema),
  }),
  v.check((setup) => !strongholdProblem(setup), 'its map, captains and days do not fit together'),
);

/** Refuses what cannot be dealt, before anything is. */
export function checkTacticsOptions({ belt = 'white', ...options }: TacticsOptions): void {
  if (belt !== 'white') checkBeltOptions({ ...options, belt });
  else if (options.map) checkStronghold({ ...options, map: options.map, days: options.days ?? MAX_DAYS });
}

function deal({ daily, belt = 'white', ...options }: TacticsOptions, dealer: Dealer): TacticsSetup {
  if (belt !== 'white') return dealBelt({ ...options, belt }, dealer);
  if (daily) return dealDaily(daily, dealer);
  if (!options.map) throw new InputError('White belt needs a map.');
  return dealWhite({ ...options, map: options.map, days: options.days ?? MAX_DAYS }, dealer);
}

export const tactics: Game<TacticsTypes> = {
  ...battleGame,
  id: 'tactics',
  seating: sharedTeam<TacticsTypes>(WHOLE_GAME, battleShare),
  isSlowToDeal: () => true,
  schemas: { setup: setupSchema, move: battleMoveSchema, event: battleEventSchema },
  deal: ({ about, ...options }, dealer) =>
    about ? { ...deal(options, dealer), about } : deal(options, dealer),

  start: startTactics,
  tally: (battle) => ({ ...battleGame.tally(battle), deal: `${dealKey(battle)} ${battle.days}` }),
  advise: adviseTactics,
  review: (history) => reviewBattle(tactics, rankMoves, history),
  again({ belt, map, days }, given) {
    if (given.isCastle) return given;
    return belt ? { belt, map: given.map, days: given.days } : { map, days };
  },

  grades: (history, ownMoves) => gradesOf([reviewBattle(tactics, rankMoves, history)], ownMoves),
};
