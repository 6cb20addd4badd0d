import { useContext, useLayoutEffect } from 'react';
import type { Listener } from '#terminal/inputBus.js';
import type { Input } from '#terminal/keyParser.js';
import { ActiveContext, useServices } from '../services.js';
import { useLatest } from '../useLatest.js';
import type { Action } from './actions.js';
import { commandKey, type Keymap } from './keymap.js';

export interface Press {
  /** The key's name, or its character in lower case. */
  key: string;
  is(...actions: Action[]): boolean;
}

function pressOf(keymap: Keymap, typed: string): Press {
  const key = commandKey(typed);
  return { key, is: (...actions) => actions.some((action) => keymap.keysOf(action).includes(key)) };
}

export function useListener(role: 'guard' | 'screen', listener: Listener, isEnabled: boolean): void {
  const { inputs } = useServices().terminal;
  const isActive = useContext(ActiveContext) && isEnabled;
  const latest = useLatest(listener);
  useLayoutEffect(
    () => (isActive ? inputs.listen(role, (input) => latest.current(input)) : undefined),
    [inputs, role, isActive, latest],
  );
}

/** Hears each input before the screen does, and keeps it from the screen by returning true. */
export function useInputCapture(
  capture: (input: Input, press?: Press) => boolean,
  isEnabled: boolean = true,
): void {
  const { keymap } = useServices();
  useListener(
    'guard',
    (input) => capture(input, 'key' in input ? pressOf(keymap, input.key) : undefined),
    isEnabled,
  );
}

export function useKeys(handle: (press: Press) => void, isEnabled: boolean = true): void {
  const { keymap } = useServices();
  useListener('screen', (input) => void ('key' in input && handle(pressOf(keymap, input.key))), isEnabled);
}

/** -1 or 1 if the key is one of a pair, and otherwise 0. */
export function stepOf({ is }: Press, back: Action[], on: Action[]): number {
  return Number(is(...on)) - Number(is(...back));
}
