import * as v from 'valibot';
import { dieSchema, whole, type Result } from '#engine/util/schemas.js';
import type { Relic } from '../battle/effects/relics.js';
import { battleMoveSchema, ninjaIdSchema, type Battle, type Ninja, type Stakes } from '../battle/model.js';
import {
  MAX_OPTIONS,
  type Boon,
  type CampaignSetup,
  type Castle,
  type Clan,
  type Offer,
  type Toll,
} from './setup.js';

export const optionSchema = whole(0, MAX_OPTIONS - 1);

export const campaignMoveSchema = v.variant('type', [
  v.object({ type: v.literal('choose'), option: optionSchema }),
  v.object({ type: v.literal('reroll') }),
  v.object({ type: v.literal('takeDie'), face: dieSchema }),
  v.object({ type: v.literal('giveTile'), ninja: ninjaIdSchema }),
  v.object({ type: v.literal('fight'), move: battleMoveSchema }),
  // For a run that has stopped where there is nothing to choose.
  v.object({ type: v.literal('goOn') }),
]);
export type CampaignMove = v.InferOutput<typeof campaignMoveSchema>;

/** A choice among two or three things on show. */
export type Dilemma =
  | { phase: 'clan'; clans: Clan[] }
  | { phase: 'fork'; castles: Castle[] }
  | { phase: 'prize' | 'crossroads' | 'camp'; title: string; line: string; offers: Offer[] };

/** A boon that waits for the ninja who is to take it. `from` is the choice that it came of, if no tile gave it. */
export interface Giving {
  phase: 'tile';
  name: string;
  line: string;
  boon: Boon;
  /** The IDs of those who may take it. With none, it is passed over. */
  takers: number[];
  from?: 'prize' | 'crossroads' | 'camp';
}

/** `rolling` and `walking` last only between events. Every other step waits for the player, or is the end. */
export type Step =
  | { phase: 'rolling' }
  | { phase: 'dice'; dice: [number, number]; mayReroll: boolean; isForced?: boolean }
  | { phase: 'walking'; isAlarmDue: boolean }
  | Giving
  | Dilemma
  | { phase: 'gate' }
  | { phase: 'battle'; battle: Battle }
  | { phase: 'over'; result: Result };

/** How one battle went. */
export interface Fought {
  /** The leg whose castle it was. */
  castle: number;
  result: Result;
  claimed: number;
  open: number;
  isLordBeaten: boolean;
  stakes?: Stakes;
}

export interface Run extends Omit<CampaignSetup, 'clans' | 'team' | 'castles'> {
  clan?: Clan;
  relics: Relic[];
  startingTeam: Ninja[];
  team: Ninja[];
  /** The tolls that fall due after the castle ahead. */
  owed: Toll[];
  /** Each leg's choice of castles. */
  forks: Castle[][];
  /** One for each leg whose fork is behind. Their captains grow stronger with each alarm. */
  castles: Castle[];
  /** What has become of the lanterns: `first + lit - spent - lost` are those that are left. */
  ledger: Record<'first' | 'lit' | 'spent' | 'lost', number>;
  /** The most that have been lit at once. */
  mostLanterns: number;
  /** The index of the castle ahead. */
  leg: number;
  space: number;
  rider: number;
  /** How often the castle ahead has been warned. */
  alarms: number;
  /** Those used on this leg. */
  rerolls: number;
  /** The lines of fortune told so far. */
  told: string[];
  hasCamped: boolean;
  /** A die or a prize can lead to further questions. Until they are answered, this is the run as it stood before. */
  beforeChoice?: Run;
  battles: Fought[];
  /** How often each face has come up. */
  dice: number[];
  step: Step;
}
