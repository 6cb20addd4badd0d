import { MAP_SIDE, placeOf } from '#engine/games/battle/grid.js';
import { range } from '#engine/util/lists.js';
import { memoize } from '#engine/util/memoize.js';
import {
  composed,
  drawBitmap,
  outlined,
  scaled,
  silhouette,
  widthOf,
  type Bitmap,
  type Placed,
} from '#ui/art/bitmap.js';
import { ninjaFigure } from '#ui/art/figures.js';
import { scatter } from '#ui/art/landscape.js';
import { drawings, sprite } from '#ui/art/sprites.js';
import type { Stance } from '../duel/duelScene.js';
import { opponentFigure, type Rank } from '../opponents.js';
import { landscapeFor } from './landscapes.js';

// The picture of one section: its ground, and whoever stands on it.

/** All that the picture depends on. */
export interface Plot {
  section: number;
  /** The name of Ninja Quest's map. Without one, it is a castle's courtyard. */
  land?: string;
  isOurs: boolean;
  isSelected: boolean;
  isShut: boolean;
  /** The last of them to fight, if he is a captain. */
  leader?: Rank;
  /** The others. */
  guards: number;
  /** How far the banner has gone up, from 0 to 1. */
  banner: number;
  ninja?: Stance & { look: number };
  /** The one who is fighting her. */
  opponent?: Stance;
}

/** The grid has the smallest figures, which are enlarged where a section has room for that. */
const SMALL = { index: 0, factor: 1 };
const FIGURE_WIDTH = 5;
const MOST_AT_A_GLANCE = 4;
const LEAST_PLOT = { width: 14, height: 10 };

function factorFor(width: number, height: number): number {
  return Math.max(1, Math.floor(Math.min(width / LEAST_PLOT.width, height / LEAST_PLOT.height)));
}

/** The letters of a section's ground, and of the marks on it. */
export function groundOf({ land, isOurs }: Plot): string {
  if (isOurs) return 'cC';
  return land === undefined ? 'yY' : landscapeFor(land).ground;
}

function sharedArea(a: Placed, b: Placed): number {
  const across = Math.min(a.x + widthOf(a.bitmap), b.x + widthOf(b.bitmap)) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.bitmap.length, b.y + b.bitmap.length) - Math.max(a.y, b.y);
  return Math.max(0, across) * Math.max(0, down);
}

function countryside(plot: Plot, width: number, height: number, figures: Placed[]): Bitmap {
  const { section, land = '' } = plot;
  const { stream, props } = landscapeFor(land);
  const [row, column] = placeOf(section);
  const [earth, mark] = groundOf(plot);
  const bare = drawBitmap(width, height, (x, y) => {
    // These count across the whole map, so that the stream runs on from one section into the next.
    const across = (column - 1) * width + x;
    const down = (row - 1) * (height + 2) + y;
    const fromStream = across - (width - 1) - Math.round(Math.sin(down / 3.5));
    if (stream && (fromStream === 0 || fromStream === 1)) return stream[Number(scatter(across, down) < 0.25)];
    if (x === width - 1 && column < MAP_SIDE && !(stream && column === 1)) return 't';
    return scatter(Math.floor(across / 2), down) < 0.05 ? mark : earth;
  });

  const count = Math.max(2, Math.floor(width / 13));
  const scenery = range(count).map((place): Placed => {
    const prop = props[(section * count + place) % props.length];
    const bitmap = sprite(prop, width / 2, height * 0.62);
    const x = 1 + (place * (width - 3 - widthOf(bitmap))) / (count - 1);
    // Up among the treetops, a pond would be taken for a cloud.
    if (prop === 'prop-pond') return { bitmap, x, y: height - bitmap.length - 2 };
    return { bitmap, x, y: Math.floor(scatter(section, place) * Math.max(2, height - 12)) };
  });
  // Scenery that a figure would half hide is left out, since the two would merge.
  const isInTheWay = (prop: Placed): boolean =>
    figures.some((figure) => sharedArea(prop, figure) > (widthOf(prop.bitmap) * prop.bitmap.length) / 4);
  return composed(
    bare,
    scenery.filter((prop) => !isInTheWay(prop)),
  );
}

/** Flagstones, and where there is room, a wall with lamps in it. */
function courtyard(plot: Plot, width: number, height: number): Bitmap {
  const [stone, mark] = groundOf(plot);
  const wall = height >= 14 ? 5 : 0;
  return drawBitmap(width, height, (x, y) => {
    if (y >= wall) return scatter(Math.floor(x / 2), y + plot.section * height) < 0.08 ? mark : stone;
    return x % 7 === 3 && (y === 2 || y === 3) ? 'W' : 'M';
  });
}

/** A gate that is shut, in front of those behind it. */
function palisade(width: number, height: number): Placed {
  const bitmap = drawBitmap(width, 4, (x, y) => (y === 1 || x % 3 === 1 ? 'b' : '.'));
  return { bitmap, x: 0, y: height - 4 };
}

interface Formation {
  kinds: Bitmap[];
  left: number;
  right: number;
  /** How many are in the front rank, and how many are drawn at all. */
  inFront: number;
  shown: number;
}

