import type { Fighter } from '../battle/duel.js';
import type { BattleLens } from '../battle/lens.js';
import { TACTICS_LIMITS, type Battle, type Ninja, type TacticsSetup } from '../battle/model.js';
import type { CampaignTypes, Castle, Run, Tile } from './model.js';

export function castleAhead(run: Run): Castle {
  return run.castles[run.leg];
}

export function isLastLeg(run: Run): boolean {
  return run.leg === run.castles.length - 1;
}

export function legStart(run: Run): number {
  return run.leg === 0 ? 0 : run.castles[run.leg - 1].space;
}

export function tileAt(run: Run, space: number): Tile | undefined {
  return run.tiles.find((tile) => tile.space === space);
}

/** The tiles still to come on the way to one castle. */
export function tilesAhead(run: Run, leg: number): Tile[] {
  const from = Math.max(run.space, run.castles[leg - 1]?.space ?? 0);
  return run.tiles.filter(({ space }) => space > from && space < run.castles[leg].space);
}

export interface Garrison {
  captain: Fighter;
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
export function battleAhead(run: Run): TacticsSetup {
  const { map, captains, days } = castleAhead(run);
  return { map, captains, days, team: run.team };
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
  const gate = castleAhead(run).space;
  const space = Math.min(run.space + face, gate);
  const rider = Math.min(run.rider + riderFace, gate);
  return { space, rider, raisesAlarm: rider === gate && space < gate };
}

export function withAlarm(run: Run): Run {
  const castle = castleAhead(run);
  const captains = castle.captains.map((captain) => ({
    ...captain,
    performance: captain.performance + run.alarm,
  }));
  return { ...run, alarms: run.alarms + 1, castles: run.castles.with(run.leg, { ...castle, captains }) };
}

export function isGoodTile(tile: Tile): boolean {
  return tile.change > 0;
}

/** No tile may take a score below 1. */
export function takersOf(team: Ninja[], tile: Tile): Ninja[] {
  return team.filter((ninja) => ninja[tile.score] + tile.change >= 1);
}

export function afterTile(ninja: Ninja, { score, change }: Tile): Ninja {
  return { ...ninja, [score]: Math.min(ninja[score] + change, TACTICS_LIMITS[score]) };
}

export function withNinja(run: Run, ninja: Ninja): Run {
  return { ...run, team: run.team.with(ninja.id - 1, ninja) };
}

export const CASTLE_BATTLE: BattleLens<CampaignTypes> = {
  battle: ({ step }) => (step.phase === 'battle' ? step.battle : undefined),
  event: (event) => (event.type === 'battle' ? event.event : undefined),
  move: (move) => (move.type === 'fight' ? move.move : undefined),
  wrap: (move) => ({ type: 'fight', move }),
};
