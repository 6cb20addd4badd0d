import type { Belt } from '#engine/belts.js';
import type { Fortunes } from '#engine/luck/fortune.js';
import type { CampaignEvent } from './events.js';
import type { CampaignMove, Run } from './model.js';
import type { CastleReview, RoadReview } from './review.js';
import type { CampaignSetup } from './setup.js';

export interface CampaignTypes {
  id: 'campaign';
  options: Partial<Fortunes> & { hard: boolean; belt?: Belt; dan?: number };
  setup: CampaignSetup;
  state: Run;
  move: CampaignMove;
  event: CampaignEvent;
  review: { battles: CastleReview[]; road: RoadReview[] };
}
