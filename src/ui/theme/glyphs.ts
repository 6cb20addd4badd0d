import type { Charset } from '#terminal/capabilities.js';

/** Top left, top right, bottom left, bottom right, across, down. */
type Border = readonly [string, string, string, string, string, string];

const UNICODE_GLYPHS = {
  border: ['╭', '╮', '╰', '╯', '─', '│'] as Border,
  heavyBorder: ['┏', '┓', '┗', '┛', '━', '┃'] as Border,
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
  border: ['┌', '┐', '└', '┘', '─', '│'],
  heavyBorder: ['╔', '╗', '╚', '╝', '═', '║'],
  levels: [...' ▄█'],
  claimed: '√',
  pip: '•',
  lit: '•',
  unlit: 'o',
  ellipsis: '~',
};

const ASCII_GLYPHS: Glyphs = {
  border: ['+', '+', '+', '+', '-', '|'],
  heavyBorder: ['#', '#', '#', '#', '=', '#'],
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
