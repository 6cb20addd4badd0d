import type { Game } from '../../game.js';
import { positionsOf } from '../../history.js';
import { NO_DICE } from '../../luck/dice.js';
import type { EffectName } from '../battle/effects/list.js';
import { effectsMet, effectsOf } from '../battle/queries.js';
import { battleShare, forfeitsBattle } from '../battle/rules.js';
import { skillLostIn } from '../battle/sensei/review.js';
import { startTactics } from '../tactics/stronghold.js';
import { campaignAudit } from './audit.js';
import { dealBeltRoad } from './deal/belts.js';
import { dealWhiteRoad } from './deal/white.js';
import { evolveRun, onward } from './evolve.js';
import { campaignEventSchema, campaignMoveSchema, type CampaignMove, type Run } from './model.js';
import { battleAhead, battleInPlay } from './road.js';
import { decideRun, legalRunMoves, unprompted } from './rules.js';
import { adviseRun } from './sensei/advice.js';
import { reviewCastles, reviewRun } from './sensei/review.js';
import { campaignSetupSchema, forksOf, type CampaignSetup } from './setup.js';
import type { CampaignTypes } from './types.js';

function start({ belt = 'white', team = [], clans, castles, ...setup }: CampaignSetup): Run {
  const run: Run = {
    ...setup,
    belt,
    hard: setup.retries === 0,
    relics: [],
    team,
    startingTeam: team,
    forks: forksOf(castles),
    castles: [],
    leg: 0,
    space: 0,
    rider: 0,
    alarms: 0,
    rerolls: 0,
    told: [],
    route: [],
    battles: [],
    dice: NO_DICE,
    step: { phase: 'rolling' },
  };
  return clans ? { ...run, step: { phase: 'clan', clans } } : onward(run);
}

/** What the team carries, and all that its battles have shown. */
function metOn(run: Run): EffectName[] {
  const fought = run.battles.flatMap(({ castle }) =>
    effectsOf(startTactics(battleAhead(run, run.castles[castle]))),
  );
  const battle = battleInPlay(run);
  return [
    ...new Set([
      ...run.relics,
      ...run.team.flatMap(({ arts }) => arts ?? []),
      ...fought,
      ...(battle ? effectsMet(battle) : []),
    ]),
  ];
}

/** A reroll is part of choosing a die, and so does not pass the choice on. */
const CHOICES: CampaignMove['type'][] = ['choose', 'takeDie', 'giveTile', 'retry', 'retire'];

/** Choices on the road go round the table, and anyone may move the team on where there is none. */
function shareOf(move: CampaignMove, earlier: CampaignMove[]): number | undefined {
  if (move.type === 'fight') return battleShare(move.move);
  const isChoice = move.type === 'reroll' || CHOICES.includes(move.type);
  return isChoice ? earlier.filter(({ type }) => CHOICES.includes(type)).length : undefined;
}

export const campaign: Game<CampaignTypes> = {
  isSlowToDeal: true,
  schemas: { setup: campaignSetupSchema, move: campaignMoveSchema, event: campaignEventSchema },
  audit: campaignAudit,
  deal: ({ belt = 'white', ...options }, dealer) =>
    belt === 'white' ? dealWhiteRoad(options, dealer) : dealBeltRoad({ ...options, belt }, dealer),
  formatFor: ({ belt }) => (belt ? 2 : 1),
  start,
  open: unprompted,
  decide: decideRun,
  evolve: evolveRun,
  seatsToMove: ({ step }) => (step.phase === 'over' ? [] : [0]),
  shareOf,
  legalMoves: legalRunMoves,
  forfeits: ({ step }, move) =>
    move.type === 'retire' ||
    (move.type === 'fight' && step.phase === 'battle' && forfeitsBattle(step.battle, move.move)),
  outcome: ({ step }) => (step.phase === 'over' ? step.result : undefined),
  tally: (run) => ({
    subject: run.clan ? `${run.clan.name} clan` : run.hard ? 'Hard' : 'Normal',
    belt: run.belt,
    dice: run.dice,
    met: metOn(run),
  }),
  skillLost: (history) => skillLostIn(reviewCastles(positionsOf(campaign, history), history)),
  advise: adviseRun,
  review: (history) => reviewRun(positionsOf(campaign, history), history),
  again: ({ belt, retries, good, bad }) => ({ belt, hard: retries === 0, good, bad }),
};
