import { clamp } from '#engine/util/lists.js';
import { memoize } from '#engine/util/memoize.js';
import { composed, drawBitmap, widthOf, type Bitmap, type Placed } from './bitmap.js';

export type Sky = 'night' | 'dawn';

const BANDS: Record<Sky, string> = { night: '1234', dawn: '5678' };

/** A fixed scatter from 0 to 1, so that the stars stay put from frame to frame. */
export function scatter(x: number, y: number): number {
  const value = Math.sin(x * 127.1 + y * 311.7) * 43758.5453;
  return value - Math.floor(value);
}

/** How many of a picture's pixel rows are above the ground. */
export function headroom(height: number): number {
  return height - (height < 26 ? 1 : 2);
}

function drawLandscape(width: number, height: number, sky: Sky, moonAt: number): Bitmap {
  const ground = headroom(height);
  // Between whole numbers, a small disc comes out square.
  const radius = clamp(Math.round(height / 7), 3, 7);
  // By night the moon is high. At dawn the same disc is the sun, low behind the hills.
  const moonX = Math.round(width * moonAt);
  const moonY = Math.round(sky === 'night' ? radius + 1 : ground * 0.66);
  return drawBitmap(width, height, (x, y) => {
    if (y >= ground) return 'd';
    const along = (x / height) * 2.4;
    const hill = height * (0.2 + 0.08 * Math.sin(along + 1) + 0.04 * Math.sin(along * 2.3));
    if (y >= ground - hill) return 'h';
    if (Math.hypot(x + 0.5 - moonX, y + 0.5 - moonY) <= radius) return sky === 'night' ? 'o' : 'G';
    if (sky === 'night' && y < ground * 0.55 && scatter(x, y) < 0.012) return 'x';
    return BANDS[sky][Math.min(3, Math.floor((y / ground) * 4.8))];
  });
}

/** Sky, hills and ground at any size. `moonAt` is a share of the width, and below 0 there is none. */
export const landscape = memoize(
  8,
  (width: number, height: number, sky: Sky, moonAt: number) => `${width} ${height} ${sky} ${moonAt}`,
  drawLandscape,
);

/** A figure with its feet on the ground and its middle at `x`. */
export interface Actor {
  bitmap: Bitmap;
  x: number;
  lift?: number;
}

export function staged(background: Bitmap, actors: Actor[]): Bitmap {
  const floor = headroom(background.length);
  const figures = actors.map(({ bitmap, x, lift = 0 }): Placed => ({
    bitmap,
    x: x - widthOf(bitmap) / 2,
    y: floor - bitmap.length - lift,
  }));
  return composed(background, figures);
}
