import type { Color } from '#terminal/colors.js';

/** Players take these in the order of their seats, and round again. */
export const PLAYER_TONES = ['player1', 'player2', 'player3', 'player4', 'player5', 'player6'] as const;
export const TONES = ['text', 'dim', 'accent', 'ours', 'theirs', 'frame', ...PLAYER_TONES] as const;
export type Tone = (typeof TONES)[number];

export interface Palette {
  background: Color;
  tones: Record<Tone, Color>;
  /** By the letters that `assets/art/` is drawn in. */
  pixels: Record<string, Color>;
}

const FIGURES: Palette['pixels'] = {
  k: ['#17142b', 0], // shadow
  e: ['#17142b', 0], // eyes
  s: ['#f6d0a4', 15], // skin
  w: ['#f7f0de', 15], // paper
  P: ['#f7f0de', 15], // plaster
  D: ['#f7f0de', 15], // dice
  m: ['#b9c3e0', 7], // steel
  n: ['#7480b8', 8], // slate
  i: ['#454c94', 12], // roof tiles
  b: ['#94603c', 3], // wood
  G: ['#ffc94d', 11], // lantern gold
  g: ['#d9902a', 3],
  J: ['#45d6a0', 10], // ours
  j: ['#1f8f70', 2],
  R: ['#f4603e', 9], // theirs
  r: ['#ab3328', 1],
  U: ['#5aa9f0', 14], // the colours that tell people apart
  u: ['#2f62b3', 6],
  V: ['#b58af0', 13],
  v: ['#7448b8', 5],
  f: ['#f58fb8', 13],
};

// Digits are the sky from top to horizon: 1-4 by night and 5-8 at dawn.
const NIGHT: Palette['pixels'] = {
  1: ['#171938', 0, 233],
  2: ['#1d1f47', 0, 17],
  3: ['#262657', 0, 17],
  4: ['#332d69', 0, 54],
  5: ['#33306e', 0, 17],
  6: ['#5c3d7d', 0, 54],
  7: ['#96527e', 5],
  8: ['#d9806e', 5],
  h: ['#1a1a3d', 4, 233], // hills
  p: ['#26386b', 4, 24], // pines
  d: ['#3d3a73', 8, 60], // ground
  x: ['#8f94cf', 7], // stars
  o: ['#f3e7bd', 15, 230], // moon
  z: ['#2b2860', 0, 236], // the band behind a selected row
};

const DAY: Palette['pixels'] = {
  1: ['#a9b8e8', 15],
  2: ['#bcc6ee', 15],
  3: ['#d0d3f0', 15],
  4: ['#e4def0', 15],
  5: ['#c9c4ec', 15],
  6: ['#e3c9e4', 15],
  7: ['#f7d2cf', 15],
  8: ['#ffdfb8', 15],
  h: ['#b0add9', 7],
  p: ['#7f94bf', 7],
  d: ['#7f7ab5', 8],
  x: ['#e9ecfb', 15],
  o: ['#fffaf0', 11],
  z: ['#f0e4c0', 15, 223],
  w: ['#e8dfc6', 7],
  P: ['#fffdf5', 7],
  D: ['#dfd0a8', 7],
  s: ['#f6d0a4', 11],
  m: ['#66709e', 8],
  G: ['#f2ac1d', 3],
  g: ['#b8720f', 1],
  J: ['#14956c', 2],
  j: ['#0b6049', 6],
  R: ['#dc4526', 9],
  r: ['#92261c', 1],
};

const dark: Palette = {
  background: ['#12132a', 0],
  tones: {
    text: ['#e8e6f5', 15],
    dim: ['#a0a3cf', 7],
    accent: ['#ffc94d', 11],
    ours: ['#55dba9', 10],
    theirs: ['#ff8266', 9],
    frame: ['#565c9e', 12],
    player1: ['#6db6f7', 14],
    player2: ['#f58fb8', 13],
    player3: ['#bd97f5', 11],
    player4: ['#55dba9', 10],
    player5: ['#ff9a62', 9],
    player6: ['#c9d1e8', 7],
  },
  pixels: { ...FIGURES, ...NIGHT },
};

const light: Palette = {
  background: ['#faf5e8', 15],
  tones: {
    text: ['#23234a', 0],
    dim: ['#595c8a', 0],
    accent: ['#8a5200', 5],
    ours: ['#00664a', 4],
    theirs: ['#b02a12', 1],
    frame: ['#8588bd', 8],
    player1: ['#1a5cad', 4, 25],
    player2: ['#ad2466', 1, 125],
    player3: ['#6a35b5', 5, 55],
    player4: ['#00664a', 0, 22],
    player5: ['#a34200', 1, 94],
    player6: ['#4a5270', 0, 239],
  },
  pixels: { ...FIGURES, ...DAY },
};

/** Sky blue against orange, which stay apart for the common kinds of colour blindness. */
export function forColorblind({ background, tones, pixels }: Palette): Palette {
  return {
    background,
    tones: { ...tones, accent: ['#fff3a8', 11], ours: ['#62bdff', 14], theirs: ['#ff9a2e', 9] },
    pixels: { ...pixels, J: ['#62bdff', 14], j: ['#2a74c0', 6], R: ['#f08a1c', 9], r: ['#a5540c', 1] },
  };
}

export const PALETTES = { dark, light, colorblind: forColorblind(dark) };

/** The pixels that are drawn when there is no colour. The rest are gaps, which is what shapes a face. */
export const LIT_PIXELS = new Set('ewDmnibGgJjRrUuVvfd');
