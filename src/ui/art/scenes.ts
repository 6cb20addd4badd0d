import { range } from '#engine/util/lists.js';
import { composed, mirrored, recolored, silhouette, widthOf, type Bitmap } from './bitmap.js';
import { LOOKS, ninjaFigure } from './figures.js';
import { headroom, landscape, staged, type Actor } from './landscape.js';
import {
  asTheirs,
  inTheirColors,
  sprite,
  spriteAt,
  spriteSizeFor,
  type Pose,
  type SpriteSize,
} from './sprites.js';

/** Draws a scene at a size in pixels. */
export type Scene = (width: number, height: number) => Bitmap;

/** The team side by side, left of `end`: so many of them, closing ranks if they must, or else as many as fit. */
export function lineUp(pose: Pose, size: SpriteSize | undefined, end: number, count?: number): Actor[] {
  const width = widthOf(ninjaFigure(0, pose, size)) + 1;
  const shown = Math.max(
    0,
    Math.min(count ?? LOOKS.length, Math.floor(end / (count ? width * 0.66 : width))),
  );
  const step = Math.min(width, (end - width) / Math.max(1, shown - 1));
  return range(shown).map((index) => ({
    bitmap: ninjaFigure(index, pose, size),
    x: end / 2 + (index - (shown - 1) / 2) * step,
  }));
}

/** The largest figures of which a whole team can stand within so many pixels. */
export function teamFigureSize(width: number, height: number, count: number = 3): SpriteSize | undefined {
  return spriteSizeFor(
    'ninja-stand',
    (width / count) * 1.4,
    Math.max(Math.min(11, headroom(height)), height * 0.62),
  );
}

export function pines(width: number, height: number, places: number[]): Actor[] {
  const bitmap = sprite('pine', width, height * 0.6);
  return places.map((place) => ({ bitmap, x: width * place }));
}

/** Figures in a wide scene leave room for the castle and the sky. */
export function figureSize(width: number, height: number): SpriteSize | undefined {
  return spriteSizeFor('ninja-stand', width / 4.5, Math.max(Math.min(11, headroom(height)), height * 0.62));
}

export function castle(width: number, height: number, owner: 'ours' | 'theirs', share: number = 0.36): Actor {
  const bitmap = sprite('castle', width * share, headroom(height));
  return { bitmap: owner === 'ours' ? bitmap : inTheirColors(bitmap), x: width * 0.99 - widthOf(bitmap) / 2 };
}

export function leftOf({ bitmap, x }: Actor): number {
  return x - widthOf(bitmap) / 2;
}

export const titleScene: Scene = (width, height) => {
  const logo = sprite('logo', width * 0.55, Math.max(13, height * 0.8));
  const side = (width - widthOf(logo)) / 2;
  const keep = castle(width, height, 'theirs', side / width + 0.03);
  const ninja = sprite('ninja-stand', side, headroom(height) * 0.85);
  const hero = { bitmap: ninja, x: width * 0.015 + widthOf(ninja) / 2 };
  const scene = staged(landscape(width, height, 'night', 0.95), [
    ...pines(width, height * 0.7, [0.24, 0.3, 0.66]),
    keep,
    hero,
  ]);

  const from = hero.x + widthOf(ninja) / 2;
  const x = Math.round((from + leftOf(keep) - widthOf(logo)) / 2);
  const y = Math.floor((headroom(height) - logo.length) * 0.45);
  // Only the large letters cast a shadow, which would clog the small ones.
  return composed(scene, [
    { bitmap: silhouette(recolored(logo, { m: '.', w: '.' }), 'S'), x: x + 1, y: y + 1 },
    { bitmap: logo, x, y },
  ]);
};

/** The team before a castle that is still theirs, with its captain at the gate. */
function siege(background: Bitmap, pose: Pose): Bitmap {
  const width = widthOf(background);
  const height = background.length;
  const keep = castle(width, height, 'theirs');
  const bitmap = asTheirs(spriteAt('captain-stand', figureSize(width, height)));
  const captain = { bitmap, x: leftOf(keep) - widthOf(bitmap) / 2 };
  const team = lineUp(pose, figureSize(width, height), leftOf(captain) - 2);
  return staged(background, [...pines(width, height, [0.03, 0.4]), keep, captain, ...team]);
}

export const gateScene: Scene = (width, height) => siege(landscape(width, height, 'night', 0.55), 'stand');

export const defeatScene: Scene = (width, height) =>
  siege(recolored(landscape(width, height, 'night', 0.25), { o: 'r' }), 'down');

