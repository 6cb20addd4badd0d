import type { Race, RaceEvent, RaceTypes } from '#engine/games/race/model.js';
import { isLastTurn } from '#engine/games/race/rules.js';
import { highestScore } from '#engine/games/trail/walk.js';
import type { Line, Narrator } from '#narration/narrator.js';
import { listed, signed } from '#narration/words.js';
import { highestLines, playerFlags, tellPoints, tellWalk } from '../trail/walk.js';
import { dieQuestion, raceReason } from './choices.js';
import { faceOf, raceVerdict } from './review.js';

export const RACE_WELCOME = 'WELCOME TO LANTERN RACE!';

export function raceEnding(race: Race): string {
  const { names } = highestScore(race);
  return `${listed(names)} ${names.length > 1 ? 'share' : 'wins'} Lantern Race!`;
}

function tell(event: RaceEvent, before: Race, after: Race): Line[] {
  if (event.type === 'ended') return [{ text: raceEnding(after), mood: 'notable' }, ...highestLines(after)];
  const name = after.names[event.player];
  switch (event.type) {
    case 'diceRolled': {
      const [first, second] = event.dice;
      const text =
        after.round === 1
          ? `${name} rolled a ${first} and a ${second}.`
          : `${name} was left a ${first}, and rolled a ${second}.`;
      return [{ text, only: 'plain' }];
    }
    case 'dieTaken':
      return [
        {
          text: `${name} takes the ${event.face} and leaves the ${after.left}.`,
          brief: `${name} takes the ${event.face}.`,
          player: event.player,
          isStrong: true,
        },
        { picture: { die: event.face } },
      ];
    case 'tollTaken': {
      const payer = after.names[event.from];
      return [
        {
          text: `${name} takes ${event.points} from ${payer}, and now has ${after.score[event.player]}.`,
          only: 'plain',
        },
        {
          text: `${signed(event.points)} from ${payer}`,
          mood: 'good',
          only: 'screen',
          summary: { text: `  from ${payer}`, figures: [signed(event.points)], mood: 'good' },
        },
      ];
    }
    case 'finished': {
      const isFirst = before.finisher === undefined && !isLastTurn(after);
      return [
        { text: `${name} reaches the end!${isFirst ? ' This round is the last.' : ''}`, mood: 'good' },
        ...tellPoints(event.player, event.points, after),
      ];
    }
    default:
      return tellWalk(event, after);
  }
}

export const raceNarrator: Narrator<RaceTypes> = {
  id: 'race',
  title: 'Lantern Race',
  tagline: 'Take one die and leave the other, for friends or rivals',
  duration: '4 min',
  group: 'Together',
  rules: [
    'Take one of two dice and move by it. The other is left for the next player, who rolls one more. In the first round everyone rolls both.',
    'The spaces lie face up, in 10,000s. Score the one that you land on, and take 10,000 from each player standing there.',
    'Reaching the end scores 100,000. That round is played out, and the highest score wins.',
  ],
  tell,
  prompt: (race) => `${dieQuestion(race)} (${race.hand.join(', ')}, or hint)`,
  answer: (move) => (move.type === 'takeDie' ? String(move.face) : move.type),
  describe: (_race, move) => `take the ${faceOf(move)}`,
  reason: raceReason,
  flags: ({ setup }) => [...playerFlags(setup), '--board', setup.board.join()],
  verdict: raceVerdict,
};
