import { rankChoices, type Advice } from '../../../advice.js';
import type { Battle, BattleMove } from '../model.js';
import { legalBattleMoves } from '../rules.js';
import { oddsOfSending } from './fight.js';

/** Waiting ties with the best fight, so it comes last among equals: advice must lead on to an end. */
function preference(battle: Battle, move: BattleMove): number {
  if (move.type === 'endDay' || battle.sections[move.section].playerOwns) return -1;
  return oddsOfSending(battle, move).claims;
}

export type Adviser = (battle: Battle) => Advice<BattleMove>;

/** Turns a solver's values into advice. A value is null where the position is too large to solve. */
export function adviserFor(valuesOf: (battle: Battle) => (move: BattleMove) => number | null): Adviser {
  return (battle) => {
    if (battle.result) return { chance: battle.result === 'won' ? 1 : 0, choices: [] };
    const valueOf = valuesOf(battle);
    const choices = rankChoices(
      legalBattleMoves(battle).map((move) => ({ move, chance: valueOf(move) })),
      (move) => preference(battle, move),
    );
    return { chance: choices[0].chance, choices };
  };
}
