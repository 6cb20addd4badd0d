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
  I: ['#17142b', 0], // their pips
  S: ['#17142b', 0], // the shadow of the logo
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
  // The ground and the scenery of the boards are muted, so that whoever stands there stands out.
  a: ['#1c3340', 0, 235], // grass
  A: ['#244150', 0, 236],
  c: ['#1c6552', 2, 23], // ground that is ours
  C: ['#27795f', 2, 29],
  y: ['#2b2f57', 0, 236], // stone
  Y: ['#353a69', 0, 237],
  E: ['#33203a', 0, 234], // ash
  F: ['#442845', 0, 236],
  t: ['#463f6b', 8, 239], // paths
  '=': ['#a8702a', 3, 136], // a path in lantern light
  q: ['#22508f', 4, 25], // water
  Q: ['#3a74b8', 12, 32],
  l: ['#16503f', 2, 22], // leaves
  L: ['#24755a', 2, 29],
  B: ['#634634', 8, 94], // bark and thatch
  M: ['#3e4573', 8, 239], // rock
  N: ['#5c6596', 8, 60],
  X: ['#9aa3cf', 7, 146], // snow
  O: ['#9c5486', 5, 96], // blossom
  Z: ['#c47ba6', 13, 175],
  T: ['#3b418a', 4, 60], // far roofs
  W: ['#d9a441', 3, 178], // far lamps
  H: ['#7d3345', 1, 88], // lacquer
  K: ['#454c94', 4, 60], // a lantern that is out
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
  a: ['#c9dba6', 15, 187],
  A: ['#bccf96', 15, 151],
  c: ['#93dcb8', 10, 115],
  C: ['#7dcfa7', 10, 79],
  y: ['#cfd0e6', 15, 252],
  Y: ['#c2c3dd', 15, 251],
  E: ['#e6cfcb', 15, 224],
  F: ['#dabdb9', 15, 181],
  t: ['#e9d6a6', 7, 223],
  '=': ['#f2c562', 11, 221],
  q: ['#8fbce8', 14, 111],
  Q: ['#bcdaf5', 14, 153],
  l: ['#7fae86', 7, 108],
  L: ['#9cc596', 7, 114],
  B: ['#b79a78', 7, 137],
  M: ['#9fa3c4', 7, 103],
  N: ['#bcbfd9', 7, 146],
  X: ['#ffffff', 15, 231],
  O: ['#eeb4cf', 13, 218],
  Z: ['#fad7e6', 13, 225],
  T: ['#b3b7e3', 7, 147],
  W: ['#f2c562', 11, 221],
  H: ['#cf8f8a', 7, 174],
  K: ['#a9accb', 7, 146],
  w: ['#fffdf5', 7, 231],
  P: ['#fffdf5', 7],
  D: ['#3c4287', 4, 60],
  I: ['#fffdf5', 15],
  S: ['#fffaf0', 15],
  s: ['#f0b97f', 11, 216],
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
    accent: ['#785c00', 5, 58],
    ours: ['#00664a', 4],
    theirs: ['#bd1140', 1, 125],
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
  const isDark = pixels.a === NIGHT.a;
  return {
    background,
    tones: { ...tones, accent: ['#fff3a8', 11], ours: ['#62bdff', 14], theirs: ['#ff9a2e', 9] },
    pixels: {
      ...pixels,
      J: ['#62bdff', 14],
      j: ['#2a74c0', 6],
      R: ['#f08a1c', 9],
      r: ['#a5540c', 1],
      ...(isDark && { c: ['#1f4f85', 4, 24], C: ['#2a5f99', 4, 25], q: ['#3d3a73', 8, 60] }),
    },
  };
}

export const PALETTES = { dark, light, colorblind: forColorblind(dark) };

/** The pixels that are drawn when there is no colour. The rest are gaps, which is what shapes a face. */
export const LIT_PIXELS = new Set('ewDmnibGgJjRrUuVvfd');
