import { isTie, type Advice } from '../../../advice.js';
import { clamp, range } from '../../../util/lists.js';
import { memoize } from '../../../util/memoize.js';
import { adviseTactics } from '../../tactics/sensei/advice.js';
import { CASTLE_BATTLE } from '../lens.js';
import type { CampaignMove, Dilemma, Run } from '../model.js';
import { battleInPlay, gateOf, isDilemma, optionCount, withNinja } from '../road.js';
import { afterBoon, takersOf } from '../rules/boons.js';
import { legalRunMoves } from '../rules/decide.js';
import { otherDie, stride } from '../rules/dice.js';
import type { Boon } from '../setup.js';
import { adviseLanternRoad } from './lanternAdvice.js';
import { afterChoosing, chanceAhead, outlookOf, roughWorth, type Outlook } from './outlook.js';
import { costOfDelay, roadEstimator } from './roadEstimate.js';

export interface RoadChoice extends Outlook {
  move: CampaignMove;
}

/** A reroll is kept for worse dice than these, unless it gains this much. */
const REROLLS_RESERVE = 0.01;

function diceChoices(run: Run, dice: [number, number]): RoadChoice[] {
  const { ofStride, ofRolling } = roadEstimator(run);
  const odds = chanceAhead(run);
  return legalRunMoves(run).map((move) => {
    const step = move.type === 'takeDie' ? stride(run, move.face, otherDie(dice, move.face)) : undefined;
    const { chance, worth } = step ? ofStride(step) : ofRolling(run);
    // Only the gate itself is known exactly, so nothing short of it may look certain.
    const isGate = step?.space === gateOf(run);
    return {
      move,
      chance: isGate ? odds : clamp(odds + chance, 0.01, 0.99),
      worth: step ? worth : worth - REROLLS_RESERVE,
    };
  });
}

function tileChoices(run: Run, boon: Boon): RoadChoice[] {
  const choices = takersOf(run.team, boon).map((ninja) => {
    const after = withNinja(run, afterBoon(ninja, boon));
    return {
      move: { type: 'giveTile', ninja: ninja.id } as const,
      ...outlookOf(after),
      rough: roughWorth(after),
    };
  });
  const top = Math.max(...choices.map(({ worth }) => worth));
  return choices
    .toSorted((a, b) => b.rough - a.rough)
    .map(({ move, chance, worth }) => ({
      move,
      chance,
      worth: !run.rules.weighsWholeRun && isTie(worth, top) ? top : worth,
    }));
}

function dilemmaChoices(run: Run, step: Dilemma): RoadChoice[] {
  return range(optionCount(step)).map((option) => {
    const { chance, worth } = outlookOf(afterChoosing(run, option));
    const delay = step.phase === 'crossroads' ? costOfDelay(run, step.offers[option].boon.rider ?? 0) : 0;
    return { move: { type: 'choose', option }, chance, worth: worth - delay };
  });
}

/** Best first, or nothing where the run is not at a choice on the road. A review asks again, so they are kept. */
export const roadChoices = memoize(
  256,
  ({ step, team, relics, castles, space, rider, rerolls, retries, tiles }: Run) =>
    JSON.stringify([
      step,
      team,
      relics,
      castles.at(-1),
      space,
      rider,
      rerolls,
      retries,
      tiles.map(({ name }) => name[0]).join(''),
    ]),
  (run): RoadChoice[] => {
    const { step } = run;
    const choices = isDilemma(step)
      ? dilemmaChoices(run, step)
      : step.phase === 'dice'
        ? diceChoices(run, step.dice)
        : step.phase === 'tile'
          ? tileChoices(run, step.boon)
          : [];
    return choices.sort((a, b) => b.worth - a.worth);
  },
);

/** On the roads without lanterns, every chance is the chance to take the castle ahead. */
export function adviseRun(run: Run): Advice<CampaignMove> {
  const { step } = run;
  if (step.phase === 'over') return { chance: step.result === 'won' ? 1 : 0, choices: [] };
  const battle = battleInPlay(run);
  if (battle) {
    const { choices, line, resignation, ...rest } = adviseTactics(battle);
    const { wrap } = CASTLE_BATTLE;
    return {
      ...rest,
      line: line?.map(wrap),
      resignation: resignation && wrap(resignation),
      choices: choices.map((choice) => ({ ...choice, move: wrap(choice.move) })),
    };
  }

  if (run.rules.hasLanterns) return adviseLanternRoad(run);

  const isMarching = step.phase === 'battle' && step.battle.result === 'won';
  const onRoad = step.phase === 'battle' || step.phase === 'gate' ? [] : roadChoices(run);
  const chance =
    step.phase === 'clan' ? onRoad[0].chance : chanceAhead(isMarching ? { ...run, leg: run.leg + 1 } : run);
  const others = legalRunMoves(run).map((move) => ({ move, chance: move.type === 'retire' ? 0 : chance }));
  return { chance, choices: onRoad.length > 0 ? onRoad : others };
}
