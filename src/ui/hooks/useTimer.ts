import { useContext, useEffect } from 'react';
import { ActiveContext, useServices } from '../services.js';
import { useLatest } from '../useLatest.js';

/**
 * Ticks every `ms` while the screen is in view. A tick that comes late says how many it stands for. With no `ms`
 * there is no timer, so an idle game costs nothing.
 */
export function useTimer(ms: number | undefined, tick: (count: number) => void): void {
  const { terminal } = useServices();
  const isActive = useContext(ActiveContext);
  const latest = useLatest(tick);
  useEffect(() => {
    if (!isActive || ms === undefined) return undefined;
    const start = performance.now();
    let done = 0;
    const catchUp = (): void => {
      const count = Math.round((performance.now() - start) / Math.max(1, ms)) - done;
      done += count;
      if (count > 0) latest.current(count);
    };
    const timer = setInterval(() => terminal.schedule(catchUp), ms);
    return () => {
      clearInterval(timer);
      done = Infinity;
    };
  }, [terminal, isActive, ms, latest]);
}
