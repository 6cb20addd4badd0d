import type { History } from '#engine/types.js';
import { evolveBattle } from '../battle/evolve.js';
import type { Battle, BattleMove, TacticsSetup } from '../battle/model.js';
import { isSameMove } from '../battle/queries.js';
import { imaginedTurn, legalBattleMoves, openBattle } from '../battle/rules.js';
import { oddsOfSending } from '../battle/sensei/fight.js';
import { startTactics } from './stronghold.js';
import type { TacticsTypes } from './tactics.js';

/** A move and how it went, which is all that its worth depends on. */
export interface Step {
  move: BattleMove;
  /** If she fell, how many opponents she had beaten. */
  fellAfter?: number;
  isTimeUp?: boolean;
}

export function stepsOf({ turns }: History<TacticsTypes>): Step[] {
  return turns.map(({ move, events, isTimeUp }) => {
    if (isTimeUp) return { move, isTimeUp };
    if (!events.some(({ type }) => type === 'ninjaDefeated')) return { move };
    return {
      move,
      fellAfter: events.filter(({ type }) => type === 'opponentDefeated' || type === 'guardLost').length,
    };
  });
}

function isPossible(battle: Battle, { move, fellAfter }: Step): boolean {
  if (!legalBattleMoves(battle).some((legal) => isSameMove(legal, move))) return false;
  if (move.type === 'endDay') return fellAfter === undefined;
  const { claims, falls } = oddsOfSending(battle, move);
  return (fellAfter === undefined ? claims : falls[fellAfter]) > 0;
}

/** The battle that these steps make, with nothing rolled. Nothing, unless they are possible and end it. */
export function historyOf(setup: TacticsSetup, steps: Step[]): History<TacticsTypes> | undefined {
  const history: History<TacticsTypes> = { setup, opening: openBattle(startTactics(setup)), turns: [] };
  let battle = history.opening.reduce(evolveBattle, startTactics(setup));
  for (const step of steps) {
    if (!isPossible(battle, step)) return undefined;
    const events = imaginedTurn(battle, step.move, step.fellAfter);
    // Once time has been called, nobody moves again.
    if (history.turns.at(-1)?.isTimeUp && !step.isTimeUp) return undefined;
    history.turns.push({ move: step.move, events, isTimeUp: step.isTimeUp });
    battle = events.reduce(evolveBattle, battle);
  }
  return battle.result && history;
}
