import type { Game } from '../../game.js';
import { positionsOf } from '../../history.js';
import { NO_DICE } from '../../luck/dice.js';
import { forfeitsBattle } from '../battle/rules.js';
import { campaignAudit } from './audit.js';
import { dealCampaign } from './deal.js';
import { evolveRun } from './evolve.js';
import { campaignEventSchema, campaignMoveSchema, campaignSetupSchema, type CampaignTypes } from './model.js';
import { decideRun, legalRunMoves, rollTwoDice } from './rules.js';
import { adviseRun } from './sensei/advice.js';
import { reviewCastles } from './sensei/review.js';

export const campaign: Game<CampaignTypes> = {
  isSlowToDeal: true,
  schemas: { setup: campaignSetupSchema, move: campaignMoveSchema, event: campaignEventSchema },
  audit: campaignAudit,
  deal: dealCampaign,
  start: (setup) => ({
    ...setup,
    hard: setup.retries === 0,
    startingTeam: setup.team,
    leg: 0,
    space: 0,
    rider: 0,
    alarms: 0,
    route: [],
    battles: [],
    dice: NO_DICE,
    step: { phase: 'rolling' },
  }),
  open: (_run, random) => [rollTwoDice(random)],
  decide: decideRun,
  evolve: evolveRun,
  seatsToMove: ({ step }) => (step.phase === 'over' ? [] : [0]),
  legalMoves: legalRunMoves,
  forfeits: ({ step }, move) =>
    move.type === 'retire' ||
    (move.type === 'fight' && step.phase === 'battle' && forfeitsBattle(step.battle, move.move)),
  outcome: ({ step }) => (step.phase === 'over' ? step.result : undefined),
  tally: ({ dice, hard }) => ({ subject: hard ? 'Hard' : 'Normal', dice }),
  advise: adviseRun,
  review: (history) => ({ battles: reviewCastles(positionsOf(campaign, history), history) }),
  again: ({ retries, good, bad }) => ({ hard: retries === 0, good, bad }),
};
