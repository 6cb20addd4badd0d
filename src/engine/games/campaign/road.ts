import { sum } from '#engine/util/lists.js';
import type { RuleEffect } from '../battle/effects/list.js';
import type { Role } from '../battle/effects/roles.js';
import { CENTRE } from '../battle/grid.js';
import type { Battle, Ninja, Stakes, TacticsSetup } from '../battle/model.js';
import { postCaptains } from '../tactics/stronghold.js';
import type { Dilemma, Run, Step } from './model.js';
import type { Castle, Offer, Tile } from './setup.js';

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

/** Spaces are numbered along the whole road, but the player sees each leg as a road of its own. */
export function spaceOnLeg(run: Run, space: number, leg: number = run.leg): number {
  return space - gateOf(run, leg - 1);
}

export function isDilemma(step: Step): step is Dilemma {
  return ['clan', 'fork', 'prize', 'crossroads', 'camp'].includes(step.phase);
}

export function optionCount(step: Dilemma): number {
  if (step.phase === 'clan') return step.clans.length;
  return (step.phase === 'fork' ? step.castles : step.offers).length;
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

export function battleInPlay({ step }: Run): Battle | undefined {
  return step.phase === 'battle' && !step.battle.result ? step.battle : undefined;
}

export function canReroll({ step }: Run): boolean {
  return step.phase === 'dice' && step.mayReroll;
}

export function withNinja(run: Run, ninja: Ninja): Run {
  return { ...run, team: run.team.with(ninja.id - 1, ninja) };
}

export function battleAt(
  { team, belt }: Run,
  castle: Castle,
  effects: RuleEffect[],
  stakes?: Stakes,
): TacticsSetup {
  const { map, captains, days } = castle;
  return { map, captains, days, team, belt, effects, ...(stakes && { stakes }) };
}

/** Whether a leg is walked by dice. */
export function hasDice(run: Run, leg: number): boolean {
  // A camp takes the place of the last leg's dice.
  const legsWithDice = run.camp === undefined ? run.forks.length : run.forks.length - 1;
  return leg < legsWithDice;
}

/** The lords between whom the last fork chooses. */
export function lordsAhead(run: Run): Castle[] {
  return castlesOn(run, run.forks.length - 1).filter(lordOf);
}

export function progressOf({ battles, leg, step }: Run): { castles: number; sections: number } {
  const isHome = step.phase === 'over' && step.result === 'won';
  // A castle that was fought for twice counts once.
  const lastAt = new Map(battles.map(({ castle, claimed }) => [castle, claimed]));
  return { castles: isHome ? leg + 1 : leg, sections: sum([...lastAt.values()]) };
}

export const NO_PRIZE: Offer = { label: 'Nothing', line: '', boon: {} };

/** Whether a tile smiles or frowns. */
export function isGoodTile(tile: Tile): boolean {
  if ('offers' in tile) return true;
  const { toll, later, performance = 0, ability = 0 } = tile.boon;
  return !toll && !later && performance >= 0 && ability >= 0;
}
