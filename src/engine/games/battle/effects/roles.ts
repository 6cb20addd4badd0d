import { CORNERS, NEIGHBOURS, SECTIONS } from '../grid.js';
import type { RoleEffect } from './effect.js';

const nextDoor = (section: number): number[] => NEIGHBOURS[section];
const atHome = (section: number): number[] => [section];

const elsewhere = (section: number): number[] => SECTIONS.filter((other) => other !== section);

/** A captain has at most one. It works until his section is claimed. */
export const ROLES = {
  archer: {
    label: 'Archer',
    noun: 'the archer',
    help: 'A ninja entering a neighbouring section first loses 5 ability, but keeps at least 1.',
    gist: 'entering next door costs 5 ability',
    reach: nextDoor,
    gives: { arrows: 5 },
    tells: 'An arrow finds @.',
    ends: 'The arrows stop.',
  },
  drummer: {
    label: 'Drummer',
    noun: 'the drummer',
    help: 'Neighbouring captains have +4 performance.',
    gist: 'captains next door +4 performance',
    reach: nextDoor,
    gives: { captainPerformance: 4 },
    tells: 'The drum drives the captain on.',
    ends: 'The drum falls silent.',
  },
  monk: {
    label: 'Monk',
    noun: 'the monk',
    help: 'Neighbouring captains have +8 ability.',
    gist: 'captains next door +8 ability',
    reach: nextDoor,
    gives: { captainAbility: 8 },
    tells: 'A chant steadies the captain.',
    ends: 'The chanting breaks off.',
  },
  gatekeeper: {
    label: 'Gate',
    noun: 'the gate',
    help: 'Neighbouring sections cannot be entered.',
    gist: 'sections next door are shut',
    reach: nextDoor,
    gives: { shut: 1 },
    ends: 'The gates swing open.',
  },
  swift: {
    label: 'Swift',
    noun: 'the swift captain',
    help: 'He strikes first.',
    gist: 'he strikes first',
    reach: atHome,
    gives: { captainStrikesFirst: 1 },
    tells: 'The captain is quicker than @.',
  },
  armoured: {
    label: 'Armour',
    noun: 'the armoured captain',
    help: 'Each blow on him is 5 less, and at least 1.',
    gist: 'each blow on him is 5 less',
    reach: atHome,
    gives: { captainArmour: 5 },
  },
  sentry: {
    label: 'Sentry',
    noun: 'the sentry',
    help: 'Neighbouring sections cannot be flanked.',
    gist: 'no flanking next door',
    reach: nextDoor,
    cancels: ['flanking'],
    tells: 'The sentry calls out, and @ must use the front door.',
    ends: 'The lookout is empty.',
  },
  smith: {
    label: 'Smith',
    noun: 'the smith',
    help: 'Each blow on a neighbouring captain is 3 less, and at least 1.',
    gist: 'blows on captains next door are 3 less',
    reach: nextDoor,
    gives: { captainArmour: 3 },
    ends: 'The forge goes cold.',
  },
  tyrant: {
    label: 'Tyrant',
    noun: 'the tyrant',
    help: 'A lord. Every other captain has +3 performance.',
    gist: 'all other captains +3 performance',
    reach: elsewhere,
    gives: { captainPerformance: 3 },
    tells: "The captain feels his lord's eye on him.",
    ends: 'The whole castle breathes out.',
  },
  warden: {
    label: 'Warden',
    noun: 'the warden',
    help: 'A lord. The four corners cannot be entered.',
    gist: 'the four corners are shut',
    reach: () => CORNERS,
    gives: { shut: 1 },
    ends: 'Four keys clatter down the stairs.',
  },
  eclipse: {
    label: 'Eclipse',
    noun: 'the eclipse',
    help: 'A lord. Flanking gives no performance in any other section.',
    gist: 'no flanking in any other section',
    reach: elsewhere,
    cancels: ['flanking'],
    tells: '@ goes in alone, in the dark.',
    ends: 'The moon comes out.',
  },
} satisfies Record<string, RoleEffect>;

export type Role = keyof typeof ROLES;
export const ROLE_NAMES = Object.keys(ROLES) as Role[];
