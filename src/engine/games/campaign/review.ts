import type { BattleReview } from '../battle/review.js';
import type { CampaignMove, Step } from './model.js';

// What a review of a run holds. Sensei works it out.

/** Of a battle for lanterns. */
export interface LanternFigures {
  /** Those lit at the gate. */
  lanterns: number;
  par: number;
  lost: number;
}

export type CastleReview = BattleReview & { castle: string; attempt: number } & Partial<LanternFigures>;

/** A choice on the road. Unlike a battle's, its figures are estimates. */
export interface RoadReview {
  /** The move's number in the whole game, from 1. */
  number: number;
  leg: number;
  move: CampaignMove;
  best: CampaignMove;
  kind: Step['phase'];
  /** The lanterns that the choice gave up. */
  lanterns: number;
  /** The same, as a share of those that were lit. */
  cost: number;
}
