import { useContext, useEffect } from 'react';
import type { Mouse } from '../../terminal/keyParser.js';
import { ActiveContext, useServices } from '../services.js';
import { useLatest } from './useLatest.js';

export function useMouse(handle: (mouse: Mouse) => void): void {
  const { terminal, settings } = useServices();
  const isActive = useContext(ActiveContext) && settings.mouse;
  const latest = useLatest(handle);
  useEffect(
    () => (isActive ? terminal.onMouse((mouse) => latest.current(mouse)) : undefined),
    [terminal, isActive, latest],
  );
}

const ROWS_PER_NOTCH = 3;

export function useWheel(scrollBy: (rows: number) => void): void {
  useMouse(({ action }) => {
    if (action !== 'click') scrollBy(action === 'wheelUp' ? -ROWS_PER_NOTCH : ROWS_PER_NOTCH);
  });
}
