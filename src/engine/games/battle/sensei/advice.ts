import { rankChoices, type Advice } from '#engine/advice.js';
import { memoize } from '#engine/util/memoize.js';
import { isStanding } from '../fighter.js';
import { SECTION_COUNT } from '../grid.js';
import type { Battle, BattleMove, Ninja } from '../model.js';
import {
  hasRule,
  hidesChance,
  isForLanterns,
  lanternsLost,
  mayWithdraw,
  unclaimedSections,
} from '../queries.js';
import { afterLikeliest, legalBattleMoves } from '../rules.js';
import { claimChance, oddsOfSending } from './fight.js';

/** Waiting ties with the best fight, so it comes last among equals: advice must lead on to an end. */
function preference(battle: Battle, move: BattleMove): number {
  if (move.type === 'endDay' || battle.sections[move.section].playerOwns) return -1;
  const { claims } = oddsOfSending(battle, move);
  // Where the team may withdraw, nobody need fall for nothing.
  return claims === 0 && mayWithdraw(battle) ? -2 : claims;
}

/** Whether every open section can be given a move of its own that is sure to claim it, as things stand. */
function isPlainWin(battle: Battle): boolean {
  const laterDays = (battle.days ?? SECTION_COUNT) - battle.day;
  const movesOf = (ninja: Ninja): number =>
    isStanding(ninja) ? laterDays + Number(!battle.sent.includes(ninja.id)) : 0;
  const canStaff = memoize(
    Infinity,
    (sections: number[], moves: number[]) => `${sections.length} ${moves}`,
    ([section, ...rest], moves): boolean =>
      section === undefined ||
      moves.some(
        (left, index) =>
          left > 0 &&
          claimChance(battle, { ninja: index + 1, section }) === 1 &&
          canStaff(rest, moves.with(index, left - 1)),
      ),
  );
  return canStaff(unclaimedSections(battle), battle.team.map(movesOf));
}

function finalWorth(battle: Battle): number {
  const { stakes, result } = battle;
  return stakes && isForLanterns(battle)
    ? 1 - lanternsLost(battle) / stakes.lanterns
    : Number(result === 'won');
}

export type Adviser = (battle: Battle) => Advice<BattleMove>;

/** Turns a solver's values into advice. A value is null where the position is too large to solve. */
export function adviserFor(valuesOf: (battle: Battle) => (move: BattleMove) => number | null): Adviser {
  return (battle) => {
    if (battle.result) return { chance: finalWorth(battle), choices: [] };
    const valueOf = valuesOf(battle);
    const choices = rankChoices(
      legalBattleMoves(battle).map((move) => ({ move, chance: valueOf(move) })),
      (move) => preference(battle, move),
    );
    const { chance } = choices[0];
    const isLost = chance === 0 && hasRule(battle, 'freeOrder') && !hidesChance(battle);
    return {
      chance,
      choices,
      isPlainWin: chance === 1 && isPlainWin(battle),
      ...(isLost && { resignation: { type: 'endDay' } }),
    };
  };
}

/** A move, and Sensei's moves after it if each goes as is likeliest. */
export function lineFrom(advise: Adviser, battle: Battle, move?: BattleMove): BattleMove[] {
  if (!move) return [];
  if (!hasRule(battle, 'freeOrder')) return [move];
  const next = afterLikeliest(battle, move);
  return [move, ...lineFrom(advise, next, advise(next).choices.at(0)?.move)];
}
