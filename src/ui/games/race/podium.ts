import type { Race } from '#engine/games/race/model.js';
import { playersOf } from '#engine/players.js';
import { drawBitmap, widthOf } from '#ui/art/bitmap.js';
import { playerFigure } from '#ui/art/figures.js';
import { headroom, landscape, staged } from '#ui/art/landscape.js';
import type { Scene } from '#ui/art/scenes.js';
import { spriteSizeFor } from '#ui/art/sprites.js';
import { seatsByScore } from '../trail/Standings.js';

const MOST_SHOWN = 4;
/** A smaller lead than this is drawn as a small one. */
const LEAST_SPREAD = 200_000;

/** The leaders, in the order of their seats, each on a pillar as high as their score. */
export function podiumScene(race: Race): Scene {
  const seats = seatsByScore(race)
    .slice(0, MOST_SHOWN)
    .sort((a, b) => a - b);
  const scores = seats.map((seat) => race.score[seat]);
  const lowest = Math.min(0, ...scores);
  const highest = Math.max(...scores);
  return (width, height) => {
    const size = spriteSizeFor('ninja-stand', width / seats.length - 2, height * 0.4);
    const actors = seats.flatMap((seat, index) => {
      const leads = scores[index] === highest && new Set(scores).size > 1;
      const bitmap = playerFigure(seat, leads ? 'cheer' : 'stand', size, playersOf(race)[seat].belt);
      const share = (scores[index] - lowest) / Math.max(LEAST_SPREAD, highest - lowest);
      const lift = 1 + Math.round(share * (headroom(height) - bitmap.length - 2));
      const top = leads ? 'G' : 'n';
      const pillar = drawBitmap(widthOf(bitmap), lift, (_, y) => (y === 0 ? top : 'm'));
      const x = (width * (index + 0.5)) / seats.length;
      return [
        { bitmap: pillar, x },
        { bitmap, x, lift },
      ];
    });
    return staged(landscape(width, height, 'night', 0.97), actors);
  };
}
