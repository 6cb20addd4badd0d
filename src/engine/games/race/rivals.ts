import type { Belt } from '#engine/belts.js';
import { FACES } from '#engine/luck/dice.js';
import { pick, type Random } from '#engine/luck/random.js';
import { maxBy, sum } from '#engine/util/lists.js';
import { nextTurnOf, seatsInPlay } from '../trail/walk.js';
import { afterStepping, dieLeft, gainOf } from './board.js';
import type { Race } from './model.js';
import { isLastTurn } from './rules.js';

/** The mean gain from the better of two dice, of which the first is one of `firsts`. */
export function expectedGain(race: Race, firsts: number[] = FACES): number {
  const gains = FACES.map((face) => gainOf(race, face));
  const bests = firsts.flatMap((first) => gains.map((gain) => Math.max(gains[first - 1], gain)));
  return sum(bests) / bests.length;
}

/** What the next player can expect from the better of their two dice, once this one has taken `face`. */
export function nextGain(race: Race, face: number): number {
  const moved = afterStepping(race, face);
  if (isLastTurn(moved)) return 0;
  const next = { ...moved, ...nextTurnOf(moved) };
  return expectedGain(next, next.round === 1 ? FACES : [dieLeft(race.hand, face)]);
}

/** Among several rivals, what the next one is denied counts for less, and one's own next turn for more. */
function brownWorth(race: Race, face: number): number {
  const share = 1 / Math.max(1, seatsInPlay(race).length - 1);
  const moved = afterStepping(race, face);
  const own = moved.finisher === undefined ? expectedGain(moved) : 0;
  return gainOf(race, face) - share * nextGain(race, face) + ((1 - share) * own) / 2;
}

/** Black belt plays Sensei's move. */
export function rivalFace(race: Race, belt: Exclude<Belt, 'black'>, random: Random): number {
  if (belt === 'white') return pick(race.hand, random);
  return maxBy(race.hand, (face) => (belt === 'brown' ? brownWorth : gainOf)(race, face));
}
