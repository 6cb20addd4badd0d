import * as v from 'valibot';
import { BELTS, type Belt } from '#engine/belts.js';
import { fortunesEntries, type Fortunes } from '#engine/luck/fortune.js';
import { MAX_PLAYERS } from '#engine/players.js';
import { dieSchema, listOf, textSchema, whole } from '#engine/util/schemas.js';

export const BOARD_SPACES = 25;
export const MAX_POINTS = 100_000;

export const trailSetupEntries = {
  names: listOf(textSchema, 1, MAX_PLAYERS),
  /** The belts of the computer rivals, who have the last seats. */
  bots: v.optional(listOf(v.picklist(BELTS), 1, MAX_PLAYERS)),
  ...fortunesEntries,
};
export const trailSetupSchema = v.object(trailSetupEntries);
export type TrailSetup = v.InferOutput<typeof trailSetupSchema>;

export const leaveSchema = v.object({ type: v.literal('leave') });
export const trailMoveSchema = v.variant('type', [v.object({ type: v.literal('roll') }), leaveSchema]);
export type TrailMove = v.InferOutput<typeof trailMoveSchema>;

export const player = whole(0, MAX_PLAYERS - 1);

/** Those that Lantern Race has too. */
export const walkEventSchemas = [
  v.object({ type: v.literal('moved'), player, space: whole(1, BOARD_SPACES) }),
  // A bad event's points are negative.
  v.object({ type: v.literal('fortune'), player, line: textSchema, points: whole(-MAX_POINTS, MAX_POINTS) }),
  v.object({ type: v.literal('left'), player }),
] as const;

export const trailEventSchema = v.variant('type', [
  v.object({ type: v.literal('rolled'), player, face: dieSchema }),
  ...walkEventSchemas,
  v.object({ type: v.literal('finished'), player }),
]);
export type TrailEvent = v.InferOutput<typeof trailEventSchema>;

/** The latest roll, filled in as its events happen. */
export interface Roll {
  player: number;
  face: number;
  hasMoved: boolean;
  fortune?: { line: string; points: number };
}

/** Players are known by their seat, from 0, which indexes the three arrays. */
export interface Trail extends TrailSetup {
  boardSpace: number[];
  score: number[];
  seat: number;
  round: number;
  roll?: Roll;
  /** How often each face has come up. */
  dice: number[];
  finisher?: number;
  /** The seats of those who have left the game. */
  gone: number[];
}

export interface TrailTypes {
  id: 'trail';
  options: Partial<Fortunes> & { names: string[]; bots?: Belt[] };
  setup: TrailSetup;
  state: Trail;
  move: TrailMove;
  event: TrailEvent;
  /** Each player's score after each of their own turns. */
  review: { players: { name: string; scores: number[] }[] };
}
