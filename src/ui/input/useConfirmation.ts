import { BACK, CONFIRM, NO, YES } from './actions.js';
import { useInputCapture } from './useKeys.js';

/**
 * While `settle` is there, a question is open. Only `YES` says yes, so no key can confirm itself. Anything
 * else withdraws the question, and then does its own work unless it could be taken for an answer.
 */
export function useConfirmation(settle?: (isMeant: boolean) => void): void {
  useInputCapture((input, press) => {
    if (!('paste' in input)) settle?.(press?.is(YES) ?? false);
    return press?.is(YES, NO, BACK, CONFIRM) ?? false;
  }, settle !== undefined);
}
