import type { Game, Tally } from '#engine/game.js';
import { positionsOf } from '#engine/history.js';
import type { Position } from '#engine/seating.js';
import type { EffectName } from '../battle/effects/list.js';
import { formatFighters } from '../battle/fighters.js';
import { effectsMet, effectsOf } from '../battle/queries.js';
import { forfeitsBattle } from '../battle/rules.js';
import { battleShare, sharedTeam } from '../battle/seating.js';
import { gradesOf } from '../battle/sensei/review.js';
import { startTactics } from '../tactics/stronghold.js';
import { campaignAudit } from './audit.js';
import { dealRoad } from './deal/road.js';
import { campaignEventSchema } from './events.js';
import { evolveRun, startRun } from './evolve.js';
import { CASTLE_BATTLE } from './lens.js';
import { campaignMoveSchema, type CampaignMove, type Run } from './model.js';
import { battleInPlay, canReroll, progressOf } from './road.js';
import { battleAhead } from './rules/castles.js';
import { asksNothing, decideRun, legalRunMoves, unprompted } from './rules/decide.js';
import { areDiceAlike } from './rules/dice.js';
import { adviseRun } from './sensei/advice.js';
import { reviewCastles, reviewRun } from './sensei/review.js';
import { campaignSetupSchema } from './setup.js';
import type { CampaignTypes } from './types.js';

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

function climbOf({ clan, belt, dan, lanterns, hidesLanterns }: Run): Tally['climb'] {
  return clan && !hidesLanterns ? { by: clan.name, belt, dan, score: lanterns } : undefined;
}

/** Choices on the road go round the table, and anyone may move the team on where there is none. */
function isRealChoice(run: Run): boolean {
  const { step } = run;
  if (step.phase === 'dice') return canReroll(run) || !areDiceAlike(run, step.dice);
  return !battleInPlay(run) && legalRunMoves(run).length > 1;
}

/** Real choices on the road go round the table, and anyone may move the team on where there is none. */
function shareOf(move: CampaignMove, { state, earlier }: Position<CampaignTypes>): number | undefined {
  if (move.type === 'fight') return battleShare(move.move);
  if (!isRealChoice(state)) return undefined;
  // A reroll is part of choosing a die, and a gift of the choice that brought it. Neither passes the choice on.
  const made = earlier().filter(
    ([{ type }, run]) => type !== 'reroll' && type !== 'giveTile' && isRealChoice(run),
  );
  return move.type === 'giveTile' ? Math.max(0, made.length - 1) : made.length;
}

function subjectOf({ clan, hard }: Run): string {
  if (clan) return `${clan.name} clan`;
  return hard ? 'Hard' : 'Normal';
}

export const campaign: Game<CampaignTypes> = {
  id: 'campaign',
  isSlowToDeal: () => false,
  schemas: { setup: campaignSetupSchema, move: campaignMoveSchema, event: campaignEventSchema },
  audit: campaignAudit,
  deal: dealRoad,
  start: startRun,
  open: unprompted,
  decide: decideRun,
  evolve: evolveRun,
  seatsToMove: ({ step }) => (step.phase === 'over' ? [] : [0]),
  seating: sharedTeam<CampaignTypes>(
    CASTLE_BATTLE,
    shareOf,
    ({ step }) => step.phase === 'over' && step.result === 'won',
  ),
  legalMoves: legalRunMoves,
  overdueMove: (run) => (asksNothing(run) ? { type: 'goOn' } : undefined),
  forfeits: ({ step }, move) =>
    move.type === 'fight' && step.phase === 'battle' && forfeitsBattle(step.battle, move.move),
  outcome: ({ step }) => (step.phase === 'over' ? step.result : undefined),
  tally: (run) => ({
    subject: subjectOf(run),
    belt: run.belt,
    dice: run.dice,
    met: metOn(run),
    deal: run.forks
      .flat()
      .map(({ captains }) => formatFighters(captains))
      .join(' '),
    climb: climbOf(run),
    progress: progressOf(run),
  }),
  grades: (history, ownMoves) => gradesOf(reviewCastles(positionsOf(campaign, history), history), ownMoves),
  advise: adviseRun,
  review: (history) => reviewRun(positionsOf(campaign, history), history),
  again: (setup) => ({
    belt: setup.belt,
    dan: setup.dan,
    hard: setup.hard,
    good: setup.good,
    bad: setup.bad,
  }),
};
