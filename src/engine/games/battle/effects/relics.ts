import { CENTRE, DIAGONALS, placeOf } from '../grid.js';
import { heldNeighbours, type Effect } from './effect.js';

/** What relics can change on the road. What several give adds up. */
export interface RoadChanges {
  /** On each leg. */
  rerolls: number;
  /** Taken off the rider's die. */
  riderLag: number;
  /** Added to a tile's gain. */
  gains: number;
  /** Taken off a tile's loss. */
  wards: number;
}

export interface RelicEffect extends Effect {
  road?: Partial<RoadChanges>;
  /** Sensei's guess at what its `road` is worth on each leg, in points of one ninja's performance. */
  worth?: number;
}

/** Each changes a rule for the whole team. Its line is in `assets/road/finds.txt`. */
export const RELICS = {
  compass: {
    label: 'Compass',
    help: 'Diagonals flank: +2 performance for each that you hold.',
    gist: '+2 performance for each diagonal held',
    gives: { performance: 2 },
    sources: ({ section, isHeld }) => DIAGONALS[section].filter(isHeld),
    tells: '@ cuts the corner.',
  },
  standard: {
    label: 'Standard',
    help: 'Everyone has +1 ability for each neighbouring section that you hold.',
    gist: '+1 ability for each neighbour held',
    gives: { ability: 1 },
    sources: heldNeighbours,
    tells: '@ can see the standard from here.',
  },
  cloak: {
    label: 'Cloak',
    help: 'Gatekeepers, archers and moats affect nobody.',
    gist: 'all ignore gates, archers and moats',
    cancels: ['gatekeeper', 'archer', 'moat'],
    tells: '@ passes under the cloak.',
  },
  gong: {
    label: 'Gong',
    help: 'Drummers, monks and tyrants affect nobody.',
    gist: 'all ignore drummers, monks and tyrants',
    cancels: ['drummer', 'monk', 'tyrant'],
    tells: 'The gong drowns them out for @.',
  },
  ladder: {
    label: 'Ladder',
    help: 'Everyone has +6 performance in the top row.',
    gist: '+6 performance in the top row',
    gives: { performance: 6 },
    where: ({ section }) => placeOf(section)[0] === 1,
    tells: '@ goes up the ladder.',
  },
  mask: {
    label: 'Mask',
    help: 'One guard flees from any section that you flank from two sides.',
    gist: 'a guard flees if you hold two neighbours',
    gives: { flees: 1 },
    where: (site) => heldNeighbours(site).length >= 2,
    tells: 'A guard sees @ in the mask, and bolts.',
  },
  noose: {
    label: 'Noose',
    help: 'The first blow on the captain in the centre is doubled, once you hold three of his neighbours.',
    gist: 'hold three sides of 2 2 to double the first blow on its captain',
    gives: { ambush: 1 },
    where: (site) => site.section === CENTRE && heldNeighbours(site).length >= 3,
    tells: '@ draws the noose tight.',
  },
  mail: {
    label: 'Mail',
    help: 'Each blow on any ninja is 2 less, and at least 1.',
    gist: 'each blow on a ninja is 2 less',
    gives: { armour: 2 },
  },
  powder: {
    label: 'Powder',
    help: 'Whenever you claim a section, one guard falls in each neighbour that has one.',
    gist: 'every claim fells a guard next door',
    gives: { splash: 1 },
    tells: "@'s powder goes off through the wall.",
  },
  bones: {
    label: 'Bones',
    help: 'Once on each leg, the dice may be rolled again.',
    gist: 'roll the dice again, once a leg',
    road: { rerolls: 1 },
    worth: 2,
  },
  caltrops: {
    label: 'Caltrops',
    help: 'The rider moves 1 less than his die.',
    gist: 'the rider moves 1 less',
    road: { riderLag: 1 },
    worth: 2,
  },
  whetstone: {
    label: 'Whetstone',
    help: 'A Dojo or a Shrine gives 3 more.',
    gist: 'Dojos and Shrines give 3 more',
    road: { gains: 3 },
    worth: 2.5,
  },
  charm: {
    label: 'Charm',
    help: 'Traps and Poison do nothing.',
    gist: 'Traps and Poison do nothing',
    road: { wards: 6 },
    worth: 1.5,
  },
} satisfies Record<string, RelicEffect>;

export type Relic = keyof typeof RELICS;
export const RELIC_NAMES = Object.keys(RELICS) as Relic[];

export function relicOf(relic: Relic): RelicEffect {
  return RELICS[relic];
}
