import { useContext, useEffect } from 'react';
import { ActiveContext } from '../services.js';
import { useLatest } from './useLatest.js';

/** Ticks every `ms` while the screen is in view. With no `ms` there is no timer, so an idle game costs nothing. */
export function useTimer(ms: number | undefined, tick: () => void): void {
  const isActive = useContext(ActiveContext);
  const latest = useLatest(tick);
  useEffect(() => {
    const timer = isActive && ms !== undefined ? setInterval(() => latest.current(), ms) : undefined;
    return () => clearInterval(timer);
  }, [isActive, ms, latest]);
}
