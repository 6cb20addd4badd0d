import type { Belt } from '#engine/belts.js';
import { BOARD_SPACES } from '#engine/games/trail/model.js';
import { range, sum } from '#engine/util/lists.js';
import { displayWidth } from '#terminal/width.js';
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
import { sprite, spriteAt, spriteSizeFor, type Pose, type SpriteSize } from '#ui/art/sprites.js';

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
  /** Those on it. Where only one on a space is drawn, it is the first. */
  walkers: Walker[];
  /** Lanterns are lit up to here. */
  reached: number;
  /** In Lantern Race, what each space scores, in the order of `spacesOf`. */
  worths?: number[];
}

const OUT = { G: 'K', g: 'K', w: 'M', n: 'M', b: 'B' };

export function lanternAt(
  { stretch, reached, worths }: Stretch,
  space: number,
  width: number,
  height: number,
): Bitmap {
  const post = sprite('post', Math.max(width, 5) - 2, height - 2);
  const worth = worths?.[spacesOf(stretch).indexOf(space)];
  if (worth !== undefined) return recolored(post, worth < 0 ? { G: 'R', g: 'r' } : { G: 'J', g: 'j' });
  return space <= reached ? post : recolored(post, OUT);
}

/** Where the figures stand. Those who share a space stand side by side, or if there is no room for that, one stands for all. */
function figurePlaces(shown: Stretch, step: number, height: number): { walker: Walker; x: number }[] {
  const each = figureWidthIn(step, height);
  return crowdsOn(shown, step, each).flatMap(({ here, middle, isAbreast }) =>
    isAbreast
      ? here.map((walker, place) => ({ walker, x: middle + (place - 0.5) * each }))
      : { walker: here[0], x: middle },
  );
}

/** The spaces whose lanterns nobody stands in front of. */
export function lanternSpaces(shown: Stretch, step: number, height: number): number[] {
  const figures = figurePlaces(shown, step, height);
  const isHidden = (place: number): boolean =>
    figures.some(({ x }) => Math.abs(x - (place + 0.5) * step) < step * 0.75);
  return spacesOf(shown.stretch).filter(
    (space, place) => space > 0 && space < BOARD_SPACES && !isHidden(place),
  );
}

/** One stretch, given the width of a space and its height, in pixels. The path itself is the row of numbers under it. */
export function stretchPicture(shown: Stretch, step: number, height: number): Bitmap {
  const { stretch, reached } = shown;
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
  const lanterns = lanternSpaces(shown, step, height).map((space) =>
    standing(lanternAt(shown, space, step, height), middleOf(space)),
  );
  const castle = sprite('castle', 2 * step + 1, height);
  const bitmap = castle.length > 0 ? castle : sprite('keep', step + 1, height);
  const keep = spaces.includes(BOARD_SPACES)
    ? [standing(bitmap, step * STRETCH_LENGTH - widthOf(bitmap) / 2)]
    : [];

  const figures = figurePlaces(shown, step, height).map(
    ({ walker: { seat, belt, pose, space, isInTheAir }, x }) => {
      const figure = outlined(
        playerFigure(seat, pose, figureSizeIn(step, height), belt),
        isTurn(space) ? '.' : 'a',
      );
      return standing(stretch % 2 === 0 ? figure : mirrored(figure), x, isInTheAir ? 0 : -1);
    },
  );
  return composed(ground, [...trees, ...keep, ...lanterns, ...figures]);
}

function figureSizeIn(step: number, height: number): SpriteSize | undefined {
  return spriteSizeFor('ninja-stand', step * 1.5, height - 1);
}

/** The room that one player takes on the path, with some air. */
export function figureWidthIn(step: number, height: number): number {
  return widthOf(spriteAt('ninja-stand', figureSizeIn(step, height))) + 1;
}

export function figureRowsIn(step: number, height: number): number {
  return Math.ceil(spriteAt('ninja-stand', figureSizeIn(step, height)).length / 2);
}

interface Crowd {
  here: Walker[];
  isAbreast: boolean;
  /** Of their space. */
  middle: number;
  width: number;
}

/** Those who share a space, and the columns that their letters take. `each` is the width of a figure, if there are any. */
export function crowdsOn(
  { stretch, walkers }: Stretch,
  step: number,
  each: number,
): (Crowd & { start: number })[] {
  const room = step * STRETCH_LENGTH;
  const crowdsWith = (gap: number): Crowd[] =>
    spacesOf(stretch).flatMap((space, place) => {
      const here = walkers.filter((walker) => walker.space === space);
      const hasNeighbours = walkers.some((walker) => Math.abs(walker.space - space) === 1);
      // Only two fit, and at either end one of them would be pushed on to the next space.
      const isAbreast =
        each > 0 && here.length === 2 && !hasNeighbours && place > 0 && place < STRETCH_LENGTH - 1;
      const letters = sum(here.map(({ token }) => displayWidth(token) + gap));
      const width = isAbreast ? 2 * each : Math.min(room, letters);
      const inOrder = isAbreast ? here.toSorted((a, b) => a.seat - b.seat) : here;
      return here.length > 0 ? { here: inOrder, isAbreast, width, middle: (place + 0.5) * step } : [];
    });
  const spaced = crowdsWith(1);
  const crowds = sum(spaced.map(({ width }) => width)) <= room ? spaced : crowdsWith(0);
  const starts = spreadOut(crowds, room);
  return crowds.map((crowd, index) => ({ ...crowd, start: starts[index] }));
}

/** Where each crowd starts, so that it is as near its space as the others let it be. */
function spreadOut(groups: Crowd[], room: number): number[] {
  const starts: number[] = [];
  for (const [index, { middle, width }] of groups.entries())
    starts.push(
      Math.max(Math.floor(middle - width / 2), index > 0 ? starts[index - 1] + groups[index - 1].width : 0),
    );
  for (const index of range(groups.length).reverse())
    starts[index] = Math.max(
      0,
      Math.min(starts[index], (starts.at(index + 1) ?? room) - groups[index].width),
    );
  return starts;
}
