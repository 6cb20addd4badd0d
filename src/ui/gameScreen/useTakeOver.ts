import type { SavedGame } from '#saves/format.js';
import { TAKE_OVER } from '../input/actions.js';
import { useKeys } from '../input/useKeys.js';
import { useServices } from '../services.js';

/** The key that starts a practice game in which this move, counted from 1, is still to be made. */
export function useTakeOver(save: SavedGame, move?: number): void {
  const { navigation, launcher } = useServices();
  useKeys(
    ({ is }) =>
      move && is(TAKE_OVER) && navigation.go({ to: 'play', match: launcher.takeOver(save, move - 1) }),
  );
}
