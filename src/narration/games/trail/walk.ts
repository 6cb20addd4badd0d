import type { Trail, TrailSetup } from '#engine/games/trail/model.js';
import { playerFinishedBoard } from '#engine/games/trail/steps.js';
import { highestScore, type WalkEvent } from '#engine/games/trail/walk.js';
import type { Bounds } from '#engine/luck/random.js';
import { peopleOf, playersOf } from '#engine/players.js';
import { tellFortune } from '#narration/fortune.js';
import type { Line } from '#narration/narrator.js';
import { signed, withCommas } from '#narration/words.js';

// The words that Lantern Trail and Lantern Race have in common.

export function playerCountPrompt([min, max]: Bounds): string {
  return `How many players? (${min}-${max})`;
}

export function namePrompt(seat: number): string {
  return `Player ${seat + 1}, what is your name?`;
}

export function highestLine(trail: Trail, figure: (score: number) => string = withCommas): string {
  const { names, score } = highestScore(trail);
  return `Highest score: ${names.join(', ')} with ${figure(score)}`;
}

/** Scripts read the score, so plain mode's has no commas. */
export function highestLines(trail: Trail): Line[] {
  return [
    { text: highestLine(trail, String), only: 'plain' },
    { text: highestLine(trail), mood: 'notable', only: 'screen' },
  ];
}

/** A belt is how well a rival chooses, so it means nothing where there are no choices. */
export function rivalLines(trail: Trail, hasChoices: boolean): string[] {
  return playersOf(trail).flatMap(({ name, belt }) =>
    belt ? `${name} is a computer rival${hasChoices ? `, of ${belt} belt` : ''}.` : [],
  );
}

export function tellPoints(player: number, points: number, after: Trail): Line[] {
  return [
    { text: `${points >= 0 ? 'Added' : 'Subtracted'} ${Math.abs(points)} points.`, only: 'plain' },
    { text: `${after.names[player]} now has a score of ${after.score[player]}.`, only: 'plain' },
    {
      text: signed(points),
      figures: [`now ${withCommas(after.score[player])}`],
      mood: points >= 0 ? 'good' : 'bad',
      isStrong: true,
      only: 'screen',
      summary: {
        text: `${after.names[player]} ${'hand' in after ? 'took' : 'rolled'} ${after.roll?.face}`,
        brief: `${after.names[player]}: ${after.roll?.face}`,
        figures: [signed(points)],
        mood: points >= 0 ? 'good' : 'bad',
      },
    },
  ];
}

export function tellWalk(event: WalkEvent, after: Trail): Line[] {
  const name = after.names[event.player];
  switch (event.type) {
    case 'moved':
      return playerFinishedBoard(event.space)
        ? []
        : [{ text: `${name} is now on space ${event.space}.`, only: 'plain' }];
    case 'fortune':
      return [
        ...tellFortune(event.points >= 0, event.line),
        ...tellPoints(event.player, event.points, after),
      ];
    case 'left':
      return [{ text: `${name} has left the game.`, mood: 'notable' }];
  }
}

export function playerFlags(setup: TrailSetup): string[] {
  const names = peopleOf(setup).map((name) => name.replaceAll(',', ' '));
  return ['--players', names.join(), ...(setup.bots ? ['--bots', setup.bots.join()] : [])];
}
