import { NEIGHBOURS } from '../grid.js';

/** What effects can change about a visit. All start at 0, and what several effects give adds up. */
export const NO_CHANGES = {
  performance: 0,
  ability: 0,
  /** Ability lost on the way in. She keeps at least 1. */
  arrows: 0,
  /** Taken off each blow on her, which stays at least 1. */
  armour: 0,
  /** Blows aimed at her that miss. */
  dodges: 0,
  /** Extra copies of her first blow on the captain. */
  ambush: 0,
  captainPerformance: 0,
  captainAbility: 0,
  captainArmour: 0,
  captainStrikesFirst: 0,
  /** Above 0, no blow on the captain does more than `PARRIED_BLOW`. */
  parries: 0,
  /** Guards that flee as she enters. */
  flees: 0,
  /** Guards that fall in each neighbour when she claims the section. */
  splash: 0,
  shut: 0,
};
export const PARRIED_BLOW = 20;

export type Changes = typeof NO_CHANGES;
export type Term = keyof Changes;
export const TERMS = Object.keys(NO_CHANGES) as Term[];

/** All that an effect may depend on. More held, or fewer guards, must never be worse, or Sensei is not exact. */
export interface Site {
  section: number;
  guards: number;
  isHeld(section: number): boolean;
}

/** A role, an art or a rule. Saves name effects, so a released one keeps its name and its numbers. */
export interface Effect {
  /** Seven letters at most for a role, which has to fit a cell. */
  label: string;
  help: string;
  /** The help in a few words, which make sense without it. */
  gist: string;
  gives?: Partial<Changes>;
  /** If given, it works only where this holds. */
  where?(site: Site): boolean;
  /** If given, it counts once for each of these sections. */
  sources?(site: Site): number[];
  /** The names of effects that do nothing where this one works. */
  cancels?: string[];
  /** For the log, with `@` for the ninja. One that works on every blow is only named beside it. */
  tells?: string;
}

export interface RoleEffect extends Effect {
  /** What the board calls such a captain. */
  noun: string;
  /** The sections in which his role works, given his own. */
  reach(section: number): number[];
  /** For the log, when his section is claimed. */
  ends?: string;
}

export function heldNeighbours({ section, isHeld }: Site): number[] {
  return NEIGHBOURS[section].filter(isHeld);
}
