import { ARTS, type Art } from './arts.js';
import { heldNeighbours, type Effect, type RoleEffect } from './effect.js';
import { RELICS, type Relic } from './relics.js';
import { ROLES, type Role } from './roles.js';
import { SCHOOL_RULES, type SchoolRule } from './schools.js';

/** The effects that a whole battle is played under. */
const RULES = {
  flanking: {
    label: 'Flanking',
    help: '+2 performance for each neighbouring section that you hold.',
    gist: '+2 performance for each neighbour held',
    gives: { performance: 2 },
    sources: heldNeighbours,
    tells: '@ comes in from the flank.',
  },
} satisfies Record<string, Effect>;

export type RuleEffect = keyof typeof RULES | SchoolRule | Relic;
export type EffectName = RuleEffect | Role | Art;

export const EFFECTS: Record<EffectName, Effect> = {
  ...RULES,
  ...ROLES,
  ...ARTS,
  ...SCHOOL_RULES,
  ...RELICS,
};
export const EFFECT_NAMES = Object.keys(EFFECTS) as EffectName[];

export function roleOf(role: Role): RoleEffect {
  return ROLES[role];
}

export function isRole(effect: EffectName): effect is Role {
  return effect in ROLES;
}

export function isTheirs(effect: EffectName): boolean {
  return effect in ROLES || effect in SCHOOL_RULES;
}

export function isRelic(effect: EffectName): effect is Relic {
  return effect in RELICS;
}
