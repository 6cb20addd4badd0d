import { InputError } from '../engine/util/errors.js';
import { SETTINGS, wordFor } from '../narration/settings.js';
import type { PlainConsole } from './console.js';

export function settingsLines({ settings }: PlainConsole): string[] {
  return [
    ...SETTINGS.map(({ key, label, about }) => `${label} is ${wordFor(settings.current[key])}. ${about}`),
    'To change one, type set, its name and its value at this menu, such as: set brief on',
  ];
}

/** Carries out the words after `set`. */
export function changeSetting(out: PlainConsole, [name, word]: string[]): void {
  const setting = SETTINGS.find(({ label }) => label.toLowerCase() === name);
  if (!setting)
    throw new InputError(
      `After set, type one of ${SETTINGS.map(({ label }) => label.toLowerCase()).join(', ')}.`,
    );
  const index = setting.values.map(wordFor).indexOf(word);
  if (index === -1)
    throw new InputError(`After set ${name}, type one of ${setting.values.map(wordFor).join(', ')}.`);
  out.settings.change({ [setting.key]: setting.values[index] });
  out.say([`${setting.label} is ${word} from now on.`]);
}
