import { relicOf } from '../battle/effects/relics.js';
import type { Role } from '../battle/effects/roles.js';
import { CENTRE } from '../battle/grid.js';
import type { BattleLens } from '../battle/lens.js';
import type { Battle, Captain, TacticsSetup } from '../battle/model.js';
import { postCaptains } from '../tactics/stronghold.js';
import type { Dilemma, Run, Step } from './model.js';
import { roadChange } from './relics.js';
import type { Castle, Tile } from './setup.js';
import type { CampaignTypes } from './types.js';

/** Until the fork has been taken, the first of its castles. */
export function castleAhead(run: Run): Castle {
  return run.castles[run.leg] ?? run.forks[run.leg][0];
}

/** The castles that a leg may still lead to. */
export function castlesOn(run: Run, leg: number): Castle[] {
  return leg < run.castles.length ? [run.castles[leg]] : run.forks[leg];
}

export function gateOf(run: Run, leg: number = run.leg): number {
  return run.forks[leg]?.[0].space ?? 0;
}

export function isLastLeg(run: Run): boolean {
  return run.leg === run.forks.length - 1;
}

export function legStart(run: Run): number {
  return gateOf(run, run.leg - 1);
}

export function isDilemma(step: Step): step is Dilemma {
  return ['clan', 'fork', 'prize', 'crossroads'].includes(step.phase);
}

export function optionCount(step: Dilemma): number {
  return (step.phase === 'clan' ? step.clans : step.phase === 'fork' ? step.castles : step.offers).length;
}

/** The lord's role, if the castle has one. */
export function lordOf({ ending, map, captains }: Castle): Role | undefined {
  return ending === undefined ? undefined : postCaptains(map, captains)[CENTRE].captain?.role;
}

export function tileAt(run: Run, space: number): Tile | undefined {
  return run.tiles.find((tile) => tile.space === space);
}

/** The tiles still to come on the way to one castle. */
export function tilesAhead(run: Run, leg: number): Tile[] {
  const from = Math.max(run.space, gateOf(run, leg - 1));
  return run.tiles.filter(({ space }) => space > from && space < gateOf(run, leg));
}

export interface Garrison {
  captain: Captain;
  guards: number;
}

export function garrisonsOf({ map, captains }: Castle): Garrison[] {
  return map.sections
    .filter((opponents) => opponents > 0)
    .map((opponents, index) => ({ captain: captains[index], guards: opponents - 1 }));
}

export function battleInPlay({ step }: Run): Battle | undefined {
  return step.phase === 'battle' && !step.battle.result ? step.battle : undefined;
}

/** The battle that the castle ahead would be, as things stand. */
export function battleAhead(
  run: Run,
  { map, captains, days, rule }: Castle = castleAhead(run),
): TacticsSetup {
  const relics = run.relics.filter((relic) => !relicOf(relic).road);
  return {
    map,
    captains,
    days,
    team: run.team,
    belt: run.belt,
    effects: [...(rule ? [rule] : []), ...relics],
  };
}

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

export function canReroll(run: Run): boolean {
  return run.step.phase === 'dice' && run.rerolls < roadChange(run, 'rerolls');
}

export const CASTLE_BATTLE: BattleLens<CampaignTypes> = {
  battle: ({ step }) => (step.phase === 'battle' ? step.battle : undefined),
  event: (event) => (event.type === 'battle' ? event.event : undefined),
  move: (move) => (move.type === 'fight' ? move.move : undefined),
  wrap: (move) => ({ type: 'fight', move }),
};
