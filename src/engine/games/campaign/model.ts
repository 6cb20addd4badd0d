import * as v from 'valibot';
import { fortunesEntries, type Fortunes } from '../../luck/fortune.js';
import { dieSchema, listOf, resultSchema, textSchema, whole, type Result } from '../../util/schemas.js';
import {
  battleEventSchema,
  battleMoveSchema,
  ninjaIdSchema,
  ninjaSchema,
  strongholdEntries,
  teamSchema,
  type Battle,
  type Ninja,
} from '../battle/model.js';
import { strongholdProblem } from '../tactics/stronghold.js';
import type { CastleReview } from './sensei/review.js';

const ROAD_SPACES = 25;
const CASTLE_COUNT = 3;

const spaceSchema = whole(1, ROAD_SPACES);

const tileSchema = v.object({
  space: spaceSchema,
  name: textSchema,
  score: v.picklist(['performance', 'ability']),
  change: whole(-30, 30),
});
export type Tile = v.InferOutput<typeof tileSchema>;

const castleSchema = v.pipe(
  v.object({ space: spaceSchema, school: textSchema, story: textSchema, ...strongholdEntries }),
  v.check((castle) => !strongholdProblem(castle), "a castle's map, captains and days do not fit together"),
);
/** A castle's name is its map's name. */
export type Castle = v.InferOutput<typeof castleSchema>;

/** Castles stand in order, the last ends the road, and every other space holds one tile. */
function isWholeRoad({ castles, tiles }: { castles: Castle[]; tiles: Tile[] }): boolean {
  const spaces = [...castles, ...tiles].map((place) => place.space);
  return (
    spaces.length === ROAD_SPACES &&
    new Set(spaces).size === ROAD_SPACES &&
    castles.every((castle, index) => castle.space < (castles[index + 1]?.space ?? Infinity)) &&
    castles.at(-1)?.space === ROAD_SPACES
  );
}

export const campaignSetupSchema = v.pipe(
  v.object({
    team: teamSchema,
    tiles: v.array(tileSchema),
    castles: listOf(castleSchema, CASTLE_COUNT),
    retries: whole(0, 9),
    /** The performance that captains gain each time the rider warns them. */
    alarm: whole(1, 9),
    ...fortunesEntries,
  }),
  v.check((setup) => isWholeRoad(setup), 'its tiles and castles do not make a road'),
);
export type CampaignSetup = v.InferOutput<typeof campaignSetupSchema>;

export const campaignMoveSchema = v.variant('type', [
  v.object({ type: v.literal('takeDie'), face: dieSchema }),
  v.object({ type: v.literal('giveTile'), ninja: ninjaIdSchema }),
  v.object({ type: v.literal('attack') }),
  v.object({ type: v.literal('fight'), move: battleMoveSchema }),
  v.object({ type: v.literal('march') }),
  v.object({ type: v.literal('retry') }),
  v.object({ type: v.literal('retire') }),
]);
export type CampaignMove = v.InferOutput<typeof campaignMoveSchema>;

const battleEntries = { castle: whole(0, CASTLE_COUNT - 1), attempt: whole(1) };

export const campaignEventSchema = v.variant('type', [
  v.object({ type: v.literal('diceRolled'), dice: v.tuple([dieSchema, dieSchema]) }),
  v.object({ type: v.literal('advanced'), face: dieSchema, space: spaceSchema, rider: spaceSchema }),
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

/** `rolling` and `walking` last only between events. Every other step waits for the player, or is the end. */
export type Step =
  | { phase: 'rolling' }
  | { phase: 'dice'; dice: [number, number] }
  | { phase: 'walking'; hasWarned: boolean }
  | { phase: 'tile'; tile: Tile; line: string }
  | { phase: 'gate' }
  | { phase: 'battle'; battle: Battle; attempt: number }
  | { phase: 'over'; result: Result };

export interface Run extends Fortunes {
  hard: boolean;
  startingTeam: Ninja[];
  team: Ninja[];
  tiles: Tile[];
  /** Their captains grow stronger with each alarm. */
  castles: Castle[];
  alarm: number;
  retries: number;
  /** The index of the castle ahead. */
  leg: number;
  space: number;
  rider: number;
  /** How often the castle ahead has been warned. */
  alarms: number;
  /** Every space landed on. */
  route: number[];
  battles: { castle: number; attempt: number; result: Result }[];
  /** How often each face has come up. */
  dice: number[];
  step: Step;
}

export interface CampaignTypes {
  options: Partial<Fortunes> & { hard: boolean };
  setup: CampaignSetup;
  state: Run;
  move: CampaignMove;
  event: CampaignEvent;
  review: { battles: CastleReview[] };
}