export function cheeringScene(teamSize?: number): Scene {
  return (width, height) => {
    const keep = castle(width, height, 'ours');
    const team = lineUp('cheer', teamFigureSize(leftOf(keep), height, teamSize), leftOf(keep) - 1, teamSize);
    return staged(landscape(width, height, 'dawn', leftOf(keep) / width - 0.05), [
      keep,
      ...team.map((actor, index) => ({ ...actor, lift: index % 2 === 0 ? 0 : Math.floor(height / 10) })),
    ]);
  };
}

export const victoryScene: Scene = cheeringScene();

/** Figures between lanterns. Each is given the size that it is to be drawn at. */
function lanternScene(figures: ((size?: SpriteSize) => Bitmap)[]): Scene {
  return (width, height) => {
    const walkers = figures.map((draw) => draw(figureSize(width, height)));
    const step = Math.min(widthOf(walkers[0]) + 4, (width * 0.34) / walkers.length);
    const lantern = sprite('lantern', width / 8, walkers[0].length + 1);
    return staged(landscape(width, height, 'night', 0.79), [
      ...pines(width, height, [0.03, 0.97]),
      ...[0.13, 0.3, 0.7, 0.87].map((place) => ({
        bitmap: place < 0.5 ? lantern : mirrored(lantern),
        x: width * place,
      })),
      ...walkers.map((bitmap, index) => ({
        bitmap,
        x: width / 2 + (index - (walkers.length - 1) / 2) * step,
      })),
    ]);
  };
}

export const trailScene: Scene = lanternScene([(size) => spriteAt('ninja-stand', size)]);

/** Two ninjas sparring at dawn. */
export const dojoScene: Scene = (width, height) => {
  const size = figureSize(width, height);
  const pupil = ninjaFigure(0, 'strike', size);
  const teacher = mirrored(ninjaFigure(1, 'stand', size, 'mn'));
  return staged(landscape(width, height, 'dawn', 0.8), [
    ...pines(width, height, [0.06, 0.16, 0.93]),
    { bitmap: pupil, x: width / 2 - widthOf(pupil) * 0.6 },
    { bitmap: teacher, x: width / 2 + widthOf(teacher) * 0.7 },
  ]);
};

/** One ninja against a captain and his guards. */
export const captainScene: Scene = (width, height) => {
  const size = figureSize(width, height);
  const guard = asTheirs(spriteAt('ninja-stand', size));
  return staged(landscape(width, height, 'night', 0.36), [
    ...pines(width, height, [0.04]),
    { bitmap: ninjaFigure(5, 'strike', size), x: width * 0.2 },
    ...[0.55, 0.7].map((place) => ({ bitmap: guard, x: width * place })),
    { bitmap: asTheirs(spriteAt('captain-stand', size)), x: width * 0.88 },
  ]);
};

/** The race to a castle. */
export const riderScene: Scene = (width, height) =>
  staged(landscape(width, height, 'night', 0.62), [
    ...pines(width, height, [0.52, 0.6]),
    castle(width, height, 'theirs', 0.3),
    { bitmap: sprite('rider', width / 4, headroom(height) * 0.8), x: width * 0.14 },
    { bitmap: ninjaFigure(0, 'stand', figureSize(width, height)), x: width * 0.38 },
  ]);

/** Banners in a row at dawn, and nobody about. */
export const bannerScene: Scene = (width, height) =>
  staged(landscape(width, height, 'dawn', 0.5), [
    ...pines(width, height, [0.04, 0.96]),
    ...[0.18, 0.34, 0.68, 0.84].map((place) => ({
      bitmap: sprite('banner', width / 7, headroom(height) * 0.8),
      x: width * place,
    })),
  ]);

/** Pines and a lantern, for pages on which nothing is at stake. */
export const groveScene: Scene = (width, height) =>
  staged(landscape(width, height, 'night', 0.7), [
    ...pines(width, height, [0.05, 0.17, 0.26, 0.8, 0.93]),
    { bitmap: sprite('lantern', width / 6, headroom(height) * 0.7), x: width / 2 },
  ]);

/** As many figures as fit a narrow pane, at dawn, or else under a red moon. Each is given the size that it is to be drawn at. */
export function podiumScene(figures: ((size?: SpriteSize) => Bitmap)[], isLost?: boolean): Scene {
  return (width, height) => {
    const sky = isLost
      ? recolored(landscape(width, height, 'night', 0.88), { o: 'r' })
      : landscape(width, height, 'dawn', -1);
    const size = spriteSizeFor('ninja-stand', width / Math.min(2, figures.length), headroom(height));
    const each = widthOf(spriteAt('ninja-stand', size));
    const shown = figures.slice(0, Math.max(1, Math.floor(width / each)));
    return staged(
      sky,
      shown.map((draw, place) => ({ bitmap: draw(size), x: (width * (place + 0.5)) / shown.length })),
    );
  };
}
