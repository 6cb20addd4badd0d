import * as v from 'valibot';
import { dieSchema, listOf, resultSchema, textSchema, whole } from '#engine/util/schemas.js';
import { RELIC_NAMES } from '../battle/effects/relics.js';
import { SCHOOL_RULE_NAMES } from '../battle/effects/schools.js';
import { SECTION_COUNT } from '../battle/grid.js';
import {
  battleEventSchema,
  captainSchema,
  MAX_OPPONENTS,
  ninjaIdSchema,
  ninjaSchema,
  TEAM_SIZE,
  teamOf,
} from '../battle/model.js';
import { optionSchema } from './model.js';
import { boonSchema, MAX_OPTIONS, offerSchema, relicSchema, spaceSchema, tollSchema } from './setup.js';

/** Alarms can raise a captain past the limits of a deal. */
const captainsSchema = v.array(v.object({ ...captainSchema.entries, performance: whole(1, 999) }));

/** The parts of a run that something has changed, as they are afterwards. */
const changesSchema = v.object({
  team: v.optional(teamOf(1, TEAM_SIZE)),
  relics: v.optional(v.array(relicSchema)),
  /** Of the castle ahead. */
  captains: v.optional(captainsSchema),
  /** By section, its captain and guards. */
  opponents: v.optional(listOf(whole(0, MAX_OPPONENTS), SECTION_COUNT)),
  lanterns: v.optional(whole(1, 99)),
  rider: v.optional(whole(0)),
  owed: v.optional(v.array(tollSchema)),
});
export type RunChanges = v.InferOutput<typeof changesSchema>;

const giftSchema = v.object({ boon: boonSchema, takers: v.array(ninjaIdSchema) });
/** A boon for one ninja, and who may take it. */
export type Gift = v.InferOutput<typeof giftSchema>;

const results = { changes: v.optional(changesSchema), gift: v.optional(giftSchema) };

/** Each event carries its results, so that loading a run consults no rule. */
export const campaignEventSchema = v.variant('type', [
  v.object({ type: v.literal('chosen'), option: optionSchema, ...results }),
  // A roll that is forced leaves no choice, and the team moves on by itself.
  v.object({
    type: v.literal('diceRolled'),
    dice: v.tuple([dieSchema, dieSchema]),
    mayReroll: v.boolean(),
    isForced: v.optional(v.boolean()),
  }),
  v.object({ type: v.literal('rerolled') }),
  v.object({
    type: v.literal('advanced'),
    face: dieSchema,
    space: spaceSchema,
    rider: whole(0),
    raisesAlarm: v.boolean(),
  }),
  v.object({ type: v.literal('alarmRaised'), captains: captainsSchema }),
  // A crossroads has no gift, and has `offers` if its terms were changed.
  v.object({
    type: v.literal('tileReached'),
    line: textSchema,
    ...results,
    offers: v.optional(listOf(offerSchema, 2)),
  }),
  v.object({ type: v.literal('tileTaken'), ninja: ninjaSchema }),
  v.object({ type: v.literal('tilePassed') }),
  v.object({ type: v.literal('relicWorked'), relic: relicSchema, changes: changesSchema }),
  v.object({ type: v.literal('campMade'), offers: listOf(offerSchema, 1, MAX_OPTIONS) }),
  v.object({ type: v.literal('gateReached') }),
  v.object({
    type: v.literal('battleStarted'),
    effects: v.array(v.picklist([...SCHOOL_RULE_NAMES, ...RELIC_NAMES])),
    stakes: v.optional(v.object({ lanterns: whole(1, 99), lord: v.optional(whole(0, SECTION_COUNT - 1)) })),
  }),
  v.object({ type: v.literal('battle'), event: battleEventSchema }),
  v.object({ type: v.literal('lanternsOut'), left: whole(0) }),
  // `prizes` are places among the offers of the castle that is behind. `changes` are the tolls that fall due.
  v.object({
    type: v.literal('legStarted'),
    rider: whole(0),
    prizes: listOf(whole(0), 0, MAX_OPTIONS),
    mayDecline: v.optional(v.boolean()),
    changes: v.optional(changesSchema),
  }),
  v.object({ type: v.literal('runEnded'), result: resultSchema }),
]);
export type CampaignEvent = v.InferOutput<typeof campaignEventSchema>;
