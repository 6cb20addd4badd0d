import chalk, { type ChalkInstance } from 'chalk';
import { memoize } from '#engine/util/memoize.js';

type Layer = 'foreground' | 'background';

function painterOf(color: string, layer: Layer): ChalkInstance | undefined {
  const isBehind = layer === 'background';
  const named = isBehind ? `bg${color[0].toUpperCase()}${color.slice(1)}` : color;
  if (color in chalk) return chalk[named as 'red'];
  if (color.startsWith('#')) return isBehind ? chalk.bgHex(color) : chalk.hex(color);
  const [, index] = /^ansi256\(\s?(\d+)\s?\)$/.exec(color)?.map(Number) ?? [];
  if (index !== undefined) return isBehind ? chalk.bgAnsi256(index) : chalk.ansi256(index);
  const [, red, green, blue] = /^rgb\(\s?(\d+),\s?(\d+),\s?(\d+)\s?\)$/.exec(color)?.map(Number) ?? [];
  if (red === undefined) return undefined;
  return isBehind ? chalk.bgRgb(red, green, blue) : chalk.rgb(red, green, blue);
}

const painterFor = memoize(
  512,
  (color: string, layer: Layer) => `${color} ${layer} ${chalk.level}`,
  painterOf,
);

/** Stands in for Ink's own, which parses the colour and builds a new chalk for every text in every frame. */
export default function colorize(text: string, color: string | undefined, layer: Layer): string {
  return (color && painterFor(color, layer)?.(text)) || text;
}
