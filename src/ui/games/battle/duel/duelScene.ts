import { memoize } from '#engine/util/memoize.js';
import { silhouette, widthOf, type Bitmap } from '#ui/art/bitmap.js';
import { ninjaFigure } from '#ui/art/figures.js';
import { headroom, landscape, staged, type Actor, type Sky } from '#ui/art/landscape.js';
import { sprite, spriteAt, spriteSizeFor, type Pose } from '#ui/art/sprites.js';
import { opponentFigure, type Rank } from '../opponents.js';

export interface Stance {
  pose: Pose;
  /** Pixels off the ground. */
  lift?: number;
  /** How far it has lunged, as a share of the way to its opponent. */
  lunge?: number;
  isFlashing?: boolean;
}

export interface DuelCast {
  sky: Sky;
  ninja?: Stance & { look: number };
  opponent?: Stance & { rank: Rank };
  showsBanner?: boolean;
  /** Something in flight, at a share of the way across. */
  missile?: { kind: keyof typeof MISSILES; at: number };
}

const MISSILES = { arrow: ['.w...G', 'wwbbb.', '.w...G'], star: ['.w.', 'wmw', '.w.'] };

function flashed(bitmap: Bitmap, { isFlashing }: Stance): Bitmap {
  return isFlashing ? silhouette(bitmap, 'w') : bitmap;
}

function draw(
  width: number,
  height: number,
  { sky, ninja, opponent, showsBanner, missile }: DuelCast,
): Bitmap {
  const size = spriteSizeFor('ninja-stand', width / 1.9 + 1, headroom(height));
  const figureWidth = widthOf(spriteAt('ninja-stand', size));
  const margin = Math.max(figureWidth / 2 + 1, width * 0.22);
  const reach = Math.max(0, width - 2 * margin - figureWidth * 0.8);

  const actors: Actor[] = [];
  if (showsBanner) actors.push({ bitmap: sprite('banner', width / 2, headroom(height)), x: width - margin });
  if (opponent) {
    const bitmap = flashed(
      opponentFigure(opponent.rank, opponent.pose === 'cheer' ? 'stand' : opponent.pose, size),
      opponent,
    );
    actors.push({ bitmap, x: width - margin - reach * (opponent.lunge ?? 0) });
  }
  if (ninja) {
    const bitmap = flashed(ninjaFigure(ninja.look, ninja.pose, size), ninja);
    actors.push({ bitmap, x: margin + reach * (ninja.lunge ?? 0), lift: ninja.lift });
  }
  if (missile)
    actors.push({
      bitmap: MISSILES[missile.kind],
      x: margin + (width - margin) * missile.at,
      lift: Math.floor(figureWidth / 3),
    });
  // Whoever strikes is drawn in front. There is no moon, since a sword would be lost against it.
  return staged(landscape(width, height, sky, -1), opponent?.pose === 'strike' ? actors.reverse() : actors);
}

/** A cursor goes back and forth among the same few match-ups. */
export const duelScene = memoize(24, (...given: Parameters<typeof draw>) => JSON.stringify(given), draw);
