import { rankChoices, type Advice, type Choice } from '../../../advice.js';
import { ninjaById } from '../../battle/queries.js';
import { adviseTactics, dealOdds } from '../../tactics/sensei/advice.js';
import type { CampaignMove, Run, Tile } from '../model.js';
import {
  afterTile,
  battleAhead,
  battleInPlay,
  CASTLE_BATTLE,
  otherDie,
  stride,
  takersOf,
  withNinja,
} from '../road.js';
import { legalRunMoves } from '../rules.js';
import { gainFromTile, roadEstimator } from './roadEstimate.js';

type Choices = Choice<CampaignMove>[];

function diceChoices(run: Run, dice: [number, number]): Choices {
  const estimate = roadEstimator(run);
  return [...new Set(dice)]
    .map((face) => ({ face, ...estimate(stride(run, face, otherDie(dice, face))) }))
    .sort((a, b) => b.worth - a.worth)
    .map(({ face, gateOdds }) => ({ move: { type: 'takeDie', face }, chance: gateOdds }));
}

function tileChoices(run: Run, tile: Tile): Choices {
  const choices = takersOf(run.team, tile).map((ninja) => ({
    move: { type: 'giveTile', ninja: ninja.id } as const,
    chance: dealOdds(battleAhead(withNinja(run, afterTile(ninja, tile)))),
  }));
  return rankChoices(choices, (move) => gainFromTile(run, ninjaById(run.team, move.ninja), tile));
}

/** On The Shadow Road, every chance is the chance to take the castle ahead. */
export function adviseRun(run: Run): Advice<CampaignMove> {
  const { step } = run;
  if (step.phase === 'over') return { chance: step.result === 'won' ? 1 : 0, choices: [] };
  const battle = battleInPlay(run);
  if (battle) {
    const { choices, line, ...rest } = adviseTactics(battle);
    return {
      ...rest,
      line: line?.map(CASTLE_BATTLE.wrap),
      choices: choices.map((choice) => ({ ...choice, move: { type: 'fight', move: choice.move } })),
    };
  }
  if (step.phase === 'battle' && step.battle.result === 'won') {
    const chance = dealOdds(battleAhead({ ...run, leg: run.leg + 1 }));
    return { chance, choices: [{ move: { type: 'march' }, chance }] };
  }

  const chance = dealOdds(battleAhead(run));
  if (step.phase === 'dice') return { chance, choices: diceChoices(run, step.dice) };
  if (step.phase === 'tile') return { chance, choices: tileChoices(run, step.tile) };
  return {
    chance,
    choices: legalRunMoves(run).map((move) => ({ move, chance: move.type === 'retire' ? 0 : chance })),
  };
}
