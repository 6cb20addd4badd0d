import { isTie } from '../../../advice.js';
import type { Game } from '../../../game.js';
import { positionsOf, type History } from '../../../history.js';
import { maxBy, sum } from '../../../util/lists.js';
import { evolveBattle } from '../evolve.js';
import type { Battle, BattleEvent, BattleMove, BattleTypes } from '../model.js';
import type { Adviser } from './advice.js';

export interface MoveReview {
  /** The move's number in the whole game, from 1. */
  number: number;
  move: BattleMove;
  best: BattleMove;
  /** The value of the move chosen minus the value of the position: never above 0. */
  skill: number;
  /** The value after the move minus the value of the move. */
  luck: number;
  /** The win chance after the move. */
  chance: number;
}

/** `start + skill + luck` is `result`. */
export interface BattleReview {
  start: number;
  skill: number;
  luck: number;
  result: number;
  moves: MoveReview[];
}

/** Of a map too large to solve. */
export interface UnsolvedReview extends Record<'start' | 'skill' | 'luck', null> {
  result: number | null;
  moves: never[];
}

export interface NumberedTurn {
  number: number;
  move: BattleMove;
  events: BattleEvent[];
}

function isSameMove(a: BattleMove, b: BattleMove): boolean {
  return a.type === 'send' && b.type === 'send'
    ? a.ninja === b.ninja && a.section === b.section
    : a.type === b.type;
}

/** Whatever follows a solved position is solved too, so only the first can lack a chance. */
export function reviewTurns(advise: Adviser, first: Battle, turns: NumberedTurn[]): BattleReview | undefined {
  let battle = first;
  let advice = advise(battle);
  const start = advice.chance;
  if (start === null) return undefined;

  let result = start;
  const moves = turns.map(({ number, move, events }): MoveReview => {
    const before = result;
    const value = advice.choices.find((choice) => isSameMove(choice.move, move))?.chance ?? before;
    const chosen = isTie(value, before) ? before : value;
    const best = chosen === before ? move : advice.choices[0].move;
    battle = events.reduce(evolveBattle, battle);
    advice = advise(battle);
    result = advice.chance ?? 0;
    return { number, move, best, skill: chosen - before, luck: result - chosen, chance: result };
  });
  const total = (part: 'skill' | 'luck'): number => sum(moves.map((move) => move[part]));
  return { start, skill: total('skill'), luck: total('luck'), result, moves };
}

export function reviewBattle(
  game: Game<BattleTypes>,
  advise: Adviser,
  history: History<BattleTypes>,
): BattleTypes['review'] {
  const positions = positionsOf(game, history);
  const turns = history.turns.map((turn, index) => ({ ...turn, number: index + 1 }));
  const unsolved = { start: null, skill: null, luck: null, moves: [] };
  return (
    reviewTurns(advise, positions[0], turns) ?? {
      ...unsolved,
      result: advise(positions[turns.length]).chance,
    }
  );
}

export function costliestMove(moves: MoveReview[]): MoveReview | undefined {
  const mistakes = moves.filter((move) => move.skill < 0);
  return mistakes.length > 0 ? maxBy(mistakes, (move) => -move.skill) : undefined;
}
