import { CORNERS, SECTIONS } from '../grid.js';
import { heldNeighbours, type Effect } from './effect.js';

export const MAX_ARTS = 2;

export const ARTS = {
  ambush: {
    label: 'Ambush',
    help: 'Her first blow on a captain is doubled, after armour.',
    gist: 'her first blow on a captain is doubled',
    gives: { ambush: 1 },
    tells: '@ drops from the rafters.',
  },
  evade: {
    label: 'Evade',
    help: 'The first blow aimed at her in a visit misses. Arrows are not blows.',
    gist: 'the first blow aimed at her misses',
    gives: { dodges: 1 },
    tells: '@ is not where the blow falls.',
  },
  iron: {
    label: 'Iron',
    help: 'Each blow on her is 5 less, and at least 1.',
    gist: 'each blow on her is 5 less',
    gives: { armour: 5 },
  },
  stealth: {
    label: 'Stealth',
    help: 'One guard, if there is one, flees as she enters, and counts as defeated.',
    gist: 'one guard flees as she enters',
    gives: { flees: 1 },
    tells: 'A guard hears @ behind him, and runs.',
  },
  shuriken: {
    label: 'Shuriken',
    help: 'When she claims a section, one guard falls in each neighbour that has one.',
    gist: 'her claim fells a guard on each side',
    gives: { splash: 1 },
    tells: "@'s shuriken fells a guard.",
  },
  pincer: {
    label: 'Pincer',
    help: 'A further +3 performance for each neighbouring section that you hold.',
    gist: 'a further +3 performance for each neighbour held',
    gives: { performance: 3 },
    sources: heldNeighbours,
    tells: '@ closes the pincer.',
  },
  ghost: {
    label: 'Ghost',
    help: 'Gatekeepers and archers do not affect her.',
    gist: 'she ignores gates and archers',
    cancels: ['gatekeeper', 'archer'],
    tells: '@ slips in, unseen.',
  },
  breaker: {
    label: 'Breaker',
    help: 'She has +2 performance, and swift and armoured captains and smiths do not affect her.',
    gist: '+2 performance; ignores armour, smiths and swift',
    gives: { performance: 2 },
    cancels: ['swift', 'armoured', 'smith'],
    tells: '@ knows where the weak spot is.',
  },
  hush: {
    label: 'Hush',
    help: 'She has +3 ability, and drummers, monks and sentries do not affect her.',
    gist: '+3 ability; ignores drummers, monks and sentries',
    gives: { ability: 3 },
    cancels: ['drummer', 'monk', 'sentry'],
    tells: 'A silence goes in with @.',
  },
  rooftop: {
    label: 'Rooftop',
    help: '+9 performance in a corner section.',
    gist: '+9 performance in a corner',
    gives: { performance: 9 },
    where: ({ section }) => CORNERS.includes(section),
    tells: '@ comes in over the corner tower.',
  },
  shelter: {
    label: 'Shelter',
    help: '+4 ability for each neighbouring section that you hold.',
    gist: '+4 ability for each neighbour held',
    gives: { ability: 4 },
    sources: heldNeighbours,
    tells: '@ has friends at her back.',
  },
  tide: {
    label: 'Tide',
    help: '+1 performance for each section that you hold.',
    gist: '+1 performance for each section held',
    gives: { performance: 1 },
    sources: ({ isHeld }) => SECTIONS.filter(isHeld),
    tells: '@ comes in with the tide.',
  },
} satisfies Record<string, Effect>;

export type Art = keyof typeof ARTS;
export const ART_NAMES = Object.keys(ARTS) as Art[];
