import * as v from 'valibot';
import type { Belt } from '../../belts.js';
import type { Fortunes } from '../../luck/fortune.js';
import { dieSchema, resultSchema, textSchema, whole, type Result } from '../../util/schemas.js';
import type { Relic } from '../battle/effects/relics.js';
import {
  battleEventSchema,
  battleMoveSchema,
  ninjaIdSchema,
  ninjaSchema,
  type Battle,
  type Ninja,
} from '../battle/model.js';
import {
  MAX_CASTLES,
  spaceSchema,
  type Boon,
  type Castle,
  type Clan,
  type Offer,
  type Tile,
} from './setup.js';

const optionSchema = whole(0, 2);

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

const battleEntries = { castle: whole(0, MAX_CASTLES - 1), attempt: whole(1) };

export const campaignEventSchema = v.variant('type', [
  v.object({ type: v.literal('chosen'), option: optionSchema }),
  v.object({ type: v.literal('rerolled') }),
  v.object({ type: v.literal('diceRolled'), dice: v.tuple([dieSchema, dieSchema]) }),
  v.object({ type: v.literal('advanced'), face: dieSchema, space: spaceSchema, rider: whole(0) }),
  v.object({ type: v.literal('alarmRaised') }),
  v.object({ type: v.literal('tileReached'), line: textSchema }),
  v.object({ type: v.literal('tileTaken'), ninja: ninjaSchema }),
  v.object({ type: v.literal('tilePassed') }),
  v.object({ type: v.literal('gateReached') }),
  v.object({ type: v.literal('battleStarted'), ...battleEntries }),
  v.object({ type: v.literal('battle'), ...battleEntries, event: battleEventSchema }),
  v.object({ type: v.literal('legStarted') }),
  v.object({ type: v.literal('runEnded'), result: resultSchema }),
]);
export type CampaignEvent = v.InferOutput<typeof campaignEventSchema>;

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
  from?: 'prize' | 'crossroads';
}

/** `rolling` and `walking` last only between events. Every other step waits for the player, or is the end. */
export type Step =
  | { phase: 'rolling' }
  | { phase: 'dice'; dice: [number, number] }
  | { phase: 'walking'; hasWarned: boolean }
  | Giving
  | Dilemma
  | { phase: 'gate' }
  | { phase: 'battle'; battle: Battle; attempt: number }
  | { phase: 'over'; result: Result };

export interface Run extends Fortunes {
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
  alarm: number;
  retries: number;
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
  battles: { castle: number; attempt: number; result: Result }[];
  /** How often each face has come up. */
  dice: number[];
  step: Step;
}
