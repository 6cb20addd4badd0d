import type { BattleLens } from '../battle/lens.js';
import type { CampaignTypes } from './types.js';

export const CASTLE_BATTLE: BattleLens<CampaignTypes> = {
  battle: ({ step }) => (step.phase === 'battle' ? step.battle : undefined),
  event: (event) => (event.type === 'battle' ? event.event : undefined),
  move: (move) => (move.type === 'fight' ? move.move : undefined),
  wrap: (move) => ({ type: 'fight', move }),
};
