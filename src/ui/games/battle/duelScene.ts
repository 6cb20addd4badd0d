import { clamp, range } from '#engine/util/lists.js';
import { memoize } from '#engine/util/memoize.js';
import { composed, drawBitmap, silhouette, widthOf, type Bitmap } from '#ui/art/bitmap.js';
import { ninjaFigure } from '#ui/art/figures.js';
import { headroom, landscape, staged, type Actor, type Sky } from '#ui/art/landscape.js';
import { sprite, spriteAt, spriteSizeFor, type Pose } from '#ui/art/sprites.js';
import { opponentFigure, type Rank } from './opponents.js';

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

export function duelScene(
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
  // Whoever strikes is drawn in front.
  return staged(landscape(width, height, sky, 0.5), opponent?.pose === 'strike' ? actors.reverse() : actors);
}

/** The least of a guard that must show for him to be counted. */
const LEAST_STEP = 3;

/** Those who hold a section, with their leader in front. They close ranks to fit, and only a crowd is cut short. */
export const garrisonScene = memoize(
  32,
  (...scene: Parameters<typeof drawGarrison>) => scene.join(),
  drawGarrison,
);

function drawGarrison(width: number, height: number, opponents: number, leader: Rank): Bitmap {
  const size = spriteSizeFor('ninja-stand', width / Math.min((opponents + 1) / 2, 3), height);
  const first = opponentFigure(leader, 'stand', size);
  const guard = opponentFigure('guard', 'stand', size);
  const room = width - widthOf(first);
  const guards = clamp(Math.floor(room / LEAST_STEP), 0, opponents - 1);
  const step = Math.min(widthOf(guard) + 1, Math.floor(room / Math.max(1, guards)));
  const figures = [...range(guards).map(() => guard), first].map((bitmap, index) => ({
    bitmap,
    x: index * step,
    y: 0,
  }));
  return composed(
    drawBitmap(guards * step + widthOf(first), first.length, () => '.'),
    figures,
  );
}
