import { FACES, rollDie } from '#engine/luck/dice.js';
import { pick, type Random } from '#engine/luck/random.js';
import type { Run } from '../model.js';
import { gateOf } from '../road.js';
import { roadChange } from './relics.js';

export function otherDie([first, second]: [number, number], face: number): number {
  return face === first ? second : first;
}

export interface Stride {
  space: number;
  rider: number;
  raisesAlarm: boolean;
  /** Whether the die reaches the gate with no pip to spare. */
  isExact: boolean;
}

/** Where a turn ends when the player moves by `face` and the rider by `riderFace`. */
export function stride(run: Run, face: number, riderFace: number): Stride {
  const gate = gateOf(run);
  const space = Math.min(run.space + face, gate);
  const rider = Math.min(run.rider + Math.max(0, riderFace - roadChange(run, 'riderLag')), gate);
  return { space, rider, raisesAlarm: rider === gate && space < gate, isExact: run.space + face === gate };
}

/** Whether it makes no difference which die is taken. */
export function areDiceAlike(run: Run, [first, second]: [number, number]): boolean {
  return stride(run, first, second).space === stride(run, second, first).space;
}

export function hasRerollLeft(run: Run): boolean {
  return run.rerolls < roadChange(run, 'rerolls');
}

export function riderStart(run: Run, leg: number): number {
  return Math.min(gateOf(run, leg - 1) + run.riderLead, gateOf(run, leg));
}

/** The two dice never match. */
export function rollDice(random: Random): [number, number] {
  const first = rollDie(random);
  return [
    first,
    pick(
      FACES.filter((face) => face !== first),
      random,
    ),
  ];
}

/** Every way that the dice can fall, each as likely as the next. */
export const ALL_ROLLS = FACES.flatMap((first) =>
  FACES.filter((face) => face !== first).map((second): [number, number] => [first, second]),
);

/** Whether any dice could bring a different number of alarms if the rider stood on `other`. */
export function changesAlarms(run: Run, other: number): boolean {
  if (other === run.rider) return false;
  return ALL_ROLLS.some((dice) => {
    const here = stride(run, ...dice);
    const there = stride({ ...run, rider: other }, ...dice);
    return (
      here.space < gateOf(run) &&
      (here.raisesAlarm !== there.raisesAlarm ||
        changesAlarms({ ...run, space: here.space, rider: here.rider }, there.rider))
    );
  });
}

/** The dice worth choosing between. Of two that lead to one place, it is the one that gets most from the relics. */
export function facesOnOffer(run: Run, dice: [number, number]): number[] {
  if (!areDiceAlike(run, dice)) return dice;
  const strikes = (face: number): boolean =>
    roadChange(run, 'sparks') > 0 && run.space + face === gateOf(run);
  return [dice.find(strikes) ?? Math.max(...dice)];
}
