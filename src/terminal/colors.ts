import { clamp, maxBy, range, sum } from '#engine/util/lists.js';
import { memoize } from '#engine/util/memoize.js';
import type { ColorDepth } from './capabilities.js';
import { styleOf, type Style } from './cells.js';

/** A true colour, its stand-in among 16 colours, and among 256 too where the nearest would be a grey. */
export type Color = readonly [hex: string, ansi: number, indexed?: number];

export function channelsOf(hex: string): number[] {
  return [1, 3, 5].map((start) => parseInt(hex.slice(start, start + 2), 16));
}

const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];

/** The colour at an index from 16 to 255: a six-level cube, then 24 greys. */
export function indexedChannels(index: number): number[] {
  if (index >= 232) return range(3).map(() => 8 + 10 * (index - 232));
  return [36, 6, 1].map((place) => CUBE_LEVELS[Math.floor((index - 16) / place) % 6]);
}

export const nearestIndex = memoize(
  Infinity,
  (hex: string) => hex,
  (hex): number => {
    const channels = channelsOf(hex);
    const [red, green, blue] = channels.map((value) =>
      maxBy(range(6), (level) => -Math.abs(CUBE_LEVELS[level] - value)),
    );
    const grey = 232 + clamp(Math.round((sum(channels) / 3 - 8) / 10), 0, 23);
    return maxBy(
      [16 + 36 * red + 6 * green + blue, grey],
      (index) => -Math.hypot(...indexedChannels(index).map((value, channel) => value - channels[channel])),
    );
  },
);

/** A colour's SGR parameters, as well as the terminal can show it. */
export function colorCode(
  [hex, ansi, indexed]: Color,
  depth: ColorDepth,
  layer: 'foreground' | 'background',
): string {
  const base = layer === 'foreground' ? 30 : 40;
  if (depth === 3) return `${base + 8};2;${channelsOf(hex).join(';')}`;
  if (depth === 2) return `${base + 8};5;${indexed ?? nearestIndex(hex)}`;
  return String(ansi < 8 ? base + ansi : base + 52 + ansi);
}

/** One of the 16 basic colours, whose index has a bit for each channel and one for brightness. Terminals vary them. */
function basicChannels(index: number): number[] {
  const [off, on] = index < 8 ? [0, 170] : [85, 255];
  return range(3).map((bit) => (index & (1 << bit) ? on : off));
}

export function nearestOfSixteen(hex: string): number {
  const channels = channelsOf(hex);
  return maxBy(
    range(16),
    (index) => -Math.hypot(...basicChannels(index).map((value, channel) => value - channels[channel])),
  );
}

const BASIC_NAMES = ['black', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white'];

/** A colour as Ink's props take it, as well as the terminal can show it. */
export function inkColor([hex, ansi, indexed]: Color, depth: ColorDepth): string {
  if (depth === 3) return hex;
  if (depth === 2) return `ansi256(${indexed ?? nearestIndex(hex)})`;
  return `${BASIC_NAMES[ansi % 8]}${ansi < 8 ? '' : 'Bright'}`;
}

function codeAtDepth(code: string, depth: ColorDepth, layer: 'foreground' | 'background'): string {
  if (depth === 0) return '';
  const [, kind, ...rest] = code.split(';').map(Number);
  if (kind === undefined || depth >= (kind === 5 ? 2 : 3)) return code;
  const indexed = rest[0] < 16 ? basicChannels(rest[0]) : indexedChannels(rest[0]);
  const hex = `#${Buffer.from(kind === 5 ? indexed : rest).toString('hex')}`;
  return colorCode([hex, nearestOfSixteen(hex)], depth, layer);
}

/** Chalk's depth belongs to the process, and each guest has one of their own. So colours are reduced as they are painted. */
export function styleAtDepth({ foreground, background, attributes }: Style, depth: ColorDepth): Style {
  return styleOf(
    codeAtDepth(foreground, depth, 'foreground'),
    codeAtDepth(background, depth, 'background'),
    attributes,
  );
}

function shownChannels([hex, ansi, indexed]: Color, depth: ColorDepth): number[] {
  if (depth === 3) return channelsOf(hex);
  return depth === 2 ? indexedChannels(indexed ?? nearestIndex(hex)) : basicChannels(ansi);
}

/** The contrast of two colours as the terminal shows them, from 1 to 21, as WCAG 2 defines it. */
export function contrastOf(one: Color, other: Color, depth: ColorDepth): number {
  const linear = (value: number): number =>
    value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  const luminances = [one, other].map((color) => {
    const [red, green, blue] = shownChannels(color, depth).map((value) => linear(value / 255));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  });
  return Math.max(...luminances) / Math.min(...luminances);
}
