import { useInput, type Key } from 'ink';
import { useContext } from 'react';
import type { HelpTopic } from '../routes.js';
import { ActiveContext, useServices } from '../services.js';

const NAMED_KEYS: [flag: keyof Key, name: string][] = [
  ['upArrow', 'up'],
  ['downArrow', 'down'],
  ['leftArrow', 'left'],
  ['rightArrow', 'right'],
  ['pageUp', 'pageUp'],
  ['pageDown', 'pageDown'],
  ['home', 'home'],
  ['end', 'end'],
  ['return', 'enter'],
  ['escape', 'escape'],
  ['backspace', 'backspace'],
  ['delete', 'delete'],
];

const SAME_AS: Record<string, string> = {
  h: 'left',
  j: 'down',
  k: 'up',
  l: 'right',
  ' ': 'enter',
  '=': '+',
  _: '-',
};

function nameOf(input: string, key: Key): string {
  if (key.tab) return key.shift ? 'shiftTab' : 'tab';
  return NAMED_KEYS.find(([flag]) => key[flag])?.[1] ?? input;
}

/** Keys as typed: a name such as `enter`, or the character itself. For text fields. */
export function useTypedKeys(handle: (key: string) => void, isEnabled: boolean = true): void {
  const isActive = useContext(ActiveContext) && isEnabled;
  useInput((input, key) => handle(nameOf(input, key)), { isActive });
}

/** Keys as commands: `hjkl` are the arrows, Space is Enter, and case does not matter. */
export function useKeys(handle: (key: string) => void, isEnabled: boolean = true): void {
  useTypedKeys((typed) => {
    const key = typed.length === 1 ? typed.toLowerCase() : typed;
    handle(SAME_AS[key] ?? key);
  }, isEnabled);
}

/** Adds the keys that work on every screen: help, and the way back. */
export function useScreenKeys(
  topic: HelpTopic,
  handle?: (key: string) => void,
  isEnabled: boolean = true,
): void {
  const { navigation } = useServices();
  useKeys((key) => {
    if (key === '?') navigation.push({ to: 'help', topic });
    else if (key === 'q' || key === 'escape') navigation.back();
    else handle?.(key);
  }, isEnabled);
}
