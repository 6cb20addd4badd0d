import { isTheirs } from '#engine/games/battle/effects/list.js';
import { adviceThrough } from '#engine/games/battle/lens.js';
import type { Battle } from '#engine/games/battle/model.js';
import { isUntouched } from '#engine/games/battle/queries.js';
import { CASTLE_BATTLE } from '#engine/games/campaign/lens.js';
import type { Run } from '#engine/games/campaign/model.js';
import { battleInPlay, castlesOn, isDilemma, isLastLeg } from '#engine/games/campaign/road.js';
import { battleAhead } from '#engine/games/campaign/rules/castles.js';
import { legalRunMoves } from '#engine/games/campaign/rules/decide.js';
import type { CampaignTypes } from '#engine/games/campaign/types.js';
import { startTactics } from '#engine/games/tactics/stronghold.js';
import { effectHelp, effectsIn } from '#narration/games/battle/names.js';
import { lanternsLine } from '#narration/games/campaign/events.js';
import { campaignNarrator } from '#narration/games/campaign/narrator.js';
import { baselineSentence } from '#narration/games/campaign/par.js';
import {
  castleBalance,
  castleTitle,
  growthSentence,
  legTiles,
  roadReviewSentence,
  roadVerdicts,
  runReviewSummary,
  storyOf,
} from '#narration/games/campaign/summary.js';
import type { Asking, PlainView, Question } from '#plain/view.js';
import { garrisonLines, statusLine, teamLines } from '../battle/lines.js';
import { parseBattleMove, pencilFor } from '../battle/pencil.js';
import { battleQuestions } from '../battle/questions.js';
import { costliestLines, moveByMove } from '../battle/review.js';
import { tacticsPlainView } from '../tactics/view.js';
import {
  castleLine,
  castleLines,
  diceLines,
  dilemmaLines,
  gearLines,
  givingLines,
  lordLines,
  positionLine,
  roadLines,
  teamLine,
} from './lines.js';

/** In a castle, a question is about that battle. On the road, `onRoad` answers it. */
function asked(question: Question, onRoad: (run: Run, asking: Asking) => string[]): typeof onRoad {
  return (run, asking) => {
    const battle = battleInPlay(run);
    if (run.step.phase === 'clan' && question !== 'map') return dilemmaLines(run, run.step);
    return battle ? battleQuestions[question](battle, asking) : onRoad(run, asking);
  };
}

/** Until the fork is taken, there are two castles to ask about. */
function oddsAhead(run: Run, asking: Asking): string[] {
  const castles = castlesOn(run, run.leg);
  return castles.flatMap((castle) => [
    `At ${castle.map.name}:`,
    ...battleQuestions.odds(
      startTactics(battleAhead(run, castle)),
      castles.length > 1 ? { subject: asking.subject } : asking,
    ),
    ...(asking.par === undefined ? [] : [baselineSentence(run, asking.par)]),
  ]);
}

/** A battle's first prompt says what its roles and rules do. */
function firstWords(battle: Battle): string[] {
  return isUntouched(battle)
    ? effectsIn(battle)
        .filter((effect) => isTheirs(effect) || effect === 'flanking')
        .map(effectHelp)
    : [];
}

