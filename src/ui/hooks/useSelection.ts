import { useState } from 'react';
import { clamp } from '#engine/util/lists.js';
import { DOWN, FIRST, LAST, PAGE_DOWN, PAGE_UP, UP } from '../input/actions.js';
import { stepOf, useKeys } from '../input/useKeys.js';
import { useWheel } from '../input/useMouse.js';

/** A place in a list of `count`, moved by the arrows, the paging keys and the wheel. */
export function useSelection(
  count: number,
  page: number,
  initial: number = 0,
  isEnabled: boolean = true,
): [number, (index: number) => void] {
  const [wanted, select] = useState(initial);
  const index = clamp(wanted, 0, Math.max(0, count - 1));
  useKeys((press) => {
    const step =
      stepOf(press, [UP], [DOWN]) +
      page * stepOf(press, [PAGE_UP], [PAGE_DOWN]) +
      count * stepOf(press, [FIRST], [LAST]);
    if (step !== 0) select(index + step);
  }, isEnabled);
  useWheel((rows) => isEnabled && select(index + rows));
  return [index, select];
}
