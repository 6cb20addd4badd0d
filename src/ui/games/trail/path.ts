import type { Belt } from '#engine/belts.js';
import { BOARD_SPACES } from '#engine/games/trail/model.js';
import { clamp, range } from '#engine/util/lists.js';
import {
  composed,
  drawBitmap,
  mirrored,
  outlined,
  recolored,
  widthOf,
  type Bitmap,
  type Placed,
} from '#ui/art/bitmap.js';
import { playerFigure } from '#ui/art/figures.js';
import { scatter } from '#ui/art/landscape.js';
import { sprite, spriteSizeFor, type Pose } from '#ui/art/sprites.js';

// The trail winds upwards in three stretches, and turns at each end.

export const STRETCHES = 3;
export const STRETCH_LENGTH = 9;

/** The spaces of a stretch, from left to right. The last has one more than there are, where the castle stands. */
export function spacesOf(stretch: number): number[] {
  const spaces = range(STRETCH_LENGTH).map((step) => stretch * STRETCH_LENGTH + step);
  return stretch % 2 === 0 ? spaces : spaces.reverse();
}

/** Whether the path turns upwards at a space. */
export function isTurn(space: number): boolean {
  return space % STRETCH_LENGTH === STRETCH_LENGTH - 1 && space < BOARD_SPACES;
}

export interface Walker {
  seat: number;
  token: string;
  belt?: Belt;
  space: number;
  pose: Pose;
  isInTheAir?: boolean;
}

/** All that one stretch's picture depends on. */
export interface Stretch {
  stretch: number;
  /** Those on it. Whoever is first on a space stands in front. */
  walkers: Walker[];
  /** Lanterns are lit up to here. */
  reached: number;
  /** In Lantern Race, what each space scores, in the order of `spacesOf`. */
  worths?: number[];
}

const OUT = { G: 'K', g: 'K', w: 'M', n: 'M', b: 'B' };
const MOST_DRAWN = 3;

function lanternAt(
  { stretch, reached, worths }: Stretch,
  space: number,
  width: number,
  height: number,
): Bitmap {
  const post = sprite('post', width - 2, height);
  const worth = worths?.[spacesOf(stretch).indexOf(space)];
  if (worth !== undefined) return recolored(post, worth < 0 ? { G: 'R', g: 'r' } : { G: 'J', g: 'j' });
  return space <= reached ? post : recolored(post, OUT);
}

/** One stretch, given the width of a space and its height, in pixels. The path itself is the row of numbers under it. */
export function stretchPicture(shown: Stretch, step: number, height: number): Bitmap {
  const { stretch, walkers, reached } = shown;
  const spaces = spacesOf(stretch);
  const middleOf = (space: number): number => (spaces.indexOf(space) + 0.5) * step;
  const turn = spaces.find(isTurn);
  const ground = drawBitmap(step * STRETCH_LENGTH, height, (x, y) => {
    if (turn !== undefined && Math.abs(x + 0.5 - middleOf(turn)) < step / 2)
      return reached > turn && !shown.worths ? '=' : 't';
    return scatter(Math.floor(x / 2), y + stretch * height) < 0.07 ? 'A' : 'a';
  });

  const standing = (bitmap: Bitmap, x: number, lift: number = 0): Placed => ({
    bitmap,
    x: Math.floor(x - widthOf(bitmap) / 2),
    y: height - bitmap.length - lift,
  });
  const trees =
    height < 14
      ? []
      : range(STRETCH_LENGTH - 2).flatMap((place) => {
          const bitmap = sprite(
            scatter(place, stretch) < 0.3 ? 'prop-blossom' : 'prop-pine',
            step,
            height * 0.55,
          );
          return scatter(stretch, place) < 0.6
            ? { bitmap, x: (place + 2) * step - widthOf(bitmap) / 2, y: 0 }
            : [];
        });
  const lanterns = spaces
    .filter((space) => space > 0 && space < BOARD_SPACES && !walkers.some((walker) => walker.space === space))
    .map((space) => standing(lanternAt(shown, space, Math.max(step, 5), height - 2), middleOf(space)));
  const keep = spaces.includes(BOARD_SPACES)
    ? [standing(sprite('castle', 2 * step, height), middleOf(BOARD_SPACES) + step / 2)]
    : [];

  const size = spriteSizeFor('ninja-stand', step * 1.5, height - 1);
  const figures = spaces.flatMap((space) => {
    const here = walkers.filter((walker) => walker.space === space).slice(0, MOST_DRAWN);
    return here
      .map(({ seat, belt, pose, isInTheAir }, place) => {
        const figure = outlined(playerFigure(seat, pose, size, belt), isTurn(space) ? '.' : 'a');
        const x = middleOf(space) + ((here.length - 1) / 2 - place) * Math.ceil(step / 2);
        const kept = clamp(x, widthOf(figure) / 2 - 1, step * STRETCH_LENGTH - widthOf(figure) / 2 + 1);
        return standing(stretch % 2 === 0 ? figure : mirrored(figure), kept, isInTheAir ? 0 : -1);
      })
      .reverse();
  });
  return composed(ground, [...trees, ...keep, ...lanterns, ...figures]);
}

/** Where each group of tokens starts, so that it is as near its space as the others let it be. */
export function spreadOut(groups: { middle: number; width: number }[], room: number): number[] {
  const starts: number[] = [];
  for (const [index, { middle, width }] of groups.entries())
    starts.push(
      Math.max(
        Math.floor(middle - width / 2),
        index > 0 ? starts[index - 1] + groups[index - 1].width + 1 : 0,
      ),
    );
  for (const index of range(groups.length).reverse())
    starts[index] = Math.max(
      0,
      Math.min(starts[index], (starts.at(index + 1) ?? room + 1) - 1 - groups[index].width),
    );
  return starts;
}
