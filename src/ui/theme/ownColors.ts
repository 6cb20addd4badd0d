import { range } from '#engine/util/lists.js';
import { isSameWord, quoted } from '#engine/util/text.js';
import { isObject } from '#saves/jsonFile.js';
import type { ColorDepth } from '#terminal/capabilities.js';
import { channelsOf, contrastOf, nearestOfSixteen, type Color } from '#terminal/colors.js';
import { forColorblind, PALETTES, TONES, type Palette, type Tone } from './palettes.js';

/** What the player has put in place of a theme's colours. */
export type OwnColors = Partial<Record<Tone | 'background', Color>>;

const NAMES = ['background', ...TONES] as const;

/** Each entry of the setting `colors` stands or falls by itself. */
export function readOwnColors(stored: unknown = {}): { colors: OwnColors; problems: string[] } {
  if (!isObject(stored))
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

const BLACK: Color = ['#000000', 0];
const WHITE: Color = ['#ffffff', 15];

/** What WCAG 2 asks of text, and of lines. */
const LEAST_CONTRAST = { text: 4.5, lines: 3 };

const BLEND_STEPS = 20;

/** The way from one colour to another, with both ends. */
function blendsOf(from: Color, to: Color): Color[] {
  const [start, end] = [from, to].map(([hex]) => channelsOf(hex));
  const blends = range(BLEND_STEPS).map((step): Color => {
    const channels = start.map((value, at) => Math.round(value + ((end[at] - value) * step) / BLEND_STEPS));
    const hex = `#${Buffer.from(channels).toString('hex')}`;
    return [hex, nearestOfSixteen(hex)];
  });
  return [from, ...blends.slice(1), to];
}

/**
 * A theme on the player's own background. It starts from the light or the dark palette, whichever suits, and any tone
 * that is still faint moves towards black or white until it can be read.
 */
export function paletteOn(background: Color, name: keyof typeof PALETTES, depth: ColorDepth): Palette {
  const contrast = (color: Color): number => contrastOf(color, background, depth);
  const [suited, ink] = contrast(BLACK) > contrast(WHITE) ? [PALETTES.light, BLACK] : [PALETTES.dark, WHITE];
  const palette = name === 'colorblind' ? forColorblind(suited) : suited;
  const tones = { ...palette.tones };
  for (const tone of TONES) {
    const least = tone === 'frame' ? LEAST_CONTRAST.lines : LEAST_CONTRAST.text;
    tones[tone] = blendsOf(tones[tone], ink).find((color) => contrast(color) >= least) ?? ink;
  }
  return { ...palette, background, tones };
}
