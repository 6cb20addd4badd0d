import * as v from 'valibot';
import type { Belt } from '#engine/belts.js';
import { listOf, resultSchema, textSchema, whole, type Result, type Schema } from '#engine/util/schemas.js';
import { ART_NAMES, MAX_ARTS, type Art } from './effects/arts.js';
import { EFFECT_NAMES, type RuleEffect } from './effects/list.js';
import { ROLE_NAMES, type Role } from './effects/roles.js';
import { MAX_DRAWN_SCORE, type Fighter } from './fighter.js';
import { SECTION_COUNT } from './grid.js';

export const TEAM_SIZE = 6;

export const MAX_OPPONENTS = 99;
export const MAX_DAYS = 2;

/** The highest scores a team may have. */
export const QUEST_LIMITS: Fighter = { performance: MAX_DRAWN_SCORE, ability: MAX_DRAWN_SCORE };
export const TACTICS_LIMITS: Fighter = { performance: 30, ability: 40 };

export const CAPTAIN_LIMITS: Fighter = { performance: 30, ability: 60 };

export interface Ninja extends Fighter {
  id: number;
  /** A recruit's. The rest are known by their IDs. */
  name?: string;
  arts?: Art[];
}

export interface Captain extends Fighter {
  role?: Role;
}

export interface Section {
  playerOwns: boolean;
  /** The captain, where there is one, is among them. */
  numOpponents: number;
  captain?: Captain;
}

export interface Duel {
  opponent: Fighter;
  fullAbility: number;
  isCaptain: boolean;
  round: number;
}

/** A ninja's stay in a section, from entering until it is resolved. */
export interface Visit {
  ninja: number;
  section: number;
  opponents: number;
  duel?: Duel;
}

/**
 * The ways in which battles differ. With `freeOrder` the player picks who goes next, may end a day early and
 * cannot visit a section already held. Without it, the ninjas go in turn.
 */
export type Rule = 'freeOrder';

/** What a castle is fought for, where it can be partly taken. Each section left open puts out a lantern. */
export interface Stakes {
  lanterns: number;
  /** The lord's own section. If he is left standing, they all go out. */
  lord?: number;
}

/** The state of Ninja Quest, of Tactics, and of a castle on The Shadow Road. */
export interface Battle {
  rules: Rule[];
  /** Those that bear on every visit. */
  effects: RuleEffect[];
  belt?: Belt;
  /** Without them, a battle is all or nothing. */
  stakes?: Stakes;
  /** A line that sets the scene. */
  about?: string;
  map: GameMap;
  originalTeam: Ninja[];
  team: Ninja[];
  /** In reading order. */
  sections: Section[];
  day: number;
  /** The last day, if there is one. */
  days?: number;
  /** The ninjas whose move today is spent. */
  sent: number[];
  visit?: Visit;
  result?: Result;
}

/** Who is who in a battle, which is all it takes to name its moves. */
export type Cast = Pick<Battle, 'team' | 'sections' | 'stakes'>;

export const ninjaIdSchema = whole(1, TEAM_SIZE);
const sectionSchema = whole(0, SECTION_COUNT - 1);

const scoreEntries = {
  performance: whole(1, TACTICS_LIMITS.performance),
  ability: whole(1, TACTICS_LIMITS.ability),
};

const artsSchema = v.pipe(
  listOf(v.picklist(ART_NAMES), 1, MAX_ARTS),
  v.check((arts) => new Set(arts).size === arts.length, 'an art is repeated'),
);
export const ninjaSchema = v.object({
  id: ninjaIdSchema,
  name: v.optional(textSchema),
  ...scoreEntries,
  arts: v.optional(artsSchema),
});

export const captainSchema = v.object({
  performance: whole(1, CAPTAIN_LIMITS.performance),
  ability: whole(1, CAPTAIN_LIMITS.ability),
  role: v.optional(v.picklist(ROLE_NAMES)),
});

export function teamOf(least: number, most: number = least): Schema<Ninja[]> {
  return v.pipe(
    listOf(ninjaSchema, least, most),
    v.check((team) => team.every((ninja, index) => ninja.id === index + 1), 'the ninjas are out of order'),
  );
}
export const teamSchema = teamOf(TEAM_SIZE);

const mapSchema = v.object({ name: textSchema, sections: listOf(whole(0, MAX_OPPONENTS), SECTION_COUNT) });
export type GameMap = v.InferOutput<typeof mapSchema>;

export const questSetupSchema = v.pipe(
  v.object({ map: mapSchema, team: teamSchema }),
  v.check(({ team }) => team.every(({ arts }) => !arts), 'there are no arts in Ninja Quest'),
);
export type QuestSetup = v.InferOutput<typeof questSetupSchema>;

/** What a Tactics team is up against. Captains are in reading order, one to an occupied section. */
export const strongholdEntries = {
  map: mapSchema,
  captains: listOf(captainSchema, 1, SECTION_COUNT),
  days: whole(1, MAX_DAYS),
};
export type Stronghold = v.InferOutput<v.ObjectSchema<typeof strongholdEntries, undefined>>;
/** What a castle file holds. A team that is left out is dealt. */
export type Blueprint = Stronghold & { belt: Belt; about?: string; team?: Ninja[] };

export type TacticsSetup = Stronghold & {
  about?: string;
  team: Ninja[];
  belt?: Belt;
  /** Besides its belt's. */
  effects?: RuleEffect[];
  stakes?: Stakes;
};

export const sendSchema = v.object({ type: v.literal('send'), ninja: ninjaIdSchema, section: sectionSchema });
export type Send = v.InferOutput<typeof sendSchema>;

export const battleMoveSchema = v.variant('type', [sendSchema, v.object({ type: v.literal('endDay') })]);
export type BattleMove = v.InferOutput<typeof battleMoveSchema>;

const effectSchema = v.picklist(EFFECT_NAMES);
const foughtSchema = v.object({ performance: whole(1, 999), ability: whole(1, 999) });

export const battleEventSchema = v.variant('type', [
  // `ninja` is her scores from now on, if it changed them.
  v.object({
    type: v.literal('effect'),
    effect: effectSchema,
    from: v.array(sectionSchema),
    ninja: v.optional(foughtSchema),
  }),
  v.object({ type: v.literal('guardLost'), effect: effectSchema, section: sectionSchema }),
  v.object({ type: v.literal('morning'), day: whole(1) }),
  v.object({ type: v.literal('entered'), ninja: ninjaIdSchema, section: sectionSchema, opponents: whole(0) }),
  v.object({
    type: v.literal('duelStarted'),
    opponent: foughtSchema,
    isCaptain: v.boolean(),
  }),
  v.object({
    type: v.literal('blow'),
    round: whole(1),
    striker: v.picklist(['ninja', 'opponent']),
    damage: whole(0),
    ability: whole(-999),
    effects: v.optional(v.array(effectSchema)),
  }),
  v.object({ type: v.literal('opponentDefeated') }),
  v.object({ type: v.literal('ninjaDefeated'), ninja: ninjaIdSchema }),
  v.object({ type: v.literal('claimed') }),
  v.object({ type: v.literal('alreadyOwned') }),
  v.object({ type: v.literal('dayEnded') }),
  v.object({ type: v.literal('ended'), result: resultSchema }),
]);
export type BattleEvent = v.InferOutput<typeof battleEventSchema>;
