import type { BattleReview } from '../battle/review.js';
import type { CampaignMove, Step } from './model.js';

// What a review of a run holds. Sensei works it out.

export type CastleReview = BattleReview & { castle: string; attempt: number };

/** A choice on the road. Unlike a battle's, its figures are estimates. */
export interface RoadReview {
  /** The move's number in the whole game, from 1. */
  number: number;
  leg: number;
  move: CampaignMove;
  best: CampaignMove;
  kind: Step['phase'];
  /** The share of the chance to win the run that the choice gave up, as an estimate. */
  cost: number;
}
