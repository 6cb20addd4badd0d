import { InputError } from '#engine/util/errors.js';
import { isSameWord } from '#engine/util/text.js';
import { SETTINGS, valueMeant, wordFor, type Setting } from '#saves/settings.js';
import type { PlainConsole } from './console.js';

export function settingsLines({ settings }: PlainConsole): string[] {
  return [
    ...SETTINGS.map(({ key, label, about }) => `${label} is ${wordFor(settings.current[key])}. ${about}`),
    'To change one, type set, its name and its value at this menu, such as: set brief on',
  ];
}

/** Carries out the words after `set`. A label may have several words, and the name in the file does as well. */
export function changeSetting(out: PlainConsole, words: string[]): void {
  const named = (name: string[]): Setting | undefined =>
    SETTINGS.find(({ label, key }) => [label, key].some((known) => isSameWord(known, name.join(' '))));
  const setting = named(words) ?? named(words.slice(0, -1));
  if (!setting)
    throw new InputError(
      `After set, type one of ${SETTINGS.map(({ label }) => label.toLowerCase()).join(', ')}.`,
    );
  const { key, label, values } = setting;
  const meant = valueMeant(setting, words.at(-1));
  if (!meant)
    throw new InputError(`After set ${label.toLowerCase()}, type one of ${values.map(wordFor).join(', ')}.`);
  out.settings.change({ [key]: meant.value });
  out.say([`${label} is ${wordFor(meant.value)} from now on.`]);
}
