import { isMistake } from '../../advice.js';
import type { Belt } from '../../belts.js';
import type { Entrant, Entry } from '../../contest.js';
import { isRefusal } from '../../game.js';
import { positionsOf } from '../../history.js';
import { pick, type Random } from '../../luck/random.js';
import type { History } from '../../types.js';
import { range } from '../../util/lists.js';
import { evolveBattle } from '../battle/evolve.js';
import type { Battle, BattleMove, TacticsSetup } from '../battle/model.js';
import { isSameMove } from '../battle/queries.js';
import type { BattleReview } from '../battle/review.js';
import { decideBattle, legalBattleMoves, openBattle } from '../battle/rules.js';
import { claimChance } from '../battle/sensei/fight.js';
import { reviewTurns } from '../battle/sensei/review.js';
import { rankMoves } from './sensei/advice.js';
import { greedy, planner, type Policy } from './sensei/policies.js';
import { startTactics } from './stronghold.js';
import { tactics, type TacticsTypes } from './tactics.js';

export interface BoardReview extends BattleReview {
  /** The board before each move. */
  boards: Battle[];
}

export function entryOf(entrant: Entrant, history: History<TacticsTypes>): Entry<BoardReview> {
  const boards = positionsOf(tactics, history);
  const turns = history.turns.map((turn, index) => ({ ...turn, number: index + 1 }));
  const review = reviewTurns(rankMoves, boards[0], turns);
  if (!review) throw new Error('Every castle of Tactics can be solved.');
  const gaveUp = Math.round(Math.abs(review.skill) * 1000) / 10;
  return {
    ...entrant,
    gaveUp,
    isWon: boards[boards.length - 1].result === 'won',
    review: { ...review, boards },
  };
}

const POLICIES: Record<Exclude<Belt, 'black'>, Policy> = {
  white: (options) => options,
  green: greedy,
  brown: planner,
};

function rivalMove(battle: Battle, belt: Belt, random: Random): BattleMove {
  const sends = legalBattleMoves(battle).filter((move) => move.type === 'send');
  if (belt === 'black' || sends.length === 0) return rankMoves(battle).choices[0].move;
  const { ninja, section } = pick(
    POLICIES[belt](sends.map((move) => ({ ...move, claims: claimChance(battle, move) }))),
    random,
  );
  return { type: 'send', ninja, section };
}

/** A computer rival's whole battle. */
export function rivalHistory(setup: TacticsSetup, belt: Belt, random: Random): History<TacticsTypes> {
  const history: History<TacticsTypes> = { setup, opening: openBattle(startTactics(setup)), turns: [] };
  let battle = history.opening.reduce(evolveBattle, startTactics(setup));
  while (!battle.result) {
    const move = rivalMove(battle, belt, random);
    const events = decideBattle(battle, move, random);
    if (isRefusal(events)) throw new Error(events.refused);
    history.turns.push({ move, events });
    battle = events.reduce(evolveBattle, battle);
  }
  return history;
}

/** The first move on which the entrants differed, from each other or else from Sensei, counted from 0. */
export function partingOf(entries: Entry<BoardReview>[]): number | undefined {
  const lines = entries.map(({ review }) => review.moves);
  const turns = range(Math.min(...lines.map(({ length }) => length)));
  return (
    turns.find((turn) => lines.some((line) => !isSameMove(line[turn].move, lines[0][turn].move))) ??
    turns.find((turn) => lines.some((line) => isMistake(line[turn])))
  );
}
