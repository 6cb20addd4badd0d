import type { Belt } from '../../belts.js';
import { DIE_FACES } from '../../luck/dice.js';
import { pick, type Random } from '../../luck/random.js';
import { maxBy, range, sum } from '../../util/lists.js';
import { playerFinishedBoard, spaceAfter } from '../trail/steps.js';
import { nextTurnOf } from '../trail/walk.js';
import { dieLeft, gainOf } from './board.js';
import type { Race } from './model.js';
import { isLastTurn } from './rules.js';

const FACES = range(DIE_FACES).map((index) => index + 1);

/** What the next player can expect from the better of their two dice, once this one has taken `face`. */
export function nextGain(race: Race, face: number): number {
  const space = spaceAfter(race, face);
  const moved = {
    ...race,
    boardSpace: race.boardSpace.with(race.seat, space),
    finisher: playerFinishedBoard(space) ? race.seat : race.finisher,
  };
  if (isLastTurn(moved)) return 0;
  const next = { ...moved, ...nextTurnOf(moved) };
  const firsts = next.round === 1 ? FACES : [dieLeft(race.hand, face)];
  const gains = firsts.flatMap((first) =>
    FACES.map((second) => Math.max(gainOf(next, first), gainOf(next, second))),
  );
  return sum(gains) / gains.length;
}

/** Black belt plays Sensei's move. */
export function rivalFace(race: Race, belt: Exclude<Belt, 'black'>, random: Random): number {
  if (belt === 'white') return pick(race.hand, random);
  return maxBy(race.hand, (face) => gainOf(race, face) - (belt === 'brown' ? nextGain(race, face) : 0));
}
