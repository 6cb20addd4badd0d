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
}

/** Where a turn ends when the player moves by `face` and the rider by `riderFace`. */
export function stride(run: Run, face: number, riderFace: number): Stride {
  const gate = gateOf(run);
  const space = Math.min(run.space + face, gate);
  const rider = Math.min(run.rider + Math.max(0, riderFace - roadChange(run, 'riderLag')), gate);
  return { space, rider, raisesAlarm: rider === gate && space < gate };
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
