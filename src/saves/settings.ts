import { existsSync, renameSync } from 'node:fs';
import * as v from 'valibot';
import { decodeText, MAX_TEXT_FILE } from '../engine/content/decode.js';
import { ContentError, readFile } from '../engine/content/files.js';
import { causeOf } from '../engine/util/errors.js';
import { whyUnwritable } from './paths.js';
import { replaceFile, targetOf } from './replaceFile.js';

export const THEMES = ['dark', 'light', 'colorblind', 'mono'] as const;
export const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;
const SETTINGS_FORMAT = 1;

const settingsSchema = v.object({
  theme: v.optional(v.picklist(THEMES), 'dark'),
  speed: v.optional(v.picklist(SPEEDS), 'normal'),
  showOdds: v.optional(v.boolean(), true),
  mouse: v.optional(v.boolean(), true),
  background: v.optional(v.boolean(), true),
  art: v.optional(v.boolean(), true),
  plain: v.optional(v.boolean(), false),
  brief: v.optional(v.boolean(), false),
  bell: v.optional(v.boolean(), true),
  /** Left out, it is up to the terminal. */
  ascii: v.optional(v.boolean()),
  /** The full screen checks these one by one, so that a bad entry costs only itself. */
  keys: v.optional(v.unknown()),
});
export type Settings = v.InferOutput<typeof settingsSchema>;

// Loose, so that keys written by a later release survive a change made in this one.
const fileSchema = v.looseObject({
  format: v.optional(v.literal(SETTINGS_FORMAT), SETTINGS_FORMAT),
  ...settingsSchema.entries,
});
type SettingsFile = v.InferOutput<typeof fileSchema>;

const DEFAULTS = v.parse(fileSchema, {});

function parseSettings(bytes: Buffer): SettingsFile {
  let json: unknown;
  try {
    json = JSON.parse(decodeText(bytes));
  } catch {
    throw new ContentError('the settings file is damaged');
  }
  const result = v.safeParse(fileSchema, json);
  if (result.success && !Array.isArray(json)) return result.output;
  const key = result.issues && v.getDotPath(result.issues[0]);
  throw new ContentError(
    key ? `the setting "${key}" has a value this version does not know` : 'it holds no settings',
  );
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
    this.current = { ...(this.read() ?? DEFAULTS), ...Object.fromEntries(given) };
  }

  change(changes: Partial<Settings>): Settings {
    this.current = { ...this.current, ...changes };
    // Read again, so as not to undo what another running copy has changed.
    const stored = this.read();
    try {
      // The player may want to mend it, so a damaged file is set aside and not overwritten.
      if (!stored) renameSync(targetOf(this.file), `${targetOf(this.file)}.damaged`);
      replaceFile(
        this.file,
        Buffer.from(`${JSON.stringify({ ...DEFAULTS, ...stored, ...changes }, null, 2)}\n`),
      );
    } catch (error) {
      this.report(`Cannot save the settings: ${whyUnwritable(this.file, error)}.`);
    }
    return this.current;
  }

  /** Nothing, if the file is damaged. */
  private read(): SettingsFile | undefined {
    try {
      return existsSync(this.file) ? readFile(this.file, MAX_TEXT_FILE, parseSettings) : DEFAULTS;
    } catch (error) {
      this.report(`${causeOf(error)} Using the default settings.`);
      return undefined;
    }
  }
}

/** For a guest, who stores nothing. */
export function passingSettings(first: Partial<Settings>): Pick<SettingsStore, 'current' | 'change'> {
  return {
    current: { ...DEFAULTS, ...first },
    change(changes) {
      return (this.current = { ...this.current, ...changes });
    },
  };
}
