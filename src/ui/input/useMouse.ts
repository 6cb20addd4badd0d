import type { Mouse } from '#terminal/keyParser.js';
import { useServices } from '../services.js';
import { useListener } from './useKeys.js';

export function useMouse(handle: (mouse: Mouse) => void): void {
  useListener(
    'screen',
    (input) => void ('mouse' in input && handle(input.mouse)),
    useServices().settings.mouse,
  );
}

const ROWS_PER_NOTCH = 3;

export function useWheel(scrollBy: (rows: number) => void): void {
  useMouse(({ action }) => {
    if (action !== 'click') scrollBy(action === 'wheelUp' ? -ROWS_PER_NOTCH : ROWS_PER_NOTCH);
  });
}
