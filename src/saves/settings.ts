import { existsSync, renameSync } from 'node:fs';
import { MAX_TEXT_FILE } from '#engine/content/decode.js';
import { readFile } from '#engine/content/files.js';
import { causeOf } from '#engine/util/errors.js';
import { halfWidth, isSameWord, quoted } from '#engine/util/text.js';
import { parseJsonFile, withEntries, type JsonFile } from './jsonFile.js';
import { whyUnwritable } from './paths.js';
import { replaceFile, targetOf } from './replaceFile.js';

export const THEMES = ['dark', 'light', 'colorblind', 'mono'] as const;
export const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;

const SETTINGS_FORMAT = 1;

type Value = string | boolean | undefined;

interface Row {
  /** Its name in the menus, and what to type for it in plain mode. */
  label: string;
  values: readonly Value[];
  initial: Value;
  about: string;
  /** The help for its flag, if it has one, and then for the flag that turns it off. */
  flags?: readonly [flag: string, noFlag?: string];
}

const ON = { values: [true, false], initial: true };
const OFF = { values: [true, false], initial: false };

/** Every setting, by its name in the file. Both front ends, the flags and the manual follow this table. */
const TABLE = {
  theme: {
    label: 'Theme',
    values: THEMES,
    initial: 'dark',
    about: 'The colours of the full screen.',
    flags: ['which colours to use'],
  },
  speed: {
    label: 'Speed',
    values: SPEEDS,
    initial: 'normal',
    about: 'Instant means no motion at all.',
    flags: ['how fast animations run'],
  },
  showOdds: { label: 'Odds', ...ON, about: 'Claim and win chances. Hints work either way.' },
  mouse: {
    label: 'Mouse',
    ...ON,
    about: 'Off leaves the mouse free for selecting text.',
    flags: ['click and scroll with the mouse', 'leave the mouse to the terminal, for selecting text'],
  },
  background: {
    label: 'Background',
    ...ON,
    about: "Off keeps the terminal's own background.",
    flags: ["paint the theme's own background", "keep the terminal's own background"],
  },
  art: {
    label: 'Art',
    ...ON,
    about: 'Off drops the pictures.',
    flags: ['draw the pictures', 'drop the pictures'],
  },
  ascii: {
    label: 'ASCII',
    values: [undefined, true, false],
    initial: undefined,
    about: 'On draws with ASCII only. Auto goes by the terminal.',
    flags: ['draw with ASCII characters only', 'draw with Unicode, whatever the terminal seems to be'],
  },
  bell: { label: 'Bell', ...ON, about: 'At a table, ring and retitle the window on your move.' },
  plain: {
    label: 'Plain',
    ...OFF,
    about: 'From the next start, play line by line.',
    flags: [
      'play line by line, for screen readers and scripts',
      'use the full screen, whatever the settings say',
    ],
  },
  brief: {
    label: 'Brief',
    ...OFF,
    about: 'In plain mode, say only what has changed.',
    flags: ['play line by line, and say only what has changed', 'say everything, whatever the settings say'],
  },
} satisfies Record<string, Row>;

/** These hold entries of their own. The full screen checks those one by one, so that a bad one costs only itself. */
const GROUPS = ['keys', 'colors'] as const;

type Key = keyof typeof TABLE;
export type Settings = { [Name in Key]: (typeof TABLE)[Name]['values'][number] } & Partial<
  Record<(typeof GROUPS)[number], unknown>
>;
export type Setting = Row & { key: Key };

export const SETTINGS: Setting[] = Object.entries(TABLE).map(([key, row]) => ({ key: key as Key, ...row }));

const DEFAULTS = Object.fromEntries(SETTINGS.map(({ key, initial }) => [key, initial])) as Settings;

export function wordFor(value: Value): string {
  if (value === undefined) return 'auto';
  if (typeof value === 'string') return value;
  return value ? 'on' : 'off';
}

/** The value that a person means, in the file or at a prompt. It is wrapped, since `undefined` is a value too. */
export function valueMeant({ values }: Setting, given: unknown): { value: Value } | undefined {
  if (typeof given === 'object') return undefined;
  const word = halfWidth(String(given ?? 'auto'))
    .trim()
    .replace(/^(true|yes)$/i, 'on')
    .replace(/^(false|no)$/i, 'off');
  return values.map((value) => ({ value })).find(({ value }) => isSameWord(wordFor(value), word));
}

/** An entry of the file under its proper name, or what is wrong with it. */
function readEntry(key: string, given: unknown): { name: string; value: unknown } | string {
  const group = GROUPS.find((name) => isSameWord(name, key));
  if (group) return { name: group, value: given };
  if (isSameWord(key, 'format'))
    return given === SETTINGS_FORMAT || given === String(SETTINGS_FORMAT)
      ? { name: 'format', value: given }
      : `must be ${SETTINGS_FORMAT} for this version`;
  const setting = SETTINGS.find((known) => isSameWord(known.key, key));
  if (!setting) return 'is no setting';
  const meant = valueMeant(setting, given);
  if (meant) return { name: setting.key, ...meant };
  return `must be ${setting.values.includes(true) ? 'true or false' : `one of ${setting.values.join(', ')}`}`;
}

/** Each entry stands or falls by itself. */
function settingsIn(entries: JsonFile['entries'], complain: (problem: string) => void): Partial<Settings> {
  const found: Record<string, unknown> = {};
  for (const [key, given] of Object.entries(entries)) {
    const entry = readEntry(key, given);
    if (typeof entry === 'string') complain(`${quoted(key)} ${entry}, so it is ignored`);
    else if (entry.name in found) complain(`${quoted(key)} is given twice, and the first is used`);
    else found[entry.name] = entry.value;
  }
  return found;
}

/** A group changes by the same rule as in the file: only in the entries that are named. */
function changed(current: Settings, changes: Partial<Settings>): Settings {
  const groups = GROUPS.filter((name) => name in changes).map((name) => [
    name,
    JSON.parse(withEntries(JSON.stringify({ [name]: current[name] }), { [name]: changes[name] }))[name],
  ]);
  return { ...current, ...changes, ...Object.fromEntries(groups) };
}

/** The remembered settings, with this run's flags laid over them. Flags are never stored. */
export class SettingsStore {
  current: Settings;

  constructor(
    private readonly file: string,
    readonly flags: Partial<Settings>,
    private readonly report: (problem: string) => void,
  ) {
    const given = Object.entries(flags).filter(([, value]) => value !== undefined);
    const stored = settingsIn(this.read().entries, (problem) => report(`${file}: ${problem}.`));
    this.current = { ...DEFAULTS, ...stored, ...Object.fromEntries(given) };
  }

  change(changes: Partial<Settings>): Settings {
    this.current = changed(this.current, changes);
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
      return (this.current = changed(this.current, changes));
    },
  };
}
