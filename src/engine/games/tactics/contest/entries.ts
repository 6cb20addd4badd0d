import { isMistake } from '#engine/advice.js';
import type { Belt } from '#engine/belts.js';
import { isRefusal } from '#engine/game.js';
import { evolveBattle } from '#engine/games/battle/evolve.js';
import { SECTION_COUNT } from '#engine/games/battle/grid.js';
import type { Battle, BattleMove, TacticsSetup } from '#engine/games/battle/model.js';
import { isSameMove, unclaimedSections } from '#engine/games/battle/queries.js';
import { decideBattle, legalBattleMoves, openBattle } from '#engine/games/battle/rules.js';
import { claimChance } from '#engine/games/battle/sensei/fight.js';
import { reviewBattle } from '#engine/games/battle/sensei/review.js';
import { positionsOf } from '#engine/history.js';
import { pick, type Random } from '#engine/luck/random.js';
import type { History } from '#engine/types.js';
import { range } from '#engine/util/lists.js';
import { rankMoves } from '../sensei/advice.js';
import { greedy, planner, type Policy } from '../sensei/policies.js';
import { startTactics } from '../stronghold.js';
import { tactics, type TacticsTypes } from '../tactics.js';
import type { Entrant, Entry } from './standings.js';

export function entryOf(entrant: Entrant, history: History<TacticsTypes>): Entry {
  const boards = positionsOf(tactics, history);
  const review = reviewBattle(tactics, rankMoves, history);
  if (review.start === null) throw new Error('Every castle of Tactics can be solved.');
  const last = boards[boards.length - 1];
  return {
    ...entrant,
    accuracy: Math.round(review.accuracy * 1000) / 10,
    held: SECTION_COUNT - unclaimedSections(last).length,
    moves: review.moves.length,
    isWon: last.result === 'won',
    isOutOfTime: review.isOutOfTime,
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
export function partingOf(entries: Entry[]): number | undefined {
  const lines = entries.map(({ review }) => review.moves);
  // A board that ran out of time has no move to compare from there on.
  const byTurn = range(Math.max(...lines.map(({ length }) => length))).map((turn) =>
    lines.flatMap((line) => line.at(turn) ?? []),
  );
  return [
    byTurn.findIndex((made) => made.some(({ move }) => !isSameMove(move, made[0].move))),
    byTurn.findIndex((made) => made.some(isMistake)),
  ].find((turn) => turn !== -1);
}
