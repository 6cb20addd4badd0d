import { diePicture, dieSize } from '#ui/art/dice.js';
import { headroom, landscape, staged } from '#ui/art/landscape.js';
import type { Scene } from '#ui/art/scenes.js';
import { sprite } from '#ui/art/sprites.js';
import { stretchPicture, type Walker } from './path.js';

// The pictures with which the help of the dice games opens.

export function diceScene(...faces: number[]): Scene {
  return (width, height) => {
    const size = dieSize(Math.min(height, width / faces.length - 1));
    const dice = faces.map((face, place) => ({
      bitmap: diePicture(face, size, size, size),
      x: (width * (place + 0.5)) / faces.length,
    }));
    return staged(landscape(width, height + 1, 'night', -1), dice).slice(0, height);
  };
}

/** The start of the path, with a player on it. In Lantern Race each lantern has the colour of its worth. */
export function walkScene(worths?: number[]): Scene {
  const walkers: Walker[] = [{ seat: 0, token: 'A', space: 2, pose: 'stand' }];
  return (width, height) =>
    stretchPicture({ stretch: 0, walkers, reached: 2, worths }, 6, height).map((row) =>
      row.slice(3, 3 + width),
    );
}

export const facesScene: Scene = (width, height) =>
  staged(
    landscape(width, height, 'night', -1),
    (['smile', 'frown'] as const).map((face, place) => ({
      bitmap: sprite(face, width / 2, headroom(height)),
      x: (width * (place + 0.5)) / 2,
    })),
  );
