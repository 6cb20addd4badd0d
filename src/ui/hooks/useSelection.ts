import { useState } from 'react';
import { clamp } from '../../engine/lists.js';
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

/** The first of `visible` rows to show so that the one at `index` is near the middle. */
export function windowStart(index: number, count: number, visible: number): number {
  return clamp(index - Math.floor(visible / 2), 0, Math.max(0, count - visible));
}

/** The next of `items` after `current`, going round in either direction. */
export function cycled<Item>(items: readonly Item[], current: Item, step: 1 | -1): Item {
  return items[(items.indexOf(current) + step + items.length) % items.length];
}
