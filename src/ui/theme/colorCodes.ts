import { clamp, maxBy, range, sum } from '#engine/util/lists.js';
import { memoize } from '#engine/util/memoize.js';
import type { ColorDepth } from '#terminal/capabilities.js';
import type { Color } from './palettes.js';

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
