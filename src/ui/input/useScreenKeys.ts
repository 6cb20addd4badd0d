import type { Details } from '#narration/details.js';
import type { HelpTopic } from '../routes.js';
import { useServices } from '../services.js';
import { BACK, DETAILS, HELP } from './actions.js';
import { useKeys, type Press } from './useKeys.js';

/** Adds the keys that work on every screen: help, and the way back. */
export function useScreenKeys(
  topic: HelpTopic,
  handle?: (press: Press) => void,
  isEnabled: boolean = true,
  onBack?: () => void,
): void {
  const { navigation } = useServices();
  useKeys((press) => {
    if (press.is(HELP)) navigation.push({ to: 'help', topic });
    else if (press.is(BACK)) (onBack ?? navigation.back)();
    else handle?.(press);
  }, isEnabled);
}

/** The key that opens the full wording of a screen. It is put into words only then. */
export function useDetails(detailsOf: () => Details | undefined): void {
  const { navigation } = useServices();
  useKeys(({ is }) => {
    const details = is(DETAILS) && detailsOf();
    if (details) navigation.push({ to: 'details', details });
  });
}
