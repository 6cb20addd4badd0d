import {
  MAX_PLAYERS,
  type Trail,
  type TrailEvent,
  type TrailTypes,
} from '../../../engine/games/trail/model.js';
import { highestScore, playerFinishedBoard } from '../../../engine/games/trail/steps.js';
import { tellFortune } from '../../fortune.js';
import type { Line, Narrator } from '../../narrator.js';
import { signed, withCommas } from '../../words.js';

export const TRAIL_WELCOME = 'WELCOME TO LANTERN TRAIL!';
export const PLAYER_COUNT_PROMPT = `How many players? (1-${MAX_PLAYERS})`;
export const NO_CHOICES = 'Lantern Trail has no choices, so there is no skill to judge: it was all luck.';

export function namePrompt(seat: number): string {
  return `Player ${seat + 1}, what is your name?`;
}

export function rollPrompt(name: string): string {
  return `${name}, press Enter to roll the die.`;
}

export function trailResults(trail: Trail, finisher: number): [finished: string, end: string, score: string] {
  const { names, score } = highestScore(trail);
  return [
    `${trail.names[finisher]} finished Lantern Trail!`,
    `Reached the end: ${trail.names[finisher]}`,
    `Highest score: ${names.join(', ')} with ${score}`,
  ];
}

function tell(event: TrailEvent, _before: Trail, after: Trail): Line[] {
  const name = after.names[event.player];
  switch (event.type) {
    case 'rolled':
      return [{ text: `${name} rolled a ${event.face}.`, mood: 'notable' }, { picture: { die: event.face } }];
    case 'moved':
      return playerFinishedBoard(event.space)
        ? []
        : [{ text: `${name} is now on space ${event.space}.`, only: 'plain' }];
    case 'fortune': {
      const { points, line, player } = event;
      return [
        ...tellFortune(points > 0, line),
        { text: `${points > 0 ? 'Added' : 'Subtracted'} ${Math.abs(points)} points.`, only: 'plain' },
        { text: `${name} now has a score of ${after.score[player]}.`, only: 'plain' },
        {
          text: ` ${signed(points)}`,
          figures: [`now ${withCommas(after.score[player])}`],
          mood: 'quiet',
          only: 'screen',
        },
      ];
    }
    case 'finished':
      return trailResults(after, event.player).map((text) => ({ text, mood: 'notable' }));
  }
}

export const trailNarrator: Narrator<TrailTypes> = {
  title: 'Lantern Trail',
  tagline: 'Dice and fortune for 1-20 players',
  duration: '3 min',
  group: 'Start here',
  rules: [
    'Take turns to roll the die and move along 25 spaces. The first to reach or pass space 25 ends the game at once.',
    'Every other landing is good or bad, 50/50, and adds or takes away 1 to 100,000 points. Scores can go below zero.',
    'There are two honours: reaching the end, and the highest score. They need not go to the same player.',
  ],
  tell,
  prompt: (trail) => rollPrompt(trail.names[trail.seat]),
  answer: () => 'roll',
  flags: ({ setup }) => ['--players', setup.names.map((name) => name.replaceAll(',', ' ')).join()],
  verdict: () => [NO_CHOICES],
};
