import { useLayoutEffect, useRef } from 'react';
import { useGuard } from '../../input/useKeys.js';

/** About as long as it takes to notice that an animation has ended. */
const REACTION_MS = 500;

/**
 * Space both skips and acts, so one that comes just too late to skip must not make a move. After a skip it
 * acts at once, since keys may be typed ahead. Returns what to call on skipping.
 */
export function useLateSkip(isAnimating: boolean): () => void {
  const wasSkipped = useRef(false);
  const endedAt = useRef(-Infinity);
  useLayoutEffect(() => {
    if (!isAnimating) return undefined;
    wasSkipped.current = false;
    endedAt.current = -Infinity;
    return () => {
      if (!wasSkipped.current) endedAt.current = performance.now();
    };
  }, [isAnimating]);
  useGuard((_input, press) => {
    const isLate = press?.key === ' ' && performance.now() - endedAt.current < REACTION_MS;
    endedAt.current = -Infinity;
    return isLate;
  });
  return () => {
    wasSkipped.current = true;
  };
}
