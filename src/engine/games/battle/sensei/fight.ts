import { range, sum } from '#engine/util/lists.js';
import { memoize } from '#engine/util/memoize.js';
import { blowOnNinja, blowsAimed, exchangeWith } from '../duel.js';
import { MAX_DRAWN_SCORE, type Fighter } from '../fighter.js';
import type { Battle, Ninja, Send } from '../model.js';
import { readyNinjas } from '../queries.js';
import { termsOf, termsUnder, type Terms } from '../terms.js';
import { settle } from './chances.js';

export interface FightOdds {
  claims: number;
  /** The chance of falling after exactly 0, 1, 2, ... kills. A guard who flees is a kill. */
  falls: number[];
}

const SCORES = range(MAX_DRAWN_SCORE).map((index) => index + 1);

/**
 * The chance of each cost of beating an opponent whose scores are any of these, by the dodges that she has left
 * afterwards. The last cost stands for every one that is fatal.
 */
function costsOf(terms: Terms, dodges: number, opponent?: Fighter): Float64Array[] {
  const { ability: fatal } = terms.ninja;
  const [performances, abilities] = opponent
    ? [[opponent.performance], [opponent.ability]]
    : [SCORES, SCORES];
  const exchange = exchangeWith(terms, opponent !== undefined);
  const counts = range(dodges + 1).map(() => new Float64Array(fatal + 1));
  // Many abilities come to the same number of blows.
  const alike: number[] = [];
  for (const aimed of abilities.map((ability) => blowsAimed(exchange, ability)))
    alike[aimed] = (alike[aimed] ?? 0) + 1;
  const blows = performances.map((performance) => blowOnNinja(terms, performance));
  alike.forEach((count, aimed) => {
    const dodged = Math.min(aimed, dodges);
    for (const blow of blows) counts[dodges - dodged][Math.min((aimed - dodged) * blow, fatal)] += count;
  });
  return counts.map((costs) => costs.map((count) => count / (performances.length * abilities.length)));
}

function computeOdds(terms: Terms): FightOdds {
  const { ninja, captain, changes } = terms;
  const dodgeCounts = range(changes.dodges + 1);
  const unhurt = (): Float64Array[] => dodgeCounts.map(() => new Float64Array(ninja.ability));
  const falls = range(terms.fled).map(() => 0);
  // The chance of still standing, by the dodges left and the damage taken.
  let wounds = unhurt();
  wounds[changes.dodges][0] = 1;

  const fight = (costsByDodges: Float64Array[][]): void => {
    const next = unhurt();
    let fall = 0;
    for (const dodges of dodgeCounts) {
      for (let taken = 0; taken < ninja.ability; taken++) {
        const chance = wounds[dodges][taken];
        for (let left = 0; chance > 0 && left <= dodges; left++) {
          const costs = costsByDodges[dodges][left];
          for (let cost = 0; cost < costs.length; cost++) {
            if (taken + cost < ninja.ability) next[left][taken + cost] += chance * costs[cost];
            else fall += chance * costs[cost];
          }
        }
      }
    }
    falls.push(fall);
    wounds = next;
  };

  const guard = terms.guards > 0 ? dodgeCounts.map((dodges) => costsOf(terms, dodges)) : [];
  for (let fought = 0; fought < terms.guards; fought++) fight(guard);
  if (captain) fight(dodgeCounts.map((dodges) => costsOf(terms, dodges, captain)));
  return { claims: settle(sum(wounds.flatMap((chances) => [...chances])), sum(falls)), falls };
}

export const oddsOn = memoize(
  4096,
  ({ ninja, captain, fled, guards, influences, changes }: Terms) =>
    [
      ninja.performance,
      ninja.ability,
      captain?.performance,
      captain?.ability,
      fled,
      guards,
      influences.length > 0 && Object.values(changes),
    ].join(),
  computeOdds,
);

/** How a ninja fares against `opponents` with no effect at work. */
export function fightOdds(ninja: Fighter, opponents: number, captain?: Fighter): FightOdds {
  return oddsOn(termsUnder([], ninja, opponents, captain));
}

export function oddsOfSending(battle: Battle, move: Omit<Send, 'type'>): FightOdds {
  return oddsOn(termsOf(battle, move));
}

/** The chance that she claims the section if sent now, which is 0 while it is shut to her. */
export function claimChance(battle: Battle, move: Omit<Send, 'type'>): number {
  const terms = termsOf(battle, move);
  return terms.changes.shut > 0 ? 0 : oddsOn(terms).claims;
}

/** From this chance on, it is said that a ninja "can" claim a section. */
export const LIKELY = 0.5;

export interface Taker {
  ninja: Ninja;
  chance: number;
}

/** The ninjas who can still move today and have any chance at a section. */
export function chancesToTake(battle: Battle, section: number): Taker[] {
  return readyNinjas(battle)
    .map((ninja) => ({ ninja, chance: claimChance(battle, { ninja: ninja.id, section }) }))
    .filter(({ chance }) => chance > 0);
}

/** How many blows she needs to beat the captain, and how many she strikes before she would fall. */
export function blowsAgainst(terms: Terms, captain: Fighter): { needed: number; landed: number } {
  const { isStruckFirst, ...blows } = exchangeWith(terms, true);
  const needed = blowsAimed({ ...blows, isStruckFirst: false }, captain.ability) + 1;
  const survived =
    Math.ceil(terms.ninja.ability / blowOnNinja(terms, captain.performance)) - 1 + terms.changes.dodges;
  return { needed, landed: isStruckFirst ? survived : survived + 1 };
}

/** The ability that beating the captain takes, if she comes to him with any dodges unspent. */
export function captainsToll(terms: Terms, captain: Fighter): number {
  const aimed = blowsAimed(exchangeWith(terms, true), captain.ability);
  return Math.max(0, aimed - terms.changes.dodges) * blowOnNinja(terms, captain.performance);
}
