import { pipsOf } from '#engine/luck/dice.js';
import { drawBitmap, type Bitmap } from './bitmap.js';

/** The sizes of a pip, of the gap between two, and of the rim, in pixels. The largest die is first. */
const SHAPES = [
  { pip: 4, gap: 2, rim: 3 },
  { pip: 4, gap: 1, rim: 2 },
  { pip: 2, gap: 2, rim: 2 },
  { pip: 2, gap: 1, rim: 2 },
  { pip: 2, gap: 1, rim: 1 },
  { pip: 2, gap: 0, rim: 1 },
].map((shape) => ({ ...shape, size: 3 * shape.pip + 2 * shape.gap + 2 * shape.rim }));
type Shape = (typeof SHAPES)[number];

/** The side of the largest die that is no higher than so many pixels, or 0. */
export function dieSize(pixels: number): number {
  return SHAPES.find(({ size }) => size <= pixels)?.size ?? 0;
}

/** Where pips would touch, each is a single pixel. */
function smallPixel(pips: boolean[][], x: number, y: number): string {
  const [column, row] = [x, y].map((place) => (place - 1) / 2);
  return pips[row]?.[column] ? 'I' : 'D';
}

function upright(face: number, { pip, gap, rim, size }: Shape): Bitmap {
  const pips = pipsOf(face);
  const fromEdge = (place: number, length: number): number => Math.min(place, length - 1 - place);
  if (gap === 0) return drawBitmap(size - 1, size - 1, (x, y) => smallPixel(pips, x, y));
  return drawBitmap(size, size, (x, y) => {
    if (fromEdge(x, size) + fromEdge(y, size) < Math.min(2, rim)) return '.';
    if (Math.min(fromEdge(x, size), fromEdge(y, size)) < rim) return 'D';
    const [across, down] = [x, y].map((place) => (place - rim) % (pip + gap));
    const [column, row] = [x, y].map((place) => Math.floor((place - rim) / (pip + gap)));
    const isRounded = pip > 2 && fromEdge(across, pip) + fromEdge(down, pip) === 0;
    return across < pip && down < pip && !isRounded && pips[row][column] ? 'I' : 'D';
  });
}

/**
 * A throw, frame by frame: the share of the way still to go, the height as a share of the room, and the turn in degrees.
 * It lands three times, each bounce lower than the last. The faces are for show, until the one that was rolled.
 */
const THROW: [way: number, height: number, turn: number, face?: number][] = [
  [1, 1, 45, 3],
  [0.86, 0.5, 20, 6],
  [0.72, 0, 0, 2],
  [0.59, 0.7, 63, 5],
  [0.47, 0.8, 45, 1],
  [0.36, 0.4, 20, 4],
  [0.26, 0, 0, 6],
  [0.17, 0.4, 55, 3],
  [0.09, 0.2, 22],
  [0.03, 0, 0],
];
export const TUMBLE_FRAMES = THROW.length;

/** The face on show at a frame of a throw, or without one, at rest. */
export function faceOnShow(face: number, tumble?: number): number {
  return (tumble !== undefined && THROW.at(tumble)?.[3]) || face;
}

/** A die in a space that it is thrown across, from the right. It comes to rest at the bottom left. */
export function diePicture(
  face: number,
  size: number,
  width: number,
  height: number,
  tumble?: number,
): Bitmap {
  const [way, lift, turn] = (tumble !== undefined && THROW.at(tumble)) || [0, 0, 0];
  const die = upright(
    faceOnShow(face, tumble),
    SHAPES.find((shape) => shape.size <= size) ?? SHAPES[SHAPES.length - 1],
  );
  const side = die.length;
  const sine = Math.sin((turn * Math.PI) / 180);
  const cosine = Math.cos((turn * Math.PI) / 180);
  // On its corner it is higher, and is drawn smaller if it would not fit.
  const span = Math.min(height, side * (sine + cosine));
  const scale = (side * (sine + cosine)) / span;
  const middleX = span / 2 + Math.round(way * (width - span));
  const middleY = height - span / 2 - Math.round(lift * Math.min(side, height - span));
  return drawBitmap(width, height, (x, y) => {
    const across = (x + 0.5 - middleX) * scale;
    const down = (y + 0.5 - middleY) * scale;
    return (
      die[Math.floor(side / 2 + down * cosine - across * sine)]?.[
        Math.floor(side / 2 + across * cosine + down * sine)
      ] ?? '.'
    );
  });
}