/** The guards have the ground between the ninja, if she is there, and their captain. No two ever touch. */
function formation(plot: Plot, width: number, height: number): Formation {
  const { leader, guards, ninja, land } = plot;
  const left = ninja ? FIGURE_WIDTH + 2 : Number(!leader);
  const right = width - 1 - (leader ? FIGURE_WIDTH + 1 : 0);
  // A courtyard's top row is for words, so it has a second rank only where it is tall.
  const ranks = height >= (land === undefined ? 16 : 12) ? 2 : 1;
  const fitting = (kinds: Bitmap[]): number =>
    Math.max(1, Math.floor((right - left + 1) / (widthOf(kinds[0]) + 1)));
  const isRoomy = !leader && guards <= ranks * fitting(drawings('foes'));
  const kinds = drawings(isRoomy ? 'foes' : 'foes-slim');
  const shown = Math.min(guards, ranks * fitting(kinds));
  return { kinds, left, right, shown, inFront: shown > fitting(kinds) ? Math.ceil(shown / 2) : shown };
}

/** The next to fight is at the front, on her side. A captain waits at the far end. */
function garrison(plot: Plot, width: number, height: number, floor: number): Placed[] {
  const { section, leader, guards, ninja, opponent } = plot;
  const { kinds, left, right, inFront, shown } = formation(plot, width, height);
  const each = widthOf(kinds[0]);
  const step = Math.min(each + 2, Math.floor((right - left + 1) / Math.max(1, inFront)));

  const figures = range(shown).map((place): Placed => {
    const isBehind = place >= inFront;
    // They are counted from the last, so that each keeps his looks as those before him fall.
    const bitmap = kinds[(section + guards - place) % kinds.length];
    const middle =
      (left + right) / 2 + ((place % inFront) - ((isBehind ? shown - inFront : inFront) - 1) / 2) * step;
    return {
      bitmap,
      x: Math.floor(middle - each / 2),
      y: Math.max(0, floor - bitmap.length - (isBehind ? 6 : 0)),
    };
  });
  if (leader) {
    const bitmap = opponentFigure(leader, 'stand', SMALL);
    const x = guards > 0 || ninja ? width - 1 - widthOf(bitmap) : Math.floor((width - widthOf(bitmap)) / 2);
    figures.push({ bitmap, x, y: floor - bitmap.length });
  }
  const [first, ...rest] = figures;
  if (!first) return [];
  const bitmap = opponent?.isFlashing ? silhouette(first.bitmap, 'w') : first.bitmap;
  const fighting = { ...first, bitmap, x: first.x - Math.round(2 * (opponent?.lunge ?? 0)) };
  return [...rest, fighting].sort((a, b) => a.y + a.bitmap.length - b.y - b.bitmap.length);
}

function figuresOn(plot: Plot, width: number, height: number): Placed[] {
  const { ninja, opponent, banner } = plot;
  const floor = height - Math.floor(height / 14);
  const standing = (bitmap: Bitmap, x: number, lift: number = 0): Placed => ({
    bitmap,
    x,
    y: floor - bitmap.length - lift,
  });
  const figures = garrison(plot, width, height, floor);
  if (opponent?.pose === 'down') figures.push(standing(opponentFigure('guard', 'down', SMALL), FIGURE_WIDTH));
  if (banner > 0) {
    const flag = sprite('banner', width / 2, floor - 1);
    figures.push(
      standing(flag.slice(0, Math.ceil(flag.length * banner)), Math.floor(width / 2) - (ninja ? 0 : 2)),
    );
  }
  if (ninja) {
    const bitmap = ninjaFigure(ninja.look, ninja.pose, SMALL);
    const x =
      Math.floor(width / 14) + Math.round((ninja.lunge ?? 0) * ((ninja.lunge ?? 0) < 0 ? FIGURE_WIDTH : 2));
    figures.push(standing(ninja.isFlashing ? silhouette(bitmap, 'w') : bitmap, x, ninja.lift));
  }
  return figures.map(({ bitmap, x, y }) => ({
    bitmap: outlined(bitmap, groundOf(plot)[0]),
    x: x - 1,
    y: y - 1,
  }));
}

function draw(plot: Plot, fullWidth: number, fullHeight: number): Bitmap {
  const factor = factorFor(fullWidth, fullHeight);
  const width = Math.ceil(fullWidth / factor);
  const height = Math.ceil(fullHeight / factor);
  const figures = figuresOn(plot, width, height);
  const ground =
    plot.land === undefined ? courtyard(plot, width, height) : countryside(plot, width, height, figures);
  const peopled = composed(ground, [...figures, ...(plot.isShut ? [palisade(width, height)] : [])]);
  const whole = scaled(peopled, factor)
    .slice(-fullHeight)
    .map((row) => row.slice(0, fullWidth));
  if (!plot.isSelected) return whole;
  // A courtyard has a row of words above it, which closes the frame.
  return whole.map((row, y) =>
    y === 0 && plot.land !== undefined ? 'G'.repeat(fullWidth) : `G${row.slice(1, -1)}G`,
  );
}

/** A cursor goes back and forth among the same few pictures. */
export const plotPicture = memoize(96, (...given: Parameters<typeof draw>) => JSON.stringify(given), draw);

/** Whether the guards are too many to be counted at a glance, or cannot all be seen. */
export function isCrowded(plot: Plot, width: number, height: number): boolean {
  const factor = factorFor(width, height);
  return (
    plot.guards >
    Math.min(MOST_AT_A_GLANCE, formation(plot, Math.ceil(width / factor), Math.ceil(height / factor)).shown)
  );
}
