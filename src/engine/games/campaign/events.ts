import * as v from 'valibot';
import { dieSchema, listOf, resultSchema, textSchema, whole } from '../../util/schemas.js';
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
import { boonSchema, MAX_CASTLES, MAX_OPTIONS, offerSchema, relicSchema, spaceSchema } from './setup.js';

const battleEntries = { castle: whole(0, MAX_CASTLES - 1), attempt: whole(1) };

/** What happened, apart from what the rules made of it. The first two releases saved only this much. */
export const HAPPENINGS = {
  chosen: v.object({ type: v.literal('chosen'), option: optionSchema }),
  rerolled: v.object({ type: v.literal('rerolled') }),
  diceRolled: v.object({ type: v.literal('diceRolled'), dice: v.tuple([dieSchema, dieSchema]) }),
  advanced: v.object({ type: v.literal('advanced'), face: dieSchema, space: spaceSchema, rider: whole(0) }),
  alarmRaised: v.object({ type: v.literal('alarmRaised') }),
  tileReached: v.object({ type: v.literal('tileReached'), line: textSchema }),
  tileTaken: v.object({ type: v.literal('tileTaken'), ninja: ninjaSchema }),
  tilePassed: v.object({ type: v.literal('tilePassed') }),
  gateReached: v.object({ type: v.literal('gateReached') }),
  battleStarted: v.object({ type: v.literal('battleStarted'), ...battleEntries }),
  battle: v.object({ type: v.literal('battle'), ...battleEntries, event: battleEventSchema }),
  legStarted: v.object({ type: v.literal('legStarted') }),
  runEnded: v.object({ type: v.literal('runEnded'), result: resultSchema }),
};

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
  retries: v.optional(whole(0)),
});
export type RunChanges = v.InferOutput<typeof changesSchema>;

const giftSchema = v.object({ boon: boonSchema, takers: v.array(ninjaIdSchema) });
/** A boon for one ninja, and who may take it. */
export type Gift = v.InferOutput<typeof giftSchema>;

/** Each event carries its results, so that loading a run consults no rule. */
export const campaignEventSchema = v.variant('type', [
  v.object({
    ...HAPPENINGS.chosen.entries,
    changes: v.optional(changesSchema),
    gift: v.optional(giftSchema),
  }),
  // A roll that is forced leaves no choice, and the team moves on by itself.
  v.object({ ...HAPPENINGS.diceRolled.entries, mayReroll: v.boolean(), isForced: v.optional(v.boolean()) }),
  v.object({ ...HAPPENINGS.advanced.entries, raisesAlarm: v.boolean() }),
  v.object({ ...HAPPENINGS.alarmRaised.entries, captains: captainsSchema }),
  // A crossroads has no gift, and has `offers` if its terms were changed.
  v.object({
    ...HAPPENINGS.tileReached.entries,
    gift: v.optional(giftSchema),
    changes: v.optional(changesSchema),
    offers: v.optional(listOf(offerSchema, 2)),
  }),
  v.object({ type: v.literal('relicWorked'), relic: relicSchema, changes: changesSchema }),
  v.object({ type: v.literal('lanternsOut'), left: whole(0) }),
  v.object({
    ...HAPPENINGS.battleStarted.entries,
    effects: v.array(v.picklist([...SCHOOL_RULE_NAMES, ...RELIC_NAMES])),
  }),
  // `prizes` are places among the offers of the castle that was won.
  v.object({ ...HAPPENINGS.legStarted.entries, rider: whole(0), prizes: listOf(whole(0), 0, MAX_OPTIONS) }),
  HAPPENINGS.rerolled,
  HAPPENINGS.tileTaken,
  HAPPENINGS.tilePassed,
  HAPPENINGS.gateReached,
  HAPPENINGS.battle,
  HAPPENINGS.runEnded,
]);
export type CampaignEvent = v.InferOutput<typeof campaignEventSchema>;
