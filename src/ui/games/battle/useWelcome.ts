import { useCallback, useMemo } from 'react';
import { sectionName } from '../../../engine/games/battle/grid.js';
import type { Battle } from '../../../engine/games/battle/model.js';
import { effectsOf, hasEffects, hasRule, isUntouched } from '../../../engine/games/battle/queries.js';
import { effectLabel } from '../../../narration/games/battle/names.js';
import { listed } from '../../../narration/words.js';
import { useAnswer } from '../../hooks/useAnswer.js';
import { DETAILS } from '../../input/actions.js';
import { useServices } from '../../services.js';
import type { Glyphs } from '../../theme/glyphs.js';
import { useTheme } from '../../theme/theme.js';

function basicsOf(battle: Battle, { guard, captain }: Glyphs): string {
  if (battle.stakes?.lord !== undefined)
    return `Take the lord at ${sectionName(battle.stakes.lord)}, and keep a lantern lit.`;
  if (battle.stakes) return 'Each section left open puts out a lantern.';
  if (battle.effects.includes('flanking'))
    return 'Each section you hold flanks its neighbours, so order matters. Try moves in pencil first.';
  return hasRule(battle, 'freeOrder')
    ? `Claim every section in time. Each ${guard} is a guard, and ${captain} the captain, as performance/ability.`
    : `Claim all nine sections. Each ${guard} is an opponent to beat, one duel after another. The fallen never return.`;
}

/** What the empty log may say, the fullest first: the battle's own line, and the effects that the player has never met, or else the basics. */
export function useWelcome(battle: Battle, canMove: boolean): string[] {
  const { lobby, keymap } = useServices();
  const { glyphs } = useTheme();
  const question = useCallback((signal: AbortSignal) => lobby.records({ signal }), [lobby]);
  const met = useAnswer(canMove && isUntouched(battle) && hasEffects(battle) ? question : undefined)?.met;

  return useMemo(() => {
    const novelties = effectsOf(battle).filter((effect) => met && !met.includes(effect));
    const pointer = `Press ${keymap.shortLabel(DETAILS)} to read what each does.`;
    const news =
      novelties.length === 0
        ? [basicsOf(battle, glyphs)]
        : [
            `New to you: ${listed(novelties.map(effectLabel))}. ${pointer}`,
            `New roles or arts are here. ${pointer}`,
          ];
    const { about } = battle;
    return about ? [...news.map((text) => `${about}\n${text}`), about, ...news] : news;
  }, [battle, met, keymap, glyphs]);
}
