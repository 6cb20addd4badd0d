import type { Dealer } from '#engine/dealer.js';
import type { Random } from '#engine/luck/random.js';
import { dayNumber } from '#engine/util/dates.js';
import type { GameMap, TacticsSetup } from '../battle/model.js';
import { drawSetup, oddsOutside } from './deal.js';

// Frozen: any change here gives a past date another deal. Eleven maps, so no weekday keeps the same one.
const MAPS: (GameMap & { days: number })[] = [
  { name: 'Heron Ford', sections: [2, 1, 3, 0, 4, 1, 2, 1, 2], days: 2 },
  { name: 'Five Lanterns', sections: [2, 0, 1, 0, 3, 0, 1, 0, 2], days: 1 },
  { name: 'The Long Wall', sections: [3, 4, 3, 1, 1, 1, 1, 0, 1], days: 2 },
  { name: 'Tea Terraces', sections: [1, 1, 1, 2, 2, 2, 3, 0, 3], days: 2 },
  { name: 'Crow Crossing', sections: [0, 2, 0, 2, 1, 2, 0, 2, 0], days: 1 },
  { name: 'Moat Town', sections: [1, 2, 1, 2, 0, 2, 1, 4, 2], days: 2 },
  { name: 'Nine Roofs', sections: [2, 2, 1, 1, 3, 1, 2, 2, 1], days: 2 },
  { name: 'Four Shrines', sections: [3, 0, 2, 0, 0, 0, 2, 0, 3], days: 1 },
  { name: 'Cedar Stair', sections: [0, 2, 4, 1, 2, 3, 1, 3, 0], days: 2 },
  { name: 'Salt Harbour', sections: [2, 2, 2, 2, 0, 2, 2, 1, 2], days: 2 },
  { name: 'Fox Hollow', sections: [2, 1, 0, 2, 5, 2, 2, 2, 1], days: 2 },
];

export function dealDaily(date: string, dealer: Dealer): TacticsSetup {
  const { days, ...map } = MAPS[((dayNumber(date) % MAPS.length) + MAPS.length) % MAPS.length];
  const draw = (random: Random): TacticsSetup => drawSetup({ map, days }, random);
  return dealer.search({ label: 'daily', tries: 64, draw, miss: oddsOutside(0.55, 0.9) });
}
