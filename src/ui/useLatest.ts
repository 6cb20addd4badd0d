import { useLayoutEffect, useRef, type RefObject } from 'react';

/**
 * The newest value, for a listener that is set up once. React's `useEffectEvent` is meant for this, but with
 * the reconciler that Ink uses it goes stale inside a `memo` component.
 */
export function useLatest<Value>(value: Value): RefObject<Value> {
  const latest = useRef(value);
  useLayoutEffect(() => {
    latest.current = value;
  });
  return latest;
}
