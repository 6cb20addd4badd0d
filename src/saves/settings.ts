import { existsSync, renameSync } from 'node:fs';
import * as v from 'valibot';
import { MAX_TEXT_FILE } from '../engine/content/decode.js';
import { readFile } from '../engine/content/files.js';
import { causeOf } from '../engine/util/errors.js';
import type { Schema } from '../engine/util/schemas.js';
import { halfWidth, isSameWord, quoted } from '../engine/util/text.js';
import { parseJsonFile, withEntries, type JsonFile } from './jsonFile.js';
import { whyUnwritable } from './paths.js';
import { replaceFile, targetOf } from './replaceFile.js';

export const THEMES = ['dark', 'light', 'colorblind', 'mono'] as const;
export const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;

const SETTINGS_FORMAT = 1;

function oneOf<Word extends string>(words: readonly Word[]): Schema<Word> {
  const expected = `one of ${words.join(', ')}`;
  return v.pipe(
    v.string(expected),
    v.transform(halfWidth),
    v.trim(),
    v.toLowerCase(),
    v.picklist(words, expected),
  );
}

/** The menus say on and off, so a person may well write those. */
const onOrOff = v.union(
  [
    v.boolean(),
    v.pipe(
      oneOf(['true', 'on', 'yes']),
      v.transform(() => true),
    ),
    v.pipe(
      oneOf(['false', 'off', 'no']),
      v.transform(() => false),
    ),
  ],
  'true or false',
);

const settingsSchema = v.object({
  format: v.optional(v.literal(SETTINGS_FORMAT, `${SETTINGS_FORMAT} for this version`), SETTINGS_FORMAT),
  theme: v.optional(oneOf(THEMES), 'dark'),
  speed: v.optional(oneOf(SPEEDS), 'normal'),
  showOdds: v.optional(onOrOff, true),
  mouse: v.optional(onOrOff, true),
  background: v.optional(onOrOff, true),
  art: v.optional(onOrOff, true),
  plain: v.optional(onOrOff, false),
  brief: v.optional(onOrOff, false),
  bell: v.optional(onOrOff, true),
  /** Left out, it is up to the terminal. */
  ascii: v.optional(onOrOff),
  /** The full screen checks these one by one, so that a bad entry costs only itself. */
  keys: v.optional(v.unknown()),
  colors: v.optional(v.unknown()),
});
export type Settings = Omit<v.InferOutput<typeof settingsSchema>, 'format'>;

const DEFAULTS: Settings = v.parse(settingsSchema, {});
const NAMES = Object.keys(settingsSchema.entries) as (keyof typeof settingsSchema.entries)[];

/** Each entry stands or falls by itself. */
function settingsIn(entries: JsonFile['entries'], complain: (problem: string) => void): Partial<Settings> {
  const found: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(entries)) {
    const name = NAMES.find((known) => isSameWord(known, key));
    const result = name && v.safeParse(settingsSchema.entries[name], value);
    if (!name || !result) complain(`${quoted(key)} is no setting, so it is ignored`);
    else if (!result.success)
      complain(`${quoted(key)} must be ${result.issues[0].message}, so it is ignored`);
    else if (name in found) complain(`${quoted(key)} is given twice, and the first is used`);
    else found[name] = result.output;
  }
  return found;
}

/** The remembered settings, with this run's flags laid over them. Flags are never stored. */
export class SettingsStore {
  current: Settings;

  constructor(
    private readonly file: string,
    flags: Partial<Settings>,
    private readonly report: (problem: string) => void,
  ) {
    const given = Object.entries(flags).filter(([, value]) => value !== undefined);
    const stored = settingsIn(this.read().entries, (problem) => report(`${file}: ${problem}.`));
    this.current = { ...DEFAULTS, ...stored, ...Object.fromEntries(given) };
  }

  change(changes: Partial<Settings>): Settings {
    this.current = { ...this.current, ...changes };
    // Read again, so as not to undo what another running copy has changed.
    const { text, entries } = this.read();
    try {
      if (text === undefined && existsSync(this.file)) this.setAside();
      const whole = text ?? `${JSON.stringify({ format: SETTINGS_FORMAT, ...entries }, null, 2)}\n`;
      replaceFile(this.file, Buffer.from(withEntries(whole, changes)));
    } catch (error) {
      this.report(`Cannot save the settings: ${whyUnwritable(this.file, error)}.`);
    }
    return this.current;
  }

  /** The player may want to mend it, so a damaged file is never overwritten, nor is one set aside before. */
  private setAside(): void {
    const target = targetOf(this.file);
    let aside = `${target}.damaged`;
    for (let copy = 2; existsSync(aside); copy++) aside = `${target}.damaged-${copy}`;
    renameSync(target, aside);
  }

  private read(): JsonFile {
    if (!existsSync(this.file)) return { entries: { ...DEFAULTS } };
    try {
      const json = readFile(this.file, MAX_TEXT_FILE, parseJsonFile);
      if (json.faultyLine)
        this.report(
          `${this.file}, line ${json.faultyLine}: it is not valid JSON. Using the settings that can be read.`,
        );
      return json;
    } catch (error) {
      this.report(`${causeOf(error)} Using the default settings.`);
      return { entries: { ...DEFAULTS } };
    }
  }
}

/** For a guest, who stores nothing. */
export function inMemorySettings(first: Partial<Settings>): Pick<SettingsStore, 'current' | 'change'> {
  return {
    current: { ...DEFAULTS, ...first },
    change(changes) {
      return (this.current = { ...this.current, ...changes });
    },
  };
}
