import { range } from '../../util/lists.js';
import type { Result } from '../../util/schemas.js';
import type { EffectName } from './effects/list.js';
import { isStanding } from './fighter.js';
import { SECTION_COUNT } from './grid.js';
import type { Battle, GameMap, Ninja, Rule } from './model.js';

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
  return battle.days === undefined ? Infinity : (battle.days - battle.day) * standingNinjas(battle).length;
}

export function movesLeft(battle: Battle): number {
  return readyNinjas(battle).length + movesAfterToday(battle);
}

export function endingDayLoses(battle: Battle): boolean {
  return movesAfterToday(battle) < unclaimedSections(battle).length;
}

/** How the battle has ended, if it cannot go on. */
export function verdictOn(battle: Battle): Result | undefined {
  const unclaimed = unclaimedSections(battle).length;
  if (unclaimed === 0) return 'won';
  return standingNinjas(battle).length === 0 || movesLeft(battle) < unclaimed ? 'lost' : undefined;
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

/** Effects count as met once a move has been made among them. */
export function effectsMet(battle: Battle): EffectName[] {
  return isUntouched(battle) ? [] : effectsOf(battle);
}
