import { useContext, useEffect, useEffectEvent } from 'react';
import type { Mouse } from '../../terminal/keyParser.js';
import { ActiveContext, useServices } from '../services.js';

export function useMouse(handle: (mouse: Mouse) => void): void {
  const { terminal, settings } = useServices();
  const isActive = useContext(ActiveContext) && settings.mouse;
  const onMouse = useEffectEvent(handle);
  useEffect(() => (isActive ? terminal.onMouse((mouse) => onMouse(mouse)) : undefined), [terminal, isActive]);
}

const ROWS_PER_NOTCH = 3;

export function useWheel(scrollBy: (rows: number) => void): void {
  useMouse(({ action }) => {
    if (action !== 'click') scrollBy(action === 'wheelUp' ? -ROWS_PER_NOTCH : ROWS_PER_NOTCH);
  });
}
