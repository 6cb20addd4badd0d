import * as v from 'valibot';
import type { Belt } from '../../belts.js';
import type { Fortunes } from '../../luck/fortune.js';
import { dieSchema, whole, type Result } from '../../util/schemas.js';
import type { Relic } from '../battle/effects/relics.js';
import { battleMoveSchema, ninjaIdSchema, type Battle, type Ninja } from '../battle/model.js';
import type { Rulebook } from './rulebooks.js';
import {
  MAX_OPTIONS,
  type Boon,
  type CampaignSetup,
  type Castle,
  type Clan,
  type Offer,
  type Tile,
} from './setup.js';

export const optionSchema = whole(0, MAX_OPTIONS - 1);

export const campaignMoveSchema = v.variant('type', [
  v.object({ type: v.literal('choose'), option: optionSchema }),
  v.object({ type: v.literal('reroll') }),
  v.object({ type: v.literal('takeDie'), face: dieSchema }),
  v.object({ type: v.literal('giveTile'), ninja: ninjaIdSchema }),
  v.object({ type: v.literal('attack') }),
  v.object({ type: v.literal('fight'), move: battleMoveSchema }),
  v.object({ type: v.literal('march') }),
  v.object({ type: v.literal('retry') }),
  v.object({ type: v.literal('retire') }),
]);
export type CampaignMove = v.InferOutput<typeof campaignMoveSchema>;

/** A choice among two or three things on show. */
export type Dilemma =
  | { phase: 'clan'; clans: Clan[] }
  | { phase: 'fork'; castles: Castle[] }
  | { phase: 'prize' | 'crossroads'; title: string; line: string; offers: Offer[] };

/** A boon that waits for the ninja who is to take it. `from` is the choice that it came of, if no tile gave it. */
export interface Giving {
  phase: 'tile';
  name: string;
  line: string;
  boon: Boon;
  /** The IDs of those who may take it. With none, it is passed over. */
  takers: number[];
  from?: 'prize' | 'crossroads';
}

/** `rolling` and `walking` last only between events. Every other step waits for the player, or is the end. */
export type Step =
  | { phase: 'rolling' }
  | { phase: 'dice'; dice: [number, number]; mayReroll: boolean; isForced?: boolean }
  | { phase: 'walking'; isAlarmDue: boolean }
  | Giving
  | Dilemma
  | { phase: 'gate' }
  | { phase: 'battle'; battle: Battle; attempt: number }
  | { phase: 'over'; result: Result };

export interface Run
  extends
    Fortunes,
    Pick<CampaignSetup, 'alarm' | 'prizesOffered' | 'fewerPrizes' | 'riderLead' | 'dan' | 'hardships'> {
  rules: Rulebook;
  belt: Belt;
  hard: boolean;
  clan?: Clan;
  relics: Relic[];
  startingTeam: Ninja[];
  team: Ninja[];
  tiles: Tile[];
  /** Each leg's choice of castles. */
  forks: Castle[][];
  /** One for each leg whose fork is behind. Their captains grow stronger with each alarm. */
  castles: Castle[];
  retries: number;
  lanterns: number;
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
  /** Every space landed on. */
  route: number[];
  /** `open` sections were left, and so many `lanterns` were lit at the gate. */
  battles: { castle: number; attempt: number; result: Result; open: number; lanterns: number }[];
  /** How often each face has come up. */
  dice: number[];
  step: Step;
}
