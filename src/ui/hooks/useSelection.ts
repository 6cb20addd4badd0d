import { useState } from 'react';
import { clamp } from '../../engine/util/lists.js';
import { useKeys } from './useKeys.js';
import { useWheel } from './useMouse.js';

/** A place in a list of `count`, moved by the arrows, the paging keys and the wheel. */
export function useSelection(
  count: number,
  page: number,
  initial: number = 0,
): [number, (index: number) => void] {
  const [wanted, select] = useState(initial);
  const index = clamp(wanted, 0, Math.max(0, count - 1));
  const steps: Record<string, number> = {
    up: -1,
    down: 1,
    pageUp: -page,
    pageDown: page,
    home: -count,
    end: count,
  };
  useKeys((key) => {
    if (key in steps) select(index + steps[key]);
  });
  useWheel((rows) => select(index + rows));
  return [index, select];
}
