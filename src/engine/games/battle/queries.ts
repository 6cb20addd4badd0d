import { range } from '#engine/util/lists.js';
import type { Result } from '#engine/util/schemas.js';
import type { EffectName } from './effects/list.js';
import { isStanding } from './fighter.js';
import { SECTION_COUNT } from './grid.js';
import type { Battle, BattleMove, GameMap, Ninja, Rule } from './model.js';

export function ninjaById(team: Ninja[], id: number): Ninja {
  return team[id - 1];
}

export function standingNinjas(battle: Battle): Ninja[] {
  return battle.team.filter(isStanding);
}

/** The ninjas that can still be sent today, in ID order. */
export function readyNinjas(battle: Battle): Ninja[] {
  return standingNinjas(battle).filter((ninja) => !battle.sent.includes(ninja.id));
}

export function unclaimedSections(battle: Battle): number[] {
  return range(SECTION_COUNT).filter((section) => !battle.sections[section].playerOwns);
}

export function occupiedCount(map: GameMap): number {
  return map.sections.filter((opponents) => opponents > 0).length;
}

export function hasRule(battle: Battle, rule: Rule): boolean {
  return battle.rules.includes(rule);
}

/** The moves that later days will bring, if nobody else falls. */
export function movesAfterToday(battle: Battle): number {
  const standing = standingNinjas(battle).length;
  return standing === 0 ? 0 : ((battle.days ?? Infinity) - battle.day) * standing;
}

export function movesLeft(battle: Battle): number {
  return readyNinjas(battle).length + movesAfterToday(battle);
}

/** Whether the battle is sure to end in nothing, if only so many moves are left. */
export function isRuinedWith(battle: Battle, moves: number): boolean {
  const { stakes } = battle;
  if (stakes && moves === 0) return lanternsLost(battle) === stakes.lanterns;
  return unclaimedSections(battle).length - moves >= (stakes?.lanterns ?? 1);
}

export function endingDayLoses(battle: Battle): boolean {
  return isRuinedWith(battle, movesAfterToday(battle));
}

export function isLordBeaten({ stakes, sections }: Battle): boolean {
  return stakes?.lord !== undefined && sections[stakes.lord].playerOwns;
}

/** The lanterns that would go out if the battle ended now. */
export function lanternsLost(battle: Battle): number {
  const { lanterns = 0, lord } = battle.stakes ?? {};
  if (lord !== undefined && !isLordBeaten(battle)) return lanterns;
  return Math.min(lanterns, unclaimedSections(battle).length);
}

/** Whether Sensei weighs it in lanterns, and not by the chance to win. */
export function isForLanterns({ stakes }: Pick<Battle, 'stakes'>): boolean {
  return stakes !== undefined && stakes.lord === undefined;
}

/** Whether ending the day would end a battle that can be partly taken. */
export function mayWithdraw(battle: Battle): boolean {
  return battle.stakes !== undefined && movesAfterToday(battle) === 0;
}

/** How the battle has ended, if it cannot go on. Only a lord's castle is won without being taken whole. */
export function verdictOn(battle: Battle): Result | undefined {
  if (unclaimedSections(battle).length === 0) return 'won';
  const moves = movesLeft(battle);
  if (isRuinedWith(battle, moves)) return 'lost';
  if (moves > 0) return undefined;
  return battle.stakes?.lord === undefined ? 'lost' : 'won';
}

/** Every effect that the battle began with, each once. */
export function effectsOf({ effects, originalTeam, sections }: Battle): EffectName[] {
  const roles = sections.flatMap(({ captain }) => captain?.role ?? []);
  return [...new Set([...effects, ...roles, ...originalTeam.flatMap(({ arts }) => arts ?? [])])];
}

export function hasEffects(battle: Battle): boolean {
  return effectsOf(battle).length > 0;
}

export function isUntouched({ day, sent }: Battle): boolean {
  return day <= 1 && sent.length === 0;
}

/** Whether the team has too few moves for this battle before it has made any, as a short team can on the road. */
export function isDoomed(battle: Battle): boolean {
  return isUntouched(battle) && verdictOn({ ...battle, day: 1 }) === 'lost';
}

/** Effects count as met once a move has been made among them. */
export function effectsMet(battle: Battle): EffectName[] {
  return isUntouched(battle) ? [] : effectsOf(battle);
}

/** Best play nearly always beats a lord once it is there, and saying so would spoil the fight. */
export function hidesChance({ stakes }: Pick<Battle, 'stakes'>): boolean {
  return stakes?.lord !== undefined;
}

export function isSameMove(a: BattleMove, b: BattleMove): boolean {
  return a.type === 'send' && b.type === 'send'
    ? a.ninja === b.ninja && a.section === b.section
    : a.type === b.type;
}

/** The battle as it would stand if this were the last section left. */
export function withOthersHeld(battle: Battle, section: number): Battle {
  const sections = battle.sections.map((other, index) =>
    index === section ? other : { ...other, playerOwns: true },
  );
  return { ...battle, sections };
}
