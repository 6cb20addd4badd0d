import { sum } from '../../../util/lists.js';
import { memoize } from '../../../util/memoize.js';
import { costOfBeating, MAX_DRAWN_SCORE, type Fighter } from '../duel.js';
import { formatFighter } from '../fighters.js';
import type { Battle, Send } from '../model.js';
import { ninjaById } from '../queries.js';
import { settle } from './chances.js';

export interface FightOdds {
  claims: number;
  /** The chance of falling after exactly 0, 1, 2, ... kills. */
  falls: number[];
}

const GUARDS = MAX_DRAWN_SCORE * MAX_DRAWN_SCORE;

/** The chance of each cost of beating one unknown guard. The last entry holds every cost that is fatal. */
function guardCosts(ninja: Fighter): Float64Array {
  const guards = new Float64Array(ninja.ability + 1);
  for (let ability = 1; ability <= MAX_DRAWN_SCORE; ability++) {
    const blowsTaken = costOfBeating(ninja, { performance: 1, ability });
    for (let performance = 1; performance <= MAX_DRAWN_SCORE; performance++) {
      guards[Math.min(blowsTaken * performance, ninja.ability)]++;
    }
  }
  return guards.map((count) => count / GUARDS);
}

function computeFightOdds(ninja: Fighter, opponents: number, captain?: Fighter): FightOdds {
  const guard = guardCosts(ninja);
  const falls: number[] = [];
  // The chance of still standing with each amount of damage taken.
  let wounds = new Float64Array(ninja.ability);
  wounds[0] = 1;
  for (let left = opponents; left > 0; left--) {
    let costs = guard;
    if (captain && left === 1) {
      costs = new Float64Array(guard.length);
      costs[Math.min(costOfBeating(ninja, captain), ninja.ability)] = 1;
    }
    const next = new Float64Array(ninja.ability);
    let fall = 0;
    for (let taken = 0; taken < wounds.length; taken++) {
      if (wounds[taken] === 0) continue;
      for (let cost = 0; cost < costs.length; cost++) {
        if (taken + cost < ninja.ability) next[taken + cost] += wounds[taken] * costs[cost];
        else fall += wounds[taken] * costs[cost];
      }
    }
    falls.push(fall);
    wounds = next;
  }
  return { claims: settle(sum([...wounds]), sum(falls)), falls };
}

/** How a ninja fares against `opponents`, the last of whom is `captain` if there is one. */
export const fightOdds = memoize(
  512,
  (ninja: Fighter, opponents: number, captain?: Fighter) =>
    `${formatFighter(ninja)} ${opponents} ${captain ? formatFighter(captain) : ''}`,
  computeFightOdds,
);

/** A ninja moves once a day and heals overnight, so it always sets out at full ability. */
export function oddsOfSending(battle: Battle, { ninja, section }: Omit<Send, 'type'>): FightOdds {
  const { numOpponents, captain } = battle.sections[section];
  return fightOdds(ninjaById(battle.originalTeam, ninja), numOpponents, captain);
}
