import type { Trail, TrailEvent, TrailTypes } from '#engine/games/trail/model.js';
import { peopleOf } from '#engine/players.js';
import type { Line, Narrator } from '#narration/narrator.js';
import { highestLines, playerFlags, tellWalk } from './walk.js';

export const TRAIL_WELCOME = 'WELCOME TO LANTERN TRAIL!';

export const NO_CHOICES = 'Lantern Trail has no choices, so there is no skill to judge: it was all luck.';

export const TRAIL_GIST = 'Win by reaching space 25 first, or by having the top score when someone does.';
export const TRAIL_GOAL = 'Be first home, or score most';

export function rollPrompt(name: string): string {
  return `${name}, press Enter to roll the die.`;
}

export function trailResults(trail: Trail, finisher: number): [finished: string, end: string] {
  return [`${trail.names[finisher]} finished Lantern Trail!`, `Reached the end: ${trail.names[finisher]}`];
}

function tell(event: TrailEvent, _before: Trail, after: Trail): Line[] {
  const name = after.names[event.player];
  switch (event.type) {
    case 'rolled':
      return [
        { text: `${name} rolled a ${event.face}.`, player: event.player, isStrong: true },
        { picture: { die: event.face } },
      ];

    case 'finished':
      return [
        ...trailResults(after, event.player).map((text): Line => ({ text, mood: 'notable' })),
        ...highestLines(after),
      ];
    default:
      return tellWalk(event, after);
  }
}

export const trailNarrator: Narrator<TrailTypes> = {
  id: 'trail',
  title: 'Lantern Trail',
  tagline: 'The classic dice race, for 1 to 20 players',
  duration: '3 min',
  group: 'Start here',
  rules: [
    'Take turns to roll the die and move along 25 spaces. The first to reach or pass space 25 ends the game at once.',
    'Every other landing is good or bad, 50/50, and adds or takes away 1 to 100,000 points. Scores can go below zero.',
    'There are two honours: reaching the end, and the highest score. They need not go to the same player.',
  ],
  tell,
  prompt: (trail) => rollPrompt(trail.names[trail.seat]),
  answer: ({ type }) => type,
  flags: ({ setup }) => playerFlags(setup),
  verdict: () => [NO_CHOICES],
  sequel(setup) {
    const names = peopleOf(setup);
    const bots = setup.bots ?? (names.length > 1 ? [] : ['green']);
    return { title: 'try the Race', game: 'race', given: { names, bots } };
  },
};
