import { CENTRE, DIAGONALS, MAP_SIDE, placeOf } from '../grid.js';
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
  /** Lanterns lit by a castle that is taken whole. */
  relights: number;
  /** Lanterns lit by reaching a gate with no pip to spare. */
  sparks: number;
  /** Performance that captains lose when the team is at their gate before the rider. */
  surprise: number;
  /** Ability that everyone gains at each alarm. */
  drill: number;
}

export interface RelicEffect extends Effect {
  road?: Partial<RoadChanges>;
  /** Sensei's guess at what its `road` is worth on each leg, in points of one ninja's performance. */
  worth?: number;
  /** If given, it works only in a battle that begins with such a number of lanterns. */
  when?(lanterns: number): boolean;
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
    help: 'The first blow on the captain in the centre is doubled, once you hold three sections beside it.',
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
    help: 'Traps and Poison cost a ninja nothing.',
    gist: 'Traps and Poison cost a ninja nothing',
    road: { wards: 6 },
    worth: 1,
  },
  needle: {
    label: 'Needle',
    help: 'Everyone has +6 performance in a section that has no guard left.',
    gist: '+6 performance where no guard is left',
    gives: { performance: 6 },
    where: ({ guards }) => guards === 0,
    tells: '@ has the captain to herself, and takes aim.',
  },
  screen: {
    label: 'Screen',
    help: 'In a section that has no guard left, one more blow aimed at a ninja misses.',
    gist: 'where no guard is left, one blow on a ninja misses',
    gives: { dodges: 1 },
    where: ({ guards }) => guards === 0,
    tells: 'The captain runs the painted tiger through. @ was behind the heron.',
  },
  thread: {
    label: 'Thread',
    help: 'The first blow on a captain in the top row is doubled, once you hold the section below him.',
    gist: 'in the top row, hold the section below to double the first blow on a captain',
    gives: { ambush: 1 },
    where: ({ section, isHeld }) => placeOf(section)[0] === 1 && isHeld(section + MAP_SIDE),
    tells: '@ pulls the thread, and he looks down.',
  },
  beacon: {
    label: 'Beacon',
    help: 'While five or more lanterns are lit, every captain is dazzled: -3 performance.',
    gist: 'with 5 or more lanterns, captains -3 performance',
    gives: { captainPerformance: -3 },
    when: (lanterns) => lanterns >= 5,
    tells: '@ comes out of the glare.',
  },
  embers: {
    label: 'Embers',
    help: 'While three lanterns or fewer are lit, everyone has +4 performance.',
    gist: 'with 3 lanterns or fewer, +4 performance for all',
    gives: { performance: 4 },
    when: (lanterns) => lanterns <= 3,
    tells: '@ is at home in the dark.',
  },
  wick: {
    label: 'Wick',
    help: 'Taking a castle whole lights a lantern.',
    gist: 'a castle taken whole lights a lantern',
    road: { relights: 1 },
    worth: 5,
    tells: 'The wick takes light from the castle hearth.',
  },
  flint: {
    label: 'Flint',
    help: 'Reaching a gate by exactly the number on your die lights a lantern.',
    gist: 'reach a gate by an exact die to light a lantern',
    road: { sparks: 1 },
    worth: 4,
    tells: 'The last step strikes the flint.',
  },
  sandals: {
    label: 'Sandals',
    help: 'If you reach a castle before the rider does, its captains lose 4 performance.',
    gist: 'beat the rider to a gate, and its captains lose 4 performance',
    road: { surprise: 4 },
    worth: 3,
    tells: 'Nobody heard the sandals, and the captains are half dressed.',
  },
  bell: {
    label: 'Bell',
    help: 'Each alarm that the rider raises gives everyone +2 ability, for good.',
    gist: 'all gain 2 ability whenever the rider warns',
    road: { drill: 2 },
    worth: 3,
    tells: 'The bell answers the alarm, and the team drills all night.',
  },
} satisfies Record<string, RelicEffect>;

export type Relic = keyof typeof RELICS;
export const RELIC_NAMES = Object.keys(RELICS) as Relic[];

/** These only added to a score. Saved runs may still hold them, but no deal does. */
const RETIRED: Relic[] = ['standard', 'whetstone'];
export const DEALT_RELICS = RELIC_NAMES.filter((relic) => !RETIRED.includes(relic));

export function relicOf(relic: Relic): RelicEffect {
  return RELICS[relic];
}
