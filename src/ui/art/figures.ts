import type { Belt } from '#engine/belts.js';
import { composed, recolored, scaled, widthOf, type Bitmap } from './bitmap.js';
import { drawings, type Pose, type SpriteName, type SpriteSize } from './sprites.js';

/** Each of the six has a headband colour, and all but the first some gear of her own. */
export const LOOKS: { band: string; gear?: string }[] = [
  { band: 'G' },
  { band: 'g', gear: 'hat' },
  { band: 'f', gear: 'mask' },
  { band: 'V', gear: 'bun' },
  { band: 'w', gear: 'scarf' },
  { band: 'f', gear: 'flower' },
];

const OUR_SUIT = 'Jj';
/** In the order of the players' tones. */
const SUITS = ['Uu', 'fv', 'Vv', OUR_SUIT, 'Rr', 'mn'];

function eyeOf(bitmap: Bitmap): [x: number, y: number] {
  const y = bitmap.findIndex((row) => row.includes('e'));
  return [bitmap[y]?.indexOf('e'), y];
}

/** Gear is drawn in at least two sizes. If it has no large one, the middle one is doubled. */
function wearing(figure: Bitmap, gear: SpriteName, size: number): Bitmap {
  const overlay = drawings(gear).at(size) ?? scaled(drawings(gear)[1], 2);
  const [x, y] = eyeOf(figure);
  const [overX, overY] = eyeOf(overlay);
  const wide = figure.map((row) => row.padEnd(x - overX + widthOf(overlay), '.'));
  const dressed = composed(wide, [{ bitmap: recolored(overlay, { e: '.' }), x: x - overX, y: y - overY }]);
  return recolored(dressed, { _: '.' });
}

export function dressed(
  pose: Pose,
  size: SpriteSize | undefined,
  colors: Record<string, string>,
  gear?: SpriteName,
): Bitmap {
  if (!size) return [];
  const figure = recolored(drawings(`ninja-${pose}`)[size.index], colors);
  return scaled(gear && pose !== 'down' ? wearing(figure, gear, size.index) : figure, size.factor);
}

/** `look` counts from 0. */
export function ninjaFigure(look: number, pose: Pose, size?: SpriteSize, [J, j]: string = OUR_SUIT): Bitmap {
  const { band, gear } = LOOKS[look % LOOKS.length];
  return dressed(pose, size, { G: band, J, j }, gear ? `gear-${gear}` : undefined);
}

const BELT_PIXELS: Record<Belt, string> = { white: 'w', green: 'J', brown: 'b', black: 'k' };

/** A computer rival has a spirit's ears, and wears its belt. */
export function playerFigure(seat: number, pose: Pose, size?: SpriteSize, belt?: Belt): Bitmap {
  const suit = SUITS[seat % SUITS.length];
  return belt
    ? dressed(pose, size, { G: BELT_PIXELS[belt], g: BELT_PIXELS[belt], J: suit[0], j: suit[1] }, 'gear-ears')
    : ninjaFigure(seat + Math.floor(seat / SUITS.length), pose, size, suit);
}
