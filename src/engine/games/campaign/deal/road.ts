import type { Belt } from '#engine/belts.js';
import type { Dealer } from '#engine/dealer.js';
import { ART_NAMES } from '#engine/games/battle/effects/arts.js';
import { EFFECTS } from '#engine/games/battle/effects/list.js';
import { DEALT_RELICS, type Relic } from '#engine/games/battle/effects/relics.js';
import { dealFortunes } from '#engine/luck/fortune.js';
import { shuffle } from '#engine/luck/random.js';
import { chunk, range } from '#engine/util/lists.js';
import {
  CLAN_SIZE,
  type CampaignSetup,
  type Castle,
  type Offer,
  type PrizeKind,
  type Tile,
} from '../setup.js';
import type { CampaignTypes } from '../types.js';
import { RECRUITING_LEG, ROAD_PLANS, type RoadPlan } from './belts.js';
import { dealStronghold } from './castles.js';
import {
  campIn,
  clansIn,
  crossroadsIn,
  findsIn,
  lordsIn,
  recruitsIn,
  schoolsIn,
  tradesIn,
  type Draws,
  type Holder,
} from './content.js';
import { dansIn, hardshipsAt, type Hardships } from './hardships.js';

const LEG_SPACES = 8;
const CLANS_OFFERED = 3;
const PRIZES_OFFERED = 3;
const CROSSROADS_PER_LEG = 3;
const TRADES_PER_LEG = 3;
/** Enough that those on offer are left when those of no use to the team have been passed over. */
const PRIZES_DEALT = 7;

/** Two schools for each fork but the last, which is between two lords. No castle comes twice. */
function dealHolders({ legs, leftOut }: RoadPlan, dealer: Dealer): Holder[][] {
  const random = dealer.random('holders');
  const allowed = (holders: Holder[]): Holder[] =>
    shuffle(holders, random)
      .filter(({ rule, lord }) => !leftOut.some((name) => name === rule || name === lord))
      .map((holder) => ({ ...holder, roles: holder.roles.filter((role) => !leftOut.includes(role)) }));
  const schools = shuffle(schoolsIn(dealer), random)
    .map(allowed)
    .filter(({ length }) => length > 0);
  const inTurn = range(2 * (legs.length - 1)).map(
    (turn) => schools[turn % schools.length][Math.floor(turn / schools.length)],
  );
  return [...chunk(inTurn, 2), allowed(lordsIn(dealer)).slice(0, 2)];
}

function dealCastles(
  belt: Belt,
  hardships: Hardships,
  relics: Relic[],
  draws: Draws,
  dealer: Dealer,
): Castle[] {
  const random = dealer.random('prizes');
  const find = findsIn(dealer, draws);
  const recruits = chunk(shuffle(recruitsIn(dealer), random), PRIZES_OFFERED);
  // Each fork leads with relics that the others do not, so that one run shows many.
  const turned = <Item>(items: Item[], leg: number): Item[] =>
    range(PRIZES_DEALT).map((place) => items[(leg * PRIZES_OFFERED + place) % items.length]);
  const arts = shuffle(ART_NAMES, random);
  const offersOf = (kind: PrizeKind, leg: number, side: number): Offer[] => {
    if (kind === 'recruit') return recruits[side];
    // An art's line belongs to its scroll, which this run may also hold.
    return kind === 'art'
      ? turned(arts, leg).map((art) => ({
          label: EFFECTS[art].label,
          line: '',
          boon: { art, ...find(art).extras },
        }))
      : turned(relics, leg).map((relic) => ({
          label: EFFECTS[relic].label,
          line: find(relic).line,
          boon: { relic, ...find(relic).extras },
        }));
  };

  return dealHolders(ROAD_PLANS[belt], dealer).flatMap((holders, leg) => {
    const kinds: PrizeKind[] =
      leg === RECRUITING_LEG ? ['recruit', 'recruit'] : shuffle(['art', 'relic'], random);
    return holders.map((holder, side): Castle => {
      const { school, story, rule, ending } = holder;
      const kind = ending ? undefined : kinds[side];
      return {
        // The lord's leg has only the camp, and no tiles.
        space: leg * LEG_SPACES + (ending ? 1 : LEG_SPACES),
        school,
        story,
        ...dealStronghold(
          { belt, leg, holder, prize: kind, hardships },
          dealer.random(`castle ${holder.name}`),
        ),
        ...(kind ? { rule, prize: { kind, offers: offersOf(kind, leg, side) } } : { ending }),
      };
    });
  });
}

function dealTiles(legs: number, draws: Draws, dealer: Dealer): Tile[] {
  const random = dealer.random('tiles');
  const find = findsIn(dealer, draws);
  const arts = shuffle(ART_NAMES, random);
  const tales = chunk(shuffle(crossroadsIn(dealer, draws), random), CROSSROADS_PER_LEG);
  return range(legs).flatMap((leg) => {
    const scroll = { name: 'Scroll', boon: { art: arts[leg] }, line: find(arts[leg]).line };
    const deck = [
      ...shuffle(tradesIn(dealer, draws), random).slice(0, TRADES_PER_LEG),
      scroll,
      ...tales[leg].map((tale) => ({ name: 'Crossroads', ...tale })),
    ];
    return shuffle(deck, random).map((tile, index) => ({ space: leg * LEG_SPACES + index + 1, ...tile }));
  });
}

export function dealRoad(options: CampaignTypes['options'], dealer: Dealer): CampaignSetup {
  const { belt = 'white', dan, hard } = options;
  const hardships = hardshipsAt(dan ?? 0, dealer);
  const random = dealer.random('clans');
  const clans = shuffle(clansIn(dealer), random).slice(0, CLANS_OFFERED);
  // A relic at a crossroads is found nowhere else, so it is never one that the team has.
  const relics = shuffle(
    DEALT_RELICS.filter((relic) => !clans.some((clan) => clan.relic === relic)),
    random,
  );
  const draws: Draws = {
    anyRelic: () => relics.splice(-1)[0],
    victim: () => random.int(1, CLAN_SIZE),
    harsher: hardships.toll,
  };
  const tiles = dealTiles(ROAD_PLANS[belt].legs.length - 1, draws, dealer);
  const { alarm, riderLead, fewerPrizes } = hardships;
  return {
    belt,
    ...(dan && {
      dan,
      hardships: dansIn(dealer)
        .slice(0, dan)
        .map(({ name, about }) => `${name}: ${about}.`),
    }),
    hard,
    lanterns: hard ? 1 : hardships.lanterns,

    alarm,
    riderLead,
    prizesOffered: PRIZES_OFFERED,
    fewerPrizes,
    clans,
    tiles,
    castles: dealCastles(belt, hardships, relics, draws, dealer),
    camp: campIn(dealer, draws),
    ...dealFortunes(options, dealer),
  };
}
