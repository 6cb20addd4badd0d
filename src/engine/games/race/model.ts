import * as v from 'valibot';
import { MAX_PLAYERS, type Player } from '#engine/players.js';
import { dieSchema, listOf, textSchema, whole } from '#engine/util/schemas.js';
import {
  BOARD_SPACES,
  leaveSchema,
  MAX_POINTS,
  player,
  trailSetupEntries,
  walkEventSchemas,
  type Trail,
  type TrailTypes,
} from '../trail/model.js';

export const FEWEST_RACERS = 2;

/** Boards, and Sensei, count in these. */
export const UNIT = 10_000;
export const MAX_WORTH = MAX_POINTS / UNIT;
export const FINISH_WORTH = 10;
export const TOLL = 1;

export const raceSetupSchema = v.object({
  ...trailSetupEntries,
  names: listOf(textSchema, FEWEST_RACERS, MAX_PLAYERS),
  /** The worth of spaces 1 to 24. */
  board: listOf(whole(-MAX_WORTH, MAX_WORTH), BOARD_SPACES - 1),
});
export type RaceSetup = v.InferOutput<typeof raceSetupSchema>;

export const raceMoveSchema = v.variant('type', [
  v.object({ type: v.literal('takeDie'), face: dieSchema }),
  leaveSchema,
]);
export type RaceMove = v.InferOutput<typeof raceMoveSchema>;

const points = whole(1, MAX_POINTS);

export const raceEventSchema = v.variant('type', [
  // After the first round, the first of the two is the die that was left.
  v.object({ type: v.literal('diceRolled'), player, dice: v.tuple([dieSchema, dieSchema]) }),
  v.object({ type: v.literal('dieTaken'), player, face: dieSchema }),
  ...walkEventSchemas,
  v.object({ type: v.literal('tollTaken'), player, from: player, points }),
  v.object({ type: v.literal('finished'), player, points }),
  v.object({ type: v.literal('ended') }),
]);
export type RaceEvent = v.InferOutput<typeof raceEventSchema>;

export type Hand = [number, number];

export interface Race extends Trail {
  board: number[];
  /** The others last only between events. */
  phase: 'choosing' | 'over' | 'dealt' | 'moving' | 'landing' | 'turnDone';
  /** The dice of the latest turn. */
  hand: Hand;
  /** The die that was last left. */
  left: number;
  /** Those who have yet to pay the player who has landed among them. */
  owing: number[];
}

export interface RaceMoveReview {
  /** In the whole game, from 1. */
  number: number;
  player: number;
  dice: Hand;
  move: RaceMove;
  best: RaceMove;
  /** The win chance that the choice gave up, so never above 0. */
  skill: number;
  /** Each seat's win chance once the next dice are rolled. */
  chances: number[];
  /** Whether the computer made it in a person's place. */
  isStandIn?: boolean;
}

export interface RaceReview {
  isEstimate: boolean;
  /**
   * `start + skill + luck` is `result`. Luck holds the others' mistakes as well as the dice. Skill and accuracy leave out
   * what the computer played for a person, so someone with no move of their own has no accuracy.
   */
  players: (Player & Record<'start' | 'skill' | 'luck' | 'result', number> & { accuracy: number | null })[];
  moves: RaceMoveReview[];
}

export interface RaceTypes {
  id: 'race';
  options: TrailTypes['options'] & { board?: number[] };
  setup: RaceSetup;
  state: Race;
  move: RaceMove;
  event: RaceEvent;
  review: RaceReview;
}
