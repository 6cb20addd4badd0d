import { useCallback, useSyncExternalStore } from 'react';
import { useServices } from '../services.js';

/** Follows something outside React. Where many screens follow the same thing, each hears of a change in its turn. */
export function useStore<Value>(subscribe: (listener: () => void) => () => void, read: () => Value): Value {
  const { terminal } = useServices();
  const subscribeInOrder = useCallback(
    (listener: () => void) => subscribe(() => terminal.schedule(listener)),
    [subscribe, terminal],
  );
  return useSyncExternalStore(subscribeInOrder, read);
}
