import type { BoxProps } from 'ink';
import type { Charset } from '#terminal/capabilities.js';

type Border = Exclude<BoxProps['borderStyle'], string | undefined>;

/** From its four corners in reading order, and then the lines across and down. */
function borderOf([topLeft, topRight, bottomLeft, bottomRight, across, down]: string): Border {
  return { topLeft, topRight, bottomLeft, bottomRight, top: across, bottom: across, left: down, right: down };
}

const UNICODE_GLYPHS = {
  border: borderOf('╭╮╰╯─│'),
  heavyBorder: borderOf('┏┓┗┛━┃'),
  /** A cell with neither, the upper, the lower, or both of its halves filled. */
  halves: [' ', '▀', '▄', '█'],
  /** A cell filled further and further from the bottom. */
  levels: [...' ▁▂▃▄▅▆▇█'],
  barFull: '■',
  barEmpty: '·',
  axis: '│',
  pointer: '►',
  claimed: '✓',
  pip: '●',
  lit: '●',
  unlit: '○',
  dot: '·',
  ellipsis: '…',
  left: '←',
  up: '↑',
  right: '→',
  down: '↓',
};

export type Glyphs = typeof UNICODE_GLYPHS;

const CONSOLE_GLYPHS: Glyphs = {
  ...UNICODE_GLYPHS,
  border: borderOf('┌┐└┘─│'),
  heavyBorder: borderOf('╔╗╚╝═║'),
  levels: [...' ▄█'],
  claimed: '√',
  pip: '•',
  lit: '•',
  unlit: 'o',
  ellipsis: '~',
};

const ASCII_GLYPHS: Glyphs = {
  border: borderOf('++++-|'),
  heavyBorder: borderOf('####=#'),
  halves: [' ', '"', 'o', '#'],
  levels: [...' .o#'],
  barFull: '=',
  barEmpty: '.',
  axis: '|',
  pointer: '>',
  claimed: '*',
  pip: 'O',
  lit: 'O',
  unlit: '.',
  dot: '|',
  ellipsis: '~',
  left: '<',
  up: '^',
  right: '>',
  down: 'v',
};

export const GLYPHS: Record<Charset, Glyphs> = {
  unicode: UNICODE_GLYPHS,
  console: CONSOLE_GLYPHS,
  ascii: ASCII_GLYPHS,
};
