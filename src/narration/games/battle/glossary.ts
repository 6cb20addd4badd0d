import { EFFECTS, isRole, type EffectName } from '#engine/games/battle/effects/list.js';
import { sectionName } from '#engine/games/battle/grid.js';
import type { Battle, Send } from '#engine/games/battle/model.js';
import { hasRule, isLordBeaten, ninjaById, standingNinjas } from '#engine/games/battle/queries.js';
import { termsOf } from '#engine/games/battle/terms.js';
import { SENSEI, type Word } from '#narration/glossary.js';
import { effectLabel } from './names.js';

const PERFORMANCE: Word = ['Performance', 'how hard she hits.'];
const ABILITY: Word = ['Ability', 'how much she can take.'];
const CAPTAIN: Word = ['Captain', "a section's leader."];
const GUARD: Word = ['Guard', 'fights before a captain.'];
const MOVES: Word = ['Moves', 'each ninja has one a day.'];
const PENCIL: Word = ['Pencil', 'try moves out before you make them.'];
const MORNING: Word = ['Morning', 'wounds heal overnight, but the fallen stay down.'];

function effectWord(effect: EffectName): Word {
  return [effectLabel(effect), `${EFFECTS[effect].gist}.`];
}

/** The words that a board uses, in the order to teach them. Of the effects, those that bear on the move in view come first. */
export function battleWords(battle: Battle, move?: Send): Word[] {
  const later = battle.day > 1 ? [MORNING] : [];
  if (!hasRule(battle, 'freeOrder')) return [PERFORMANCE, ABILITY, SENSEI, ...later];
  const inView = move ? termsOf(battle, move).influences.map(({ effect }) => effect) : [];
  const hers = move ? [ninjaById(battle.team, move.ninja)] : [];
  const arts = [...hers, ...standingNinjas(battle)].flatMap((ninja) => ninja.arts ?? []);
  // What a role does is always said beside the question.
  const effects = [...new Set([...inView, ...arts])].filter((effect) => !isRole(effect)).map(effectWord);
  return [PERFORMANCE, ABILITY, CAPTAIN, GUARD, ...effects, SENSEI, MOVES, PENCIL, ...later];
}

/** What winning is, the fullest wording first. */
export function battleGoals(battle: Battle): string[] {
  const { stakes } = battle;
  if (isLordBeaten(battle))
    return ['The lord has fallen. Each section left open puts out a lantern', 'Keep a lantern lit'];
  if (stakes?.lord !== undefined)
    return [`Beat the lord at ${sectionName(stakes.lord)}, and keep a lantern lit`, 'Beat the lord'];
  if (stakes) return ['Each section left open puts out a lantern', 'Claim all nine'];
  return ['Claim all nine sections to win', 'Claim all nine'];
}
