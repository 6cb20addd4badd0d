import { range } from '#engine/util/lists.js';

/** Rows of pixels, one letter each. `.` is see-through. A terminal cell shows two, one above the other. */
export type Bitmap = string[];

export interface Placed {
  bitmap: Bitmap;
  x: number;
  y: number;
}

export function widthOf(bitmap: Bitmap): number {
  return bitmap[0]?.length ?? 0;
}

export function drawBitmap(width: number, height: number, pixel: (x: number, y: number) => string): Bitmap {
  const columns = range(width);
  return range(height).map((y) => columns.map((x) => pixel(x, y)).join(''));
}

export function mirrored(bitmap: Bitmap): Bitmap {
  return bitmap.map((row) => [...row].reverse().join(''));
}

export function scaled(bitmap: Bitmap, factor: number): Bitmap {
  return bitmap.flatMap((row) => Array<string>(factor).fill(row.replace(/./g, '$&'.repeat(factor))));
}

export function recolored(bitmap: Bitmap, swaps: Record<string, string>): Bitmap {
  return bitmap.map((row) => row.replace(/./g, (pixel) => swaps[pixel] ?? pixel));
}

export function silhouette(bitmap: Bitmap, pixel: string): Bitmap {
  return bitmap.map((row) => row.replace(/[^.]/g, pixel));
}

/** Draws each figure over the background, in order. Whatever falls outside is cut off. */
export function composed(background: Bitmap, figures: Placed[]): Bitmap {
  const rows = background.map((row) => [...row]);
  for (const { bitmap, x, y } of figures) {
    for (const [down, line] of bitmap.entries()) {
      const row = rows[Math.round(y) + down];
      for (let across = 0; row && across < line.length; across++) {
        const place = Math.round(x) + across;
        if (line[across] !== '.' && place >= 0 && place < row.length) row[place] = line[across];
      }
    }
  }
  return rows.map((row) => row.join(''));
}

/** A figure with a pixel of bare ground on every side, which sets it off from whatever is behind it. */
export function outlined(bitmap: Bitmap, ground: string): Bitmap {
  const at = (x: number, y: number): string => bitmap[y - 1]?.[x - 1] ?? '.';
  return drawBitmap(widthOf(bitmap) + 2, bitmap.length + 2, (x, y) => {
    const isBeside = [at(x - 1, y), at(x + 1, y), at(x, y - 1), at(x, y + 1)].some((pixel) => pixel !== '.');
    return at(x, y) === '.' && isBeside ? ground : at(x, y);
  });
}
