import * as v from 'valibot';
import { BELTS } from '#engine/belts.js';
import { fortunesEntries } from '#engine/luck/fortune.js';
import { listOf, textSchema, whole } from '#engine/util/schemas.js';
import { ART_NAMES } from '../battle/effects/arts.js';
import { RELIC_NAMES } from '../battle/effects/relics.js';
import { SCHOOL_RULE_NAMES } from '../battle/effects/schools.js';
import { ninjaSchema, strongholdEntries, TEAM_SIZE, teamOf } from '../battle/model.js';
import { strongholdProblem } from '../tactics/stronghold.js';

export const CLAN_SIZE = 5;
const MAX_CASTLES = 5;
export const MAX_DAN = 9;
/** A digit picks one. */
export const MAX_OPTIONS = 9;
export const spaceSchema = whole(1, 60);

const changeSchema = v.optional(whole(-30, 30));
export const relicSchema = v.picklist(RELIC_NAMES);

/** A cost, and the ninja whom it strikes. */
export const tollSchema = v.object({
  ninja: whole(1, CLAN_SIZE),
  performance: changeSchema,
  ability: changeSchema,
});
export type Toll = v.InferOutput<typeof tollSchema>;

/** What a tile, a prize or a choice at a crossroads does. */
export const boonSchema = v.object({
  // For the one ninja whom the player chooses.
  performance: changeSchema,
  ability: changeSchema,
  art: v.optional(v.picklist(ART_NAMES)),
  /** She joins the team, or if it is full, takes the chosen ninja's place. */
  recruit: v.optional(v.omit(ninjaSchema, ['id'])),
  toll: v.optional(tollSchema),
  /** A toll that is paid only after the castle ahead, so that it cannot spoil the help that it buys there. */
  later: v.optional(tollSchema),
  // For the whole run.
  all: v.optional(v.object({ performance: changeSchema, ability: changeSchema })),
  relic: v.optional(relicSchema),
  /** Spaces that the rider gains. */
  rider: changeSchema,
  /** Performance that the captains of the castle ahead gain. */
  captains: changeSchema,
  /** Guards that the castle ahead gains. */
  guards: changeSchema,
  lanterns: changeSchema,
});
export type Boon = v.InferOutput<typeof boonSchema>;

export const offerSchema = v.object({ label: textSchema, line: textSchema, boon: boonSchema });
/** One answer at a crossroads, or one prize. Its line is told if it is taken. */
export type Offer = v.InferOutput<typeof offerSchema>;

const placeEntries = { space: spaceSchema, name: textSchema };
const tileSchema = v.union([
  v.object({ ...placeEntries, title: textSchema, line: textSchema, offers: listOf(offerSchema, 2) }),
  v.object({ ...placeEntries, line: v.optional(textSchema), boon: boonSchema }),
]);
/** A crossroads, or a boon. One with no line of its own draws a line of fortune. */
export type Tile = v.InferOutput<typeof tileSchema>;

const PRIZE_KINDS = ['art', 'relic', 'recruit'] as const;
export type PrizeKind = (typeof PRIZE_KINDS)[number];

const castleSchema = v.pipe(
  v.object({
    space: spaceSchema,
    /** Who holds it: a school, or a lord. */
    school: textSchema,
    story: textSchema,
    ...strongholdEntries,
    rule: v.optional(v.picklist(SCHOOL_RULE_NAMES)),
    /** The first few that are of any use are offered. */
    prize: v.optional(v.object({ kind: v.picklist(PRIZE_KINDS), offers: listOf(offerSchema, 3, 12) })),
    /** How the road ends, if this is a lord's and he is beaten. */
    ending: v.optional(textSchema),
  }),
  v.check((castle) => !strongholdProblem(castle), "a castle's map, captains and days do not fit together"),
);
/** A castle's name is its map's name. */
export type Castle = v.InferOutput<typeof castleSchema>;

const clanSchema = v.object({
  name: textSchema,
  line: textSchema,
  team: teamOf(CLAN_SIZE),
  relic: relicSchema,
});
export type Clan = v.InferOutput<typeof clanSchema>;

/** The castles of each leg. Two that stand on one space are a fork. */
export function forksOf(castles: Castle[]): Castle[][] {
  return [...new Set(castles.map(({ space }) => space))].map((gate) =>
    castles.filter(({ space }) => space === gate),
  );
}

/** Castles stand in order, the last ends the road, and every other space holds one tile. */
function isWholeRoad({ castles, tiles }: { castles: Castle[]; tiles: Tile[] }): boolean {
  const gates = forksOf(castles).map(([{ space }]) => space);
  const spaces = [...gates, ...tiles.map(({ space }) => space)].sort((a, b) => a - b);
  return (
    gates.length <= MAX_CASTLES &&
    forksOf(castles).every((fork) => fork.length <= 2) &&
    spaces.every((space, index) => space === index + 1) &&
    gates.every((gate, index) => gate < (gates[index + 1] ?? Infinity)) &&
    gates.at(-1) === spaces.length
  );
}

/** All that is dealt. The numbers of the rules are here too, so that a saved run plays on as it began. */
export const campaignSetupSchema = v.pipe(
  v.object({
    belt: v.picklist(BELTS),
    dan: v.optional(whole(1, MAX_DAN)),
    /** What the dan adds, in words. */
    hardships: v.optional(listOf(textSchema, 1, MAX_DAN)),
    hard: v.boolean(),
    lanterns: whole(1, 9),
    /** Loading sets this for a run that ended with none ever at stake, and so has no score. No rule reads it. */
    hidesLanterns: v.optional(v.boolean()),
    /** The performance that captains gain each time the rider warns them. */
    alarm: whole(1, 9),
    /** How many spaces ahead the rider sets out on each leg. */
    riderLead: whole(0, 9),
    prizesOffered: whole(0, MAX_OPTIONS),
    /** How many prizes a castle has if it is only partly taken. */
    fewerPrizes: whole(0, MAX_OPTIONS - 1),
    /** Either the team is dealt, or the player chooses a clan. */
    team: v.optional(teamOf(1, TEAM_SIZE)),
    clans: v.optional(listOf(clanSchema, 1, 3)),
    tiles: v.array(tileSchema),
    castles: listOf(castleSchema, 1, 2 * MAX_CASTLES),
    /** It takes the place of the last leg's dice. The first few of these that the team can afford are offered. */
    camp: v.optional(listOf(offerSchema, 2, MAX_OPTIONS)),
    ...fortunesEntries,
  }),
  v.check(
    ({ team, clans }) => (team === undefined) !== (clans === undefined),
    'it needs either a team or clans',
  ),
  v.check((setup) => isWholeRoad(setup), 'its tiles and castles do not make a road'),
);
export type CampaignSetup = v.InferOutput<typeof campaignSetupSchema>;
