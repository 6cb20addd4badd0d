import { isSameWord, quoted } from '../../engine/util/text.js';
import { nearestOfSixteen } from './colorCodes.js';
import { TONES, type Color, type Tone } from './palettes.js';

/** What the player has put in place of a theme's colours. */
export type OwnColors = Partial<Record<Tone | 'background', Color>>;

const NAMES = ['background', ...TONES] as const;

/** Each entry of the setting `colors` stands or falls by itself. */
export function readOwnColors(stored: unknown = {}): { colors: OwnColors; problems: string[] } {
  if (typeof stored !== 'object' || stored === null || Array.isArray(stored))
    return {
      colors: {},
      problems: [
        'The setting "colors" must list colours, as in {"accent": "#ffc94d"}. Using the theme\'s own.',
      ],
    };
  const colors: OwnColors = {};
  const problems = Object.entries(stored).flatMap(([key, value]) => {
    const name = NAMES.find((known) => isSameWord(known, key));
    const digits = typeof value === 'string' && /^#?([\da-f]{6}|[\da-f]{3})$/i.exec(value.trim())?.[1];
    if (!name) return `In the setting "colors", ${quoted(key)} is none of ${NAMES.join(', ')}.`;
    if (!digits)
      return `In the setting "colors", ${quoted(key)} must be a colour such as "#ffc94d", so it keeps the theme's own.`;
    const hex = `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
    colors[name] = [hex, nearestOfSixteen(hex)];
    return [];
  });
  return { colors, problems };
}
