import { loadDrawings } from '#engine/content/assets.js';
import { memoize } from '#engine/util/memoize.js';
import { mirrored, recolored, scaled, widthOf, type Bitmap } from './bitmap.js';

export type Pose = 'stand' | 'strike' | 'down' | 'cheer';

/** The files of `assets/art/`. Each holds one subject at several sizes, smallest first. */
export type SpriteName =
  | `ninja-${Pose}`
  | `captain-${Exclude<Pose, 'cheer'>}`
  | `gear-${string}`
  | `role-${string}`
  | `crest-${string}`
  | `ending-${string}`
  | `clan-${string}`
  | `prize-${string}`
  | `prop-${string}`
  | `tile-${string}`
  | 'foes'
  | 'foes-slim'
  | 'post'
  | 'keep'
  | 'rider'
  | 'castle'
  | 'banner'
  | 'lantern'
  | 'smile'
  | 'frown'
  | 'logo'
  | 'pine';

export const drawings = memoize(Infinity, (name: SpriteName) => name, loadDrawings);

/** Which drawing of a subject to use, and how many times enlarged. All poses share their sizes. */
export interface SpriteSize {
  index: number;
  factor: number;
}

/** The largest that fits, if any does. Only the finest drawing is ever enlarged. */
export function spriteSizeFor(name: SpriteName, width: number, height: number): SpriteSize | undefined {
  const sizes = drawings(name);
  const roomFor = (bitmap: Bitmap): number =>
    Math.floor(Math.min(width / widthOf(bitmap), height / bitmap.length));
  const index = sizes.findLastIndex((bitmap) => roomFor(bitmap) >= 1);
  if (index === -1) return undefined;
  return { index, factor: index === sizes.length - 1 ? roomFor(sizes[index]) : 1 };
}

export function spriteAt(name: SpriteName, size?: SpriteSize): Bitmap {
  return size ? scaled(drawings(name)[size.index], size.factor) : [];
}

/** The largest drawing of a subject within so many pixels, or an empty one. */
export function sprite(name: SpriteName, width: number, height: number): Bitmap {
  return spriteAt(name, spriteSizeFor(name, width, height));
}

/** Everything is drawn in our colours. */
export function inTheirColors(bitmap: Bitmap): Bitmap {
  return recolored(bitmap, { J: 'R', j: 'r' });
}

/** Figures are drawn facing right. Theirs face us. */
export function asTheirs(bitmap: Bitmap): Bitmap {
  return mirrored(inTheirColors(bitmap));
}
