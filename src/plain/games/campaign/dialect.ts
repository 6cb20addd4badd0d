import { formatFighter } from '../../../engine/games/battle/fighters.js';
import { adviceThrough } from '../../../engine/games/battle/lens.js';
import type { CampaignMove, CampaignTypes, Run, Tile } from '../../../engine/games/campaign/model.js';
import {
  afterTile,
  battleAhead,
  battleInPlay,
  CASTLE_BATTLE,
  castleAhead,
  takersOf,
} from '../../../engine/games/campaign/road.js';
import { legalRunMoves } from '../../../engine/games/campaign/rules.js';
import { startTactics } from '../../../engine/games/tactics/stronghold.js';
import { tactics } from '../../../engine/games/tactics/tactics.js';
import { campaignNarrator, dieConsequences, tileEffect } from '../../../narration/games/campaign/narrator.js';
import {
  castleSentence,
  castleTitle,
  growthSentence,
  legTiles,
  routeSentence,
  runReviewSummary,
} from '../../../narration/games/campaign/summary.js';
import { counted, percent } from '../../../narration/words.js';
import type { Asking, Dialect, Odds, Question } from '../../dialect.js';
import { garrisonLines, statusLine, teamLines } from '../battle/lines.js';
import { pencilFor } from '../battle/pencil.js';
import { battleQuestions } from '../battle/questions.js';
import { costliestLines, moveByMove } from '../battle/review.js';
import { tacticsDialect } from '../tactics/dialect.js';

function castleLines(run: Run, { advice }: Odds<CampaignMove>): string[] {
  const { map, space, days } = castleAhead(run);
  const odds =
    typeof advice?.chance === 'number' ? ` Best play takes it ${percent(advice.chance)} of the time.` : '';
  return [
    `Team: ${run.team.map(formatFighter).join(', ')}.`,
    `${map.name}, on space ${space}, must be taken in ${counted(days, 'day')}.${odds}`,
    ...garrisonLines(tactics.start(battleAhead(run))),
  ];
}

function diceLines(run: Run, dice: [number, number]): string[] {
  return [
    `You are on space ${run.space} and the rider is on ${run.rider}.`,
    `Ahead: ${legTiles(run, run.leg)}`,
    ...[...new Set(dice)].map((face) => `With the ${face}: ${dieConsequences(run, dice, face).join(' ')}`),
  ];
}

function tileLines(run: Run, tile: Tile): string[] {
  const choices = takersOf(run.team, tile).map(
    (ninja) =>
      `Ninja ${ninja.id} would go from ${formatFighter(ninja)} to ${formatFighter(afterTile(ninja, tile))}.`,
  );
  return [`Someone must take ${tileEffect(tile)}.`, ...choices];
}

function roadLines(run: Run): string[] {
  return run.castles.flatMap((castle, leg) =>
    leg < run.leg ? [] : [legTiles(run, leg), castleSentence(castle)],
  );
}

/** In a castle, a question is about that battle. On the road, `onRoad` answers it. */
function asked(question: Question, onRoad: (run: Run, asking: Asking) => string[]): typeof onRoad {
  return (run, asking) => {
    const battle = battleInPlay(run);
    return battle ? battleQuestions[question](battle, asking) : onRoad(run, asking);
  };
}

export const campaignDialect: Dialect<CampaignTypes> = {
  quotesAdvice: true,
  setUp: async (_out, given) => ({ hard: false, ...given }),
  introduce: (run) => [
    `You have ${counted(run.retries, 'retry', 'retries')}.`,
    ...teamLines(run.team),
    'The road ahead, with each castle as captain+guards:',
    ...roadLines(run),
  ],

  situation(run, odds) {
    const { step } = run;
    const battle = battleInPlay(run);
    if (battle)
      return tacticsDialect.situation(battle, {
        ...odds,
        advice: odds.advice && adviceThrough(CASTLE_BATTLE, odds.advice),
      });
    if (step.phase === 'dice') return [...castleLines(run, odds), ...diceLines(run, step.dice)];
    if (step.phase === 'tile') return tileLines(run, step.tile);
    return step.phase === 'gate' ? castleLines(run, odds) : [];
  },

  facts(run, { advice }) {
    const { step } = run;
    const battle = battleInPlay(run);
    if (battle) return [statusLine(battle, advice?.chance), ...garrisonLines(battle)];
    if (step.phase === 'dice') return diceLines(run, step.dice).slice(2);
    return step.phase === 'tile' ? tileLines(run, step.tile).slice(0, 1) : [];
  },

  questions: {
    status: asked('status', (run, { chance }) => [
      `You are on space ${run.space} and the rider is on ${run.rider}. You have ${counted(run.retries, 'retry', 'retries')}.`,
      castleLines(run, { areShown: true, advice: { chance: chance ?? null, choices: [] } })[1],
    ]),
    map: asked('map', roadLines),
    team: asked('team', (run, asking) => battleQuestions.team(startTactics(battleAhead(run)), asking)),
    odds: asked('odds', (run, asking) => battleQuestions.odds(startTactics(battleAhead(run)), asking)),
  },

  asides(run) {
    const battle = battleInPlay(run);
    return battle && pencilFor(battle);
  },
  finishes: (move) => move.type === 'fight',

  summary: (run) => [routeSentence(run), growthSentence(run)],

  expected(run) {
    const battle = battleInPlay(run);
    if (battle) return tacticsDialect.expected(battle);
    return `Type ${legalRunMoves(run).map(campaignNarrator.answer).join(', ')}, hint, help or quit.`;
  },

  parse(run, answer) {
    const battle = battleInPlay(run);
    if (battle) {
      const move = tacticsDialect.parse(battle, answer);
      return move && { type: 'fight', move };
    }
    const moves = legalRunMoves(run);
    if (answer === '' && moves.length === 1) return moves[0];
    return moves.find((move) => campaignNarrator.answer(move) === answer);
  },

  review(out, review) {
    if (review.battles.length === 0) return runReviewSummary(review);
    return [
      ...review.battles.flatMap((battle) => [castleTitle(battle), ...moveByMove(out, battle), '']),
      ...costliestLines(review.battles, castleTitle),
    ];
  },
};
