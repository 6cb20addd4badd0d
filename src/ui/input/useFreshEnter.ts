import { useRef } from 'react';
import { CONFIRM } from './actions.js';
import { useKeys } from './useKeys.js';

const PAUSE_MS = 400;

/** Enter at an ending. Someone who has been pressing it to hurry the game along has to pause first, and so sees how it ended. */
export function useFreshEnter(isEnabled: boolean, act: () => void): void {
  const lastPressed = useRef(-Infinity);
  useKeys(({ is }) => {
    if (!is(CONFIRM)) return;
    const isFresh = performance.now() - lastPressed.current > PAUSE_MS;
    lastPressed.current = performance.now();
    if (isEnabled && isFresh) act();
  });
}
