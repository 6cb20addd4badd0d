import { beltAbove } from '#engine/belts.js';
import { endingDayLoses, isLordBeaten, lanternsLost, mayWithdraw } from '#engine/games/battle/queries.js';
import { battleInPlay } from '#engine/games/campaign/road.js';
import { MAX_DAN } from '#engine/games/campaign/setup.js';
import type { CampaignTypes } from '#engine/games/campaign/types.js';
import type { Narrator } from '#narration/narrator.js';
import { counted } from '#narration/words.js';
import { describeRoadMove, roadAnswer, roadPrompt, roadReason } from './choices.js';
import { tellRun } from './events.js';
import { roadLesson } from './lesson.js';
import { runReviewSummary } from './summary.js';

export const campaignNarrator: Narrator<CampaignTypes> = {
  id: 'campaign',
  title: 'The Shadow Road',
  tagline: 'Build a team, keep the lanterns lit',
  duration: '10 to 30 min',
  group: 'Go deeper',
  belts: {
    white: 'A short, gentle road: start here',
    green: 'The whole road, of five castles',
    brown: 'Stronger captains, and more roles',
    black: 'Stronger still',
  },
  lessons: [roadLesson],
  rules: [
    "Lead a clan through five castles, or three at white belt, with five lanterns. Each section that you leave open puts one out. To win, take the last lord's own section with a lantern still lit.",
    'Each turn, take one of two dice; the rider moves by the other. If he reaches the castle first, its captains gain 2 performance each turn until you arrive.',
    'Many tiles trade now against later: a lasting gain that stiffens the castle ahead, or a blow to it at a lasting cost. What a castle costs is the lanterns that best play loses there, on average.',
    'A castle is a Tactics battle, fought until no move is left or you withdraw. Afterwards everyone stands again. One taken whole offers more prizes.',
    'The last leg has no dice. You choose between two lords, and then camp, where lanterns buy strength. The lanterns that you bring home are your score.',
  ],
  tell: tellRun,
  prompt: roadPrompt,
  defaultOptions: (belt) => ({ belt, hard: false }),
  answer: roadAnswer,
  describe: describeRoadMove,
  reason: roadReason,
  // No flags deal a practice run again, since its seed was replaced, nor an older run that has no camp.
  flags: ({ setup: { belt, dan, hard, camp }, practice }) =>
    practice || !camp
      ? undefined
      : ['--belt', belt, ...(dan ? ['--dan', String(dan)] : []), ...(hard ? ['--hard'] : [])],
  warning(run, move) {
    const battle = battleInPlay(run);
    const isWithdrawal =
      battle && move.type === 'fight' && move.move.type === 'endDay' && mayWithdraw(battle);
    if (!isWithdrawal || endingDayLoses(battle)) return undefined;
    const lost = lanternsLost(battle);
    return isLordBeaten(battle)
      ? `Win now, and lose ${lost} of your ${run.lanterns} lanterns?`
      : `Withdraw now, and lose ${counted(lost, 'lantern')}?`;
  },
  verdict: runReviewSummary,
  sequel(setup, outcome) {
    const { dan = 0 } = setup;
    const belt = beltAbove(setup.belt);
    if (outcome !== 'won' || dan === MAX_DAN) return undefined;
    const given = belt ? { belt } : { belt: 'black', dan: dan + 1 };
    return {
      title: belt ? `${belt} belt` : `dan ${dan + 1}`,
      game: 'campaign',
      given: { ...given, hard: setup.hard },
    };
  },
};
