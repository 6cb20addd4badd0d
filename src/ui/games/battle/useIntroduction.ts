import { useCallback } from 'react';
import { EFFECTS } from '../../../engine/games/battle/effects/list.js';
import type { Battle } from '../../../engine/games/battle/model.js';
import { effectsOf, hasEffects, isUntouched } from '../../../engine/games/battle/queries.js';
import { capitalized } from '../../../narration/words.js';
import { useAnswer } from '../../hooks/useAnswer.js';
import { useServices } from '../../services.js';
import type { Focus } from './focus.js';

/** Before a battle's first move: its line, and each effect that the player has never met, those in focus first. */
export function useIntroduction(
  battle: Battle,
  { ninja, section }: Focus,
  canMove: boolean,
): string | undefined {
  const { lobby } = useServices();
  const isDue = canMove && isUntouched(battle);
  const question = useCallback((signal: AbortSignal) => lobby.records({ signal }), [lobby]);
  const met = useAnswer(isDue && hasEffects(battle) ? question : undefined)?.met;
  if (!isDue) return undefined;

  const inFocus: unknown[] = [
    battle.sections[section].captain?.role,
    ...(battle.team.find(({ id }) => id === ninja)?.arts ?? []),
  ];
  const novelties = effectsOf(battle)
    .filter((effect) => met && !met.includes(effect))
    .sort((a, b) => Number(inFocus.includes(b)) - Number(inFocus.includes(a)))
    .map((effect) => `${capitalized(effect)}: ${EFFECTS[effect].gist}.`);
  return [...(battle.about ? [battle.about] : []), ...novelties].join('\n') || undefined;
}
