import type { Bindings, Keymap } from './keymap.js';

export const PRESETS: { name: string; bindings: Bindings }[] = [
  { name: 'Arrows and hjkl (resets every key)', bindings: {} },
  {
    name: 'WASD',
    bindings: { up: ['w'], left: ['a'], down: ['s'], right: ['d'], hint: ['h'], watch: ['v'] },
  },
  {
    name: 'AZERTY',
    bindings: { up: ['z'], left: ['q'], down: ['s'], right: ['d'], hint: ['h'], back: ['a'] },
  },
];

/** An action that is left with no key of the player's choosing goes back to its default. */
export function rebound({ bindings }: Keymap, changes: Bindings): Bindings {
  return Object.fromEntries(
    Object.entries({ ...bindings, ...changes }).filter(
      ([name, keys]) => !(name in changes) || keys.length > 0,
    ),
  );
}
