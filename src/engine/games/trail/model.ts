import * as v from 'valibot';
import { fortunesEntries, type Fortunes } from '../../luck/fortune.js';
import { dieSchema, listOf, textSchema, whole } from '../../util/schemas.js';

export const MAX_PLAYERS = 20;
export const BOARD_SPACES = 25;
export const MAX_POINTS = 100_000;

export const trailSetupSchema = v.object({ names: listOf(textSchema, 1, MAX_PLAYERS), ...fortunesEntries });
export type TrailSetup = v.InferOutput<typeof trailSetupSchema>;

export const trailMoveSchema = v.object({ type: v.literal('roll') });
export type TrailMove = v.InferOutput<typeof trailMoveSchema>;

const player = whole(0, MAX_PLAYERS - 1);

export const trailEventSchema = v.variant('type', [
  v.object({ type: v.literal('rolled'), player, face: dieSchema }),
  v.object({ type: v.literal('moved'), player, space: whole(1, BOARD_SPACES) }),
  // A bad event's points are negative.
  v.object({ type: v.literal('fortune'), player, line: textSchema, points: whole(-MAX_POINTS, MAX_POINTS) }),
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
export interface Trail extends Fortunes {
  names: string[];
  boardSpace: number[];
  score: number[];
  seat: number;
  round: number;
  roll?: Roll;
  /** How often each face has come up. */
  dice: number[];
  finisher?: number;
}

export interface TrailTypes {
  /** `lastNames` are offered again when the players are asked for. */
  options: Partial<Fortunes> & { names: string[]; lastNames?: string[] };
  setup: TrailSetup;
  state: Trail;
  move: TrailMove;
  event: TrailEvent;
  /** Each player's score after each of their own turns. */
  review: { players: { name: string; scores: number[] }[] };
}
