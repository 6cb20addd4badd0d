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

/** A change to the setting `keys`. An action that is left with no key of the player's choosing goes back to its default. */
export function rebound(changes: Bindings): Partial<Bindings> {
  return Object.fromEntries(
    Object.entries(changes).map(([name, keys]) => [name, keys.length > 0 ? keys : undefined]),
  );
}

/** A preset resets every other action. An entry that names no action is the player's to mend, and stays. */
export function reboundToPreset({ actions }: Keymap, bindings: Bindings): Partial<Bindings> {
  return Object.fromEntries(actions.map(({ name }) => [name, bindings[name]]));
}
