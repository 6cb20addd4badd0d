import { EFFECTS, isRelic, roleOf, type EffectName } from '#engine/games/battle/effects/list.js';
import { sectionName } from '#engine/games/battle/grid.js';
import type { Battle, BattleMove, Captain, Cast, Ninja } from '#engine/games/battle/model.js';
import { ninjaById, standingNinjas, unclaimedSections } from '#engine/games/battle/queries.js';
import { capitalized } from '#narration/words.js';

const NINJA_NAMES = ['Kaede', 'Ren', 'Sora', 'Aiko', 'Jin', 'Hana'];

export function nameOf({ id, name }: Ninja): string {
  return name ?? NINJA_NAMES[id - 1];
}

export function ninjaName({ team }: Pick<Cast, 'team'>, id: number): string {
  // The road names whom its tiles strike before there is a clan.
  return team.length === 0 ? `Ninja ${id}` : nameOf(ninjaById(team, id));
}

/** A section as the board shows it: "the archer at 1 2", or only "1 2". */
export function placeName({ sections }: Cast, section: number): string {
  const role = sections[section].captain?.role;
  return role ? `${roleOf(role).noun} at ${sectionName(section)}` : sectionName(section);
}

/** A move in words, to follow "was" or a colon. */
export function describeMove(cast: Cast, move: BattleMove): string {
  return move.type === 'send'
    ? `${ninjaName(cast, move.ninja)} to ${placeName(cast, move.section)}`
    : 'ending the day';
}

export function artsOf({ arts = [] }: Ninja): string[] {
  return arts.map((art) => EFFECTS[art].label);
}

/** Every effect that bears on a battle from now on, each once. */
export function effectsIn(battle: Battle): EffectName[] {
  const roles = unclaimedSections(battle).flatMap((section) => battle.sections[section].captain?.role ?? []);
  return [
    ...new Set([...battle.effects, ...roles, ...standingNinjas(battle).flatMap(({ arts }) => arts ?? [])]),
  ];
}

/** A relic is called one, so that it is not taken for an art. */
export function effectLabel(effect: EffectName): string {
  return isRelic(effect) ? `${EFFECTS[effect].label} relic` : EFFECTS[effect].label;
}

export function effectGist(effect: EffectName): string {
  return `${effectLabel(effect)}: ${EFFECTS[effect].gist}`;
}

export function effectHelp(effect: EffectName): string {
  return `${capitalized(effect)}: ${EFFECTS[effect].help}`;
}

export function captainsTitle({ role }: Captain): string {
  return role ? EFFECTS[role].label : 'Captain';
}
