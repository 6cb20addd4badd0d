import { Box } from 'ink';
import type { ReactNode } from 'react';
import { pipsOf } from '#engine/luck/dice.js';
import { drawBitmap, type Bitmap } from '../art/bitmap.js';
import { useTheme } from '../theme/theme.js';
import { Picture } from './Picture.js';
import { Rows } from './Rows.js';

/** The sizes of a pip, of the gap between two, and of the rim, in pixels. The largest die is first. */
const DIE_SHAPES = [
  { pip: 6, gap: 2, rim: 4 },
  { pip: 4, gap: 2, rim: 3 },
  { pip: 4, gap: 1, rim: 2 },
  { pip: 2, gap: 2, rim: 2 },
  { pip: 2, gap: 1, rim: 2 },
  { pip: 2, gap: 1, rim: 1 },
].map((shape) => ({ ...shape, size: 3 * shape.pip + 2 * shape.gap + 2 * shape.rim }));
type DieShape = (typeof DIE_SHAPES)[number];

const SMALL_WIDTH = 7;

function shapeFor(height: number): DieShape | undefined {
  return DIE_SHAPES.find(({ size }) => size <= height * 2);
}

export function dieWidth(height: number): number {
  return shapeFor(height)?.size ?? SMALL_WIDTH;
}

function drawDie(face: number, { pip, gap, rim, size }: DieShape): Bitmap {
  const pips = pipsOf(face);
  const fromEdge = (place: number, length: number): number => Math.min(place, length - 1 - place);
  return drawBitmap(size, size, (x, y) => {
    if (fromEdge(x, size) + fromEdge(y, size) < Math.min(2, rim - 1)) return '.';
    if (Math.min(fromEdge(x, size), fromEdge(y, size)) < rim) return 'D';
    const [across, down] = [x, y].map((place) => (place - rim) % (pip + gap));
    const [column, row] = [x, y].map((place) => Math.floor((place - rim) / (pip + gap)));
    const isRounded = pip > 2 && fromEdge(across, pip) + fromEdge(down, pip) === 0;
    const isPip = across < pip && down < pip && !isRounded && pips[row][column];
    return isPip ? 'k' : 'D';
  });
}

/** For show only: the faces follow from the frame, and never from the game's own dice. */
const TUMBLE = [3, 6, 2, 5, 1, 4];

interface DieProps {
  face: number;
  /** The rows there is room for. */
  height: number;
  /** While it tumbles, the frame it is on. */
  tumble?: number;
}

export function Die({ face, height, tumble }: DieProps): ReactNode {
  const { ascii, showArt, glyphs } = useTheme();
  const shown = tumble === undefined ? face : TUMBLE[tumble % TUMBLE.length];
  const shape = shapeFor(height);
  const pipRows = pipsOf(shown).map((row) => ({
    text: ` ${row.map((pip) => (pip ? glyphs.pip : ' ')).join(' ')} `,
    inverse: true,
  }));
  const isInTheAir = tumble !== undefined && tumble % 2 === 0;
  return (
    <Box
      width={dieWidth(height)}
      height={height}
      flexShrink={0}
      justifyContent="center"
      alignItems={isInTheAir ? 'flex-start' : 'center'}
    >
      {shape && showArt && !ascii ? (
        <Picture bitmap={drawDie(shown, shape)} />
      ) : (
        <Rows width={SMALL_WIDTH} rows={pipRows} />
      )}
    </Box>
  );
}
