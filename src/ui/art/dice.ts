import { pipsOf } from '#engine/luck/dice.js';
import { sum } from '#engine/util/lists.js';
import { drawBitmap, type Bitmap } from './bitmap.js';

/** The sizes of a pip, of the gap between two, and of the rim, in pixels. The largest die is first. */
const SHAPES = [
  { pip: 4, gap: 2, rim: 3 },
  { pip: 4, gap: 1, rim: 2 },
  { pip: 2, gap: 2, rim: 2 },
  { pip: 2, gap: 1, rim: 2 },
  { pip: 1, gap: 1, rim: 1 },
].map((shape) => ({ ...shape, size: 3 * shape.pip + 2 * shape.gap + 2 * shape.rim }));
type Shape = (typeof SHAPES)[number];

/** The side of the largest die that is no higher than so many pixels, or 0. */
export function dieSize(pixels: number): number {
  return SHAPES.find(({ size }) => size <= pixels)?.size ?? 0;
}

/** A die with its middle at 0, 0, turned by so many degrees. Its pips stay square at any angle, or they would be smudges. */
function turned(face: number, { pip, gap, size }: Shape, degrees: number): (x: number, y: number) => string {
  const sine = Math.sin((degrees * Math.PI) / 180);
  const cosine = Math.cos((degrees * Math.PI) / 180);
  const pips = pipsOf(face).flatMap((row, down) =>
    row.flatMap((isPip, across) => {
      const [x, y] = [across, down].map((place) => (place - 1) * (pip + gap));
      return isPip ? [[x * cosine - y * sine, y * cosine + x * sine].map(Math.round)] : [];
    }),
  );
  return (x, y) => {
    const fromEdges = [x * cosine + y * sine, y * cosine - x * sine].map(
      (place) => size / 2 - Math.abs(place),
    );
    if (Math.min(...fromEdges) < 0 || sum(fromEdges) < size / 9) return '.';
    const isOn = ([across, down]: number[]): boolean => {
      const offsets = [Math.abs(x - across), Math.abs(y - down)];
      return Math.max(...offsets) < pip / 2 && sum(offsets) < Math.max(1.5, pip * 0.7);
    };
    return pips.some(isOn) ? 'I' : 'D';
  };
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
  const shape = SHAPES.find((each) => each.size <= size) ?? SHAPES[SHAPES.length - 1];
  const reach = shape.size * (Math.sin((turn * Math.PI) / 180) + Math.cos((turn * Math.PI) / 180));
  // On its corner it is higher, so in a low space it only hops.
  const span = reach <= height ? reach : shape.size;
  const pixelAt = turned(faceOnShow(face, tumble), shape, reach <= height ? turn : 0);
  const margin = shape.size / 2 + Math.round((span - shape.size) / 2);
  const middleX = margin + Math.round(way * (width - 2 * margin));
  const middleY = height - margin - Math.round(lift * Math.min(shape.size, Math.max(0, height - 2 * margin)));
  return drawBitmap(width, height, (x, y) => pixelAt(x + 0.5 - middleX, y + 0.5 - middleY));
}
