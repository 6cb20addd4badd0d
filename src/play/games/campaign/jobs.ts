import { campaign } from '#engine/games/campaign/campaign.js';
import type { CastleReview } from '#engine/games/campaign/review.js';
import { reviewLastCastle } from '#engine/games/campaign/sensei/review.js';
import type { CampaignTypes } from '#engine/games/campaign/types.js';
import { positionsOf } from '#engine/history.js';
import type { History } from '#engine/types.js';

export function lastCastle(history: History<CampaignTypes>): CastleReview | undefined {
  return reviewLastCastle(positionsOf(campaign, history), history);
}
