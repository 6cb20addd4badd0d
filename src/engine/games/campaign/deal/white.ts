import { tableOf, type Dealer } from '../../../dealer.js';
import { dealFortunes } from '../../../luck/fortune.js';
import { pick, shuffle, type Random } from '../../../luck/random.js';
import { range } from '../../../util/lists.js';
import { SECTION_COUNT } from '../../battle/grid.js';
import { drawSetup, drawTeam, oddsOutside } from '../../tactics/deal.js';
import type { CampaignSetup, Castle, ScoreTile, Tile } from '../setup.js';
import type { CampaignTypes } from '../types.js';

// Frozen: white belt deals the same runs for ever.
const TILE_KINDS: Omit<ScoreTile, 'space'>[] = [
  { name: 'Dojo', score: 'performance', change: 4 },
  { name: 'Shrine', score: 'ability', change: 6 },
  { name: 'Trap', score: 'performance', change: -4 },
  { name: 'Poison', score: 'ability', change: -6 },
];

const CASTLE_PLANS = [
  { space: 8, opponents: [1, 2, 2, 3], days: 1, minOdds: 0.8 },
  { space: 16, opponents: [1, 1, 2, 2, 3], days: 1, minOdds: 0.5 },
  { space: 25, opponents: [1, 1, 1, 2, 2, 3, 3, 4], days: 2, minOdds: 0.5 },
];

const RULES = { rules: 'short', prizesOffered: 0, riderLead: 0, alarm: 2 } as const;
const CASTLE_TRIES = 32;

function dealTiles(random: Random): Tile[] {
  return CASTLE_PLANS.flatMap((plan, leg) => {
    const first = leg === 0 ? 1 : CASTLE_PLANS[leg - 1].space + 1;
    const deck = shuffle([...TILE_KINDS, ...TILE_KINDS], random);
    return range(plan.space - first).map((index) => ({ space: first + index, ...deck[index] }));
  });
}

/** A castle's name, school and story, from the lines `space | name | school | story`. */
function drawTale(space: number, dealer: Dealer): string[] {
  const fitting = tableOf(dealer, 'castles.txt').filter((tale) => Number(tale[0]) === space);
  return pick(fitting, dealer.random(`lore ${space}`)).slice(1);
}

export function dealWhiteRoad(options: CampaignTypes['options'], dealer: Dealer): CampaignSetup {
  const team = drawTeam(dealer.random('team'));
  const castles = CASTLE_PLANS.map(({ space, opponents, days, minOdds }): Castle => {
    const [name, school, story] = drawTale(space, dealer);
    const sections = range(SECTION_COUNT).map((index) => opponents[index] ?? 0);
    const { map, captains } = dealer.search({
      label: `castle ${space}`,
      tries: CASTLE_TRIES,
      miss: oddsOutside(minOdds, 1),
      draw: (random) => drawSetup({ map: { name, sections: shuffle(sections, random) }, days, team }, random),
    });
    return { space, school, story, map, captains, days };
  });
  const tiles = dealTiles(dealer.random('tiles'));
  return {
    ...RULES,
    team,
    tiles,
    castles,
    retries: options.hard ? 0 : 1,

    ...dealFortunes(options, dealer),
  };
}
