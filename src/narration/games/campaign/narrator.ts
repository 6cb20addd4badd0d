import type { CampaignTypes } from '../../../engine/games/campaign/types.js';
import type { Narrator } from '../../narrator.js';
import { describeRoadMove, roadAnswer, roadPrompt, roadReason } from './choices.js';
import { tellRun } from './events.js';
import { runReviewSummary } from './summary.js';

export const campaignNarrator: Narrator<CampaignTypes> = {
  id: 'campaign',
  title: 'The Shadow Road',
  tagline: 'Outrun the rider, build a team',
  duration: '30 min',
  group: 'Go deeper',
  belts: {
    white: 'The short road: three castles, scores alone',
    green: 'Clans, forks, arts and relics, and a lord',
    brown: 'Stronger captains, and more with roles',
    black: 'Stronger still, and no retry',
  },
  rules: [
    'Lead one team along the road and take every castle on it: three at white belt, and five above.',
    'Each turn, take one of two dice; the rider moves by the other. If he reaches the castle first, its captains gain 2 performance each turn until you arrive.',
    'You choose who takes each tile you land on: Dojo +4 performance, Shrine +6 ability, Trap -4 performance, Poison -6 ability. Scores stay from 1 up to 30/40, and changes last.',
    'A castle is a Tactics battle: send each ninja once a day against guards and then a captain, and claim every section in time. Afterwards everyone stands again. You may retry one lost battle, except on hard or at black belt.',
    "From green belt up you choose a clan, and at each fork a castle, whose school has a rule of its own. Scrolls teach arts, crossroads cost and give, and each castle won yields an art, a relic or a recruit. The last is a lord's.",
  ],
  tell: tellRun,
  prompt: roadPrompt,
  usual: (belt) => ({ belt, hard: false }),
  answer: roadAnswer,
  describe: describeRoadMove,
  reason: roadReason,
  // A run that was taken over has a new seed, which would deal another road.
  flags: ({ setup, practice }) =>
    practice
      ? undefined
      : [...(setup.belt ? ['--belt', setup.belt] : []), ...(setup.retries === 0 ? ['--hard'] : [])],
  verdict: runReviewSummary,
};
