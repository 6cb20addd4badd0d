import type { Dealer } from '../../../dealer.js';
import { dealFortunes } from '../../../luck/fortune.js';
import { shuffle } from '../../../luck/random.js';
import { chunk, range } from '../../../util/lists.js';
import { ART_NAMES } from '../../battle/effects/arts.js';
import { EFFECTS } from '../../battle/effects/list.js';
import { RELIC_NAMES, type Relic } from '../../battle/effects/relics.js';
import { PRIZE_KINDS, type CampaignSetup, type Castle, type Offer, type Tile } from '../setup.js';
import type { CampaignTypes } from '../types.js';
import { dealStronghold, LEG_COUNT, type RoadBelt } from './castles.js';
import {
  clansIn,
  crossroadsIn,
  findsIn,
  lordsIn,
  recruitsIn,
  schoolsIn,
  type Crossroads,
  type Holder,
} from './content.js';
import { TILE_KINDS } from './white.js';

const RULES = { rules: 'long', prizesOffered: 3, riderLead: 0, alarm: 2 } as const;

const LEG_SPACES = 8;
const CLANS_OFFERED = 3;
const CROSSROADS_PER_LEG = 2;
/** Enough that those on offer are left when those of no use to the team have been passed over. */
const PRIZES_DEALT = 7;

/** Two schools for each fork but the last, which is between two lords. No castle comes twice. */
function dealHolders(dealer: Dealer): Holder[][] {
  const random = dealer.random('holders');
  const schools = shuffle(schoolsIn(dealer), random).map((castles) => shuffle(castles, random));
  const inTurn = range(2 * (LEG_COUNT - 1)).map(
    (turn) => schools[turn % schools.length][Math.floor(turn / schools.length)],
  );
  return [...chunk(inTurn, 2), shuffle(lordsIn(dealer), random).slice(0, 2)];
}

/** Those who join late have had time to train. */
function grown(offer: Offer, leg: number): Offer {
  const { recruit } = offer.boon;
  const scores = recruit && { performance: recruit.performance + leg, ability: recruit.ability + leg };
  return recruit ? { ...offer, boon: { recruit: { ...recruit, ...scores } } } : offer;
}

function dealCastles(belt: RoadBelt, relics: Relic[], dealer: Dealer): Castle[] {
  const random = dealer.random('prizes');
  const find = findsIn(dealer);
  const recruits = chunk(shuffle(recruitsIn(dealer), random), 3);
  const offersOf = (kind: (typeof PRIZE_KINDS)[number], leg: number): Offer[] => {
    if (kind === 'recruit') return recruits[leg].map((offer) => grown(offer, leg));
    // An art's line belongs to its scroll, which this run may also hold.
    const offers =
      kind === 'art'
        ? ART_NAMES.map((art) => ({
            label: EFFECTS[art].label,
            line: '',
            boon: { art, ...find(art).extras },
          }))
        : relics.map((relic) => ({
            label: EFFECTS[relic].label,
            line: find(relic).line,
            boon: { relic, ...find(relic).extras },
          }));
    return shuffle<Offer>(offers, random).slice(0, PRIZES_DEALT);
  };

  return dealHolders(dealer).flatMap((holders, leg) => {
    const kinds = shuffle(PRIZE_KINDS, random);
    return holders.map((holder, side): Castle => {
      const { school, story, rule, ending } = holder;
      const rest = ending
        ? { ending }
        : { rule, prize: { kind: kinds[side], offers: offersOf(kinds[side], leg) } };
      return {
        space: (leg + 1) * LEG_SPACES,
        school,
        story,
        ...dealStronghold(belt, leg, holder, dealer),
        ...rest,
      };
    });
  });
}

/** Each leg has one of each of the four plain tiles, a scroll and two crossroads. */
function dealTiles(crossroads: Crossroads[], dealer: Dealer): Tile[] {
  const random = dealer.random('tiles');
  const find = findsIn(dealer);
  const arts = shuffle(ART_NAMES, random);
  const tales = chunk(shuffle(crossroads, random), CROSSROADS_PER_LEG);
  return range(LEG_COUNT).flatMap((leg) => {
    const scroll = { name: 'Scroll', art: arts[leg], line: find(arts[leg]).line };
    const deck = [...TILE_KINDS, scroll, ...tales[leg].map((tale) => ({ name: 'Crossroads', ...tale }))];
    return shuffle(deck, random).map((tile, index) => ({ space: leg * LEG_SPACES + index + 1, ...tile }));
  });
}

export function dealBeltRoad(
  options: CampaignTypes['options'] & { belt: RoadBelt },
  dealer: Dealer,
): CampaignSetup {
  const { belt } = options;
  const retries = options.hard || belt === 'black' ? 0 : 1;
  const random = dealer.random('clans');
  const clans = shuffle(clansIn(dealer), random).slice(0, CLANS_OFFERED);

  // A relic at a crossroads is found nowhere else, so it is never one that the team has.
  const unique = shuffle(
    RELIC_NAMES.filter((relic) => !clans.some((clan) => clan.relic === relic)),
    random,
  );
  const crossroads = crossroadsIn(dealer, () => unique.pop() ?? RELIC_NAMES[0]).filter(
    ({ offers }) => retries > 0 || offers.every(({ boon }) => !boon.retries),
  );
  return {
    ...RULES,
    belt,
    clans,
    tiles: dealTiles(crossroads, dealer),
    castles: dealCastles(belt, [...unique, ...clans.map(({ relic }) => relic)], dealer),
    retries,

    ...dealFortunes(options, dealer),
  };
}
