import { range, sum } from '../../engine/util/lists.js';
import { silhouette, widthOf, type Bitmap } from './bitmap.js';
import { headroom, landscape, staged, type Actor, type Sky } from './landscape.js';
import { asTheirs, cutFor, sprite, spriteAt, type Cut, type Pose } from './sprites.js';

export interface Stance {
  pose: Pose;
  /** How far it has lunged, as a share of the way to its opponent. */
  lunge?: number;
  isFlashing?: boolean;
}

export interface DuelCast {
  sky: Sky;
  ninja?: Stance;
  opponent?: Stance & { isCaptain: boolean };
  showsBanner?: boolean;
}

function figureOf({ pose, isFlashing }: Stance, isCaptain: boolean, cut?: Cut): Bitmap {
  const bitmap = spriteAt(isCaptain && pose !== 'cheer' ? `captain-${pose}` : `ninja-${pose}`, cut);
  return isFlashing ? silhouette(bitmap, 'w') : bitmap;
}

export function duelScene(
  width: number,
  height: number,
  { sky, ninja, opponent, showsBanner }: DuelCast,
): Bitmap {
  const cut = cutFor('ninja-stand', width / 1.9 + 1, headroom(height));
  const size = widthOf(spriteAt('ninja-stand', cut));
  const margin = Math.max(size / 2 + 1, width * 0.22);
  const reach = Math.max(0, width - 2 * margin - size * 0.8);

  const actors: Actor[] = [];
  if (showsBanner) actors.push({ bitmap: sprite('banner', width / 2, headroom(height)), x: width - margin });
  if (opponent) {
    const bitmap = asTheirs(figureOf(opponent, opponent.isCaptain, cut));
    actors.push({ bitmap, x: width - margin - reach * (opponent.lunge ?? 0) });
  }
  if (ninja) actors.push({ bitmap: figureOf(ninja, false, cut), x: margin + reach * (ninja.lunge ?? 0) });
  // Whoever strikes is drawn in front.
  return staged(landscape(width, height, sky, 0.5), opponent?.pose === 'strike' ? actors.reverse() : actors);
}

/** Those who hold a section, shoulder to shoulder. As many are drawn as fit, the captain always among them. */
export function garrisonScene(width: number, height: number, opponents: number, hasCaptain: boolean): Bitmap {
  const cut = cutFor('ninja-stand', width / Math.min(opponents, 3) - 1, height);
  const figures = range(Math.min(opponents, 9)).map((index) =>
    asTheirs(spriteAt(hasCaptain && index === 0 ? 'captain-stand' : 'ninja-stand', cut)),
  );
  while (figures.length > 1 && sum(figures.map((figure) => widthOf(figure) + 1)) > width + 1) figures.pop();
  return figures[0].map((_, row) =>
    figures
      .map((figure) => figure[row])
      .reverse()
      .join('.'),
  );
}
