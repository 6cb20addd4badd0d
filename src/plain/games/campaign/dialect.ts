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
import { counted, percent, percentPair } from '../../../narration/words.js';
import type { Dialect, Odds } from '../../dialect.js';
import { garrisonLines, teamLines } from '../battle/lines.js';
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

function tileLines(run: Run, tile: Tile, { advice }: Odds<CampaignMove>): string[] {
  const choices = takersOf(run.team, tile).map((ninja) => {
    const choice = advice?.choices.find(({ move }) => move.type === 'giveTile' && move.ninja === ninja.id);
    const odds = choice
      ? `, and castle odds from ${percentPair(advice?.chance ?? 0, choice.chance ?? 0).join(' to ')}`
      : '';
    return `Ninja ${ninja.id} would go from ${formatFighter(ninja)} to ${formatFighter(afterTile(ninja, tile))}${odds}.`;
  });
  return [`Someone must take ${tileEffect(tile)}.`, ...choices];
}

export const campaignDialect: Dialect<CampaignTypes> = {
  quotesAdvice: true,
  setUp: async (_out, given) => ({ hard: false, ...given }),
  introduce: (run) => [
    `You have ${counted(run.retries, 'retry', 'retries')}.`,
    ...teamLines(run.team),
    'The road ahead, with each castle as captain+guards:',
    ...run.castles.flatMap((castle, leg) =>
      leg < run.leg ? [] : [legTiles(run, leg), castleSentence(castle)],
    ),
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
    if (step.phase === 'tile') return tileLines(run, step.tile, odds);
    return step.phase === 'gate' ? castleLines(run, odds) : [];
  },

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
      ...costliestLines(review.battles.flatMap((battle) => battle.moves)),
    ];
  },
};
