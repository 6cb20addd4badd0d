import { SPEEDS, THEMES, type Settings } from '../saves/settings.js';

type Value = Settings[Exclude<keyof Settings, 'keys' | 'colors'>];

/** A setting as both front ends offer it. */
export interface Setting {
  key: Exclude<keyof Settings, 'keys' | 'colors'>;
  /** Also what to type for it in plain mode. */
  label: string;
  values: readonly Value[];
  about: string;
}

const ON_OFF = [true, false];

export const SETTINGS: Setting[] = [
  { key: 'theme', label: 'Theme', values: THEMES, about: 'The colours of the full screen.' },
  { key: 'speed', label: 'Speed', values: SPEEDS, about: 'Instant means no motion at all.' },
  { key: 'showOdds', label: 'Odds', values: ON_OFF, about: 'Claim and win chances. Hints work either way.' },
  { key: 'mouse', label: 'Mouse', values: ON_OFF, about: 'Off leaves the mouse free for selecting text.' },
  {
    key: 'background',
    label: 'Background',
    values: ON_OFF,
    about: "Off keeps the terminal's own background.",
  },
  { key: 'art', label: 'Art', values: ON_OFF, about: 'Off drops the pictures.' },
  {
    key: 'ascii',
    label: 'ASCII',
    values: [undefined, ...ON_OFF],
    about: 'On draws with ASCII only. Auto goes by the terminal.',
  },
  {
    key: 'bell',
    label: 'Bell',
    values: ON_OFF,
    about: 'At a table, ring and retitle the window on your move.',
  },
  { key: 'plain', label: 'Plain', values: ON_OFF, about: 'From the next start, play line by line.' },
  { key: 'brief', label: 'Brief', values: ON_OFF, about: 'In plain mode, say only what has changed.' },
];

export function wordFor(value: Value): string {
  if (value === undefined) return 'auto';
  if (typeof value === 'string') return value;
  return value ? 'on' : 'off';
}
