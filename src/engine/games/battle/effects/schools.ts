import { CENTRE, MAP_SIDE, NEIGHBOURS, placeOf, SECTION_COUNT } from '../grid.js';
import { heldNeighbours, type Effect } from './effect.js';

/** Each rival school's own rule, which holds throughout its castles. */
export const SCHOOL_RULES = {
  moat: {
    label: 'Moat',
    help: 'A ninja entering the middle row first loses 4 ability, but keeps at least 1.',
    gist: 'entering the middle row costs 4 ability',
    gives: { ability: -4 },
    where: ({ section }) => placeOf(section)[0] === 2,
    tells: '@ wades the moat.',
  },
  charge: {
    label: 'Charge',
    help: 'A captain strikes first while his school holds the section below him.',
    gist: 'a captain strikes first until you hold the section below him',
    gives: { captainStrikesFirst: 1 },
    where: ({ section, isHeld }) => section + MAP_SIDE < SECTION_COUNT && !isHeld(section + MAP_SIDE),
    tells: 'The captain is already charging at @.',
  },
  vigil: {
    label: 'Vigil',
    help: 'Flanking from one side alone gives nothing.',
    gist: 'flanking needs two neighbours held',
    cancels: ['flanking'],
    where: (site) => heldNeighbours(site).length < 2,
    tells: 'They were watching that side for @.',
  },
  flock: {
    label: 'Flock',
    help: 'A captain has +2 performance for each neighbouring section that his school holds.',
    gist: 'captains +2 performance for each neighbour not yours',
    gives: { captainPerformance: 2 },
    sources: ({ section, isHeld }) => NEIGHBOURS[section].filter((next) => !isHeld(next)),
    tells: 'The captain has company, and knows it.',
  },
  foxfire: {
    label: 'Foxfire',
    help: 'Until you hold the centre, every other captain has +7 ability.',
    gist: 'other captains +7 ability until you hold 2 2',
    gives: { captainAbility: 7 },
    where: ({ section, isHeld }) => section !== CENTRE && !isHeld(CENTRE),
    tells: 'By foxfire, the captain looks enormous.',
  },
} satisfies Record<string, Effect>;

export type SchoolRule = keyof typeof SCHOOL_RULES;
export const SCHOOL_RULE_NAMES = Object.keys(SCHOOL_RULES) as SchoolRule[];
