import { useContext, useLayoutEffect } from 'react';
import type { Details } from '../../narration/details.js';
import type { Listener } from '../../terminal/inputBus.js';
import type { Input, Mouse } from '../../terminal/keyParser.js';
import type { HelpTopic } from '../routes.js';
import { ActiveContext, useServices } from '../services.js';
import { useLatest } from '../useLatest.js';
import { ACT, BACK, DETAILS, HELP, NO, YES, type Action } from './actions.js';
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

function useListener(role: 'guard' | 'screen', listener: Listener, isEnabled: boolean): void {
  const { inputs } = useServices().terminal;
  const isActive = useContext(ActiveContext) && isEnabled;
  const latest = useLatest(listener);
  useLayoutEffect(
    () => (isActive ? inputs.listen(role, (input) => latest.current(input)) : undefined),
    [inputs, role, isActive, latest],
  );
}

/** Hears each input before the screen does, and keeps it from the screen by returning true. */
export function useGuard(guard: (input: Input, press?: Press) => boolean, isEnabled: boolean = true): void {
  const { keymap } = useServices();
  useListener(
    'guard',
    (input) => guard(input, 'key' in input ? pressOf(keymap, input.key) : undefined),
    isEnabled,
  );
}

export function useKeys(handle: (press: Press) => void, isEnabled: boolean = true): void {
  const { keymap } = useServices();
  useListener('screen', (input) => void ('key' in input && handle(pressOf(keymap, input.key))), isEnabled);
}

/** Adds the keys that work on every screen: help, and the way back. */
export function useScreenKeys(
  topic: HelpTopic,
  handle?: (press: Press) => void,
  isEnabled: boolean = true,
  onBack?: () => void,
): void {
  const { navigation } = useServices();
  useKeys((press) => {
    if (press.is(HELP)) navigation.push({ to: 'help', topic });
    else if (press.is(BACK)) (onBack ?? navigation.back)();
    else handle?.(press);
  }, isEnabled);
}

/**
 * While `settle` is there, a question is open. Only `YES` says yes, so no key can confirm itself. Anything
 * else withdraws the question, and then does its own work unless it could be taken for an answer.
 */
export function useConfirmation(settle?: (isMeant: boolean) => void): void {
  useGuard((input, press) => {
    if (!('paste' in input)) settle?.(press?.is(YES) ?? false);
    return press?.is(YES, NO, BACK, ACT) ?? false;
  }, settle !== undefined);
}

/** -1 or 1 if the key is one of a pair, and otherwise 0. */
export function stepOf({ is }: Press, back: Action[], on: Action[]): number {
  return Number(is(...on)) - Number(is(...back));
}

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

/** The key that opens the full wording of a screen. It is put into words only then. */
export function useDetails(detailsOf: () => Details | undefined): void {
  const { navigation } = useServices();
  useKeys(({ is }) => {
    const details = is(DETAILS) && detailsOf();
    if (details) navigation.push({ to: 'details', details });
  });
}