export const campaignPlainView: PlainView<CampaignTypes> = {
  id: 'campaign',
  quotesAdvice: true,
  setUp: async (_out, given) => ({ hard: false, ...given }),
  introduce: (run) => [
    `Belt: ${run.belt}`,
    ...(run.dan ? [`Dan: ${run.dan}`, ...(run.hardships ?? [])] : []),
    ...(run.hidesLanterns ? [] : [lanternsLine(run)]),
    ...teamLines(run.team),
    ...gearLines(run),
  ],

  situation(run, odds) {
    const { step } = run;
    const battle = battleInPlay(run);
    if (battle) {
      const advice = odds.advice && adviceThrough(CASTLE_BATTLE, odds.advice);
      return [...firstWords(battle), ...tacticsPlainView.situation(battle, { ...odds, advice })];
    }
    if (isDilemma(step)) {
      const lords = step.phase === 'fork' && !isLastLeg(run) ? lordLines(run, odds.advice?.lords) : [];
      const where = step.phase === 'crossroads' ? [positionLine(run)] : [];
      return [
        ...(step.phase === 'clan' ? [] : [teamLine(run)]),
        ...where,
        ...lords,
        ...dilemmaLines(run, step, odds.advice),
      ];
    }
    if (step.phase === 'tile')
      return [
        ...(run.leg < run.castles.length ? castleLines(run, odds.advice) : []),
        ...givingLines(run, step, odds.advice),
      ];
    if (step.phase !== 'dice') return step.phase === 'gate' ? castleLines(run, odds.advice) : [];
    return [
      ...castleLines(run, odds.advice),
      positionLine(run),
      `Ahead: ${legTiles(run, run.leg)}`,
      ...diceLines(run, step.dice, odds.advice),
    ];
  },

  facts(run, { advice }) {
    const { step } = run;
    const battle = battleInPlay(run);
    if (battle) return [...firstWords(battle), statusLine(battle, advice?.chance), ...garrisonLines(battle)];
    if (isDilemma(step)) return dilemmaLines(run, step, advice);
    if (step.phase === 'tile') return givingLines(run, step, advice);
    return step.phase === 'dice' ? diceLines(run, step.dice, advice) : [];
  },

  questions: {
    status: asked('status', (run, asking) => [
      `${positionLine(run)} ${lanternsLine(run)}`,
      ...(castlesOn(run, run.leg).length === 1 ? [castleLine(run, asking.par)] : []),
    ]),
    map: asked('map', roadLines),
    team: asked('team', (run, asking) => [
      ...battleQuestions.team(startTactics(battleAhead(run)), asking),
      ...gearLines(run),
    ]),
    odds: asked('odds', oddsAhead),
  },

  extraCommands(run, pencil) {
    const battle = battleInPlay(run);
    return (
      battle &&
      pencilFor(
        battle,
        pencil && {
          read: () => pencil.read().flatMap((move) => CASTLE_BATTLE.move(move) ?? []),
          show: (plan) => pencil.show(plan.map(CASTLE_BATTLE.wrap)),
        },
      )
    );
  },
  async recap(save, { step }, runner) {
    const battle = step.phase === 'prize' && (await runner.run('lastCastle', save));
    return battle ? [castleBalance(battle)] : [];
  },

  finishes: (move) => move.type === 'fight',

  summary: (run) => [...storyOf(run), growthSentence(run)],

  expected(run) {
    const battle = battleInPlay(run);
    if (battle) return tacticsPlainView.expected(battle);
    return `Type ${legalRunMoves(run).map(campaignNarrator.answer).join(', ')}, hint, help or quit.`;
  },

  parse(run, answer) {
    if (battleInPlay(run)) {
      const move = parseBattleMove(answer);
      return move && CASTLE_BATTLE.wrap(move);
    }
    const moves = legalRunMoves(run);
    if (answer === '' && moves.length === 1) return moves[0];
    return moves.find((move) => campaignNarrator.answer(move) === answer);
  },

  review(out, review, save) {
    const road = roadVerdicts(save, review.road).flatMap((verdict, index, all) => [
      ...(verdict.heading === all[index - 1]?.heading ? [] : [`${verdict.heading}:`]),
      `Move ${verdict.number} of the run, ${roadReviewSentence(verdict)}`,
    ]);
    return [
      ...(road.length > 0 ? ['On the road, where every figure is an estimate:', ...road, ''] : []),
      ...review.battles.flatMap((battle) => [castleTitle(battle), ...moveByMove(out, battle), '']),
      ...(review.battles.length > 0 ? costliestLines(review.battles, castleTitle) : runReviewSummary(review)),
    ];
  },
};
