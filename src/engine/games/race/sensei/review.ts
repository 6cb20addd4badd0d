import { isMistake, isTie, type Choice } from '../../../advice.js';
import { playersOf } from '../../../players.js';
import type { History } from '../../../types.js';
import { maxBy, sum } from '../../../util/lists.js';
import type { Race, RaceMove, RaceMoveReview, RaceReview, RaceTypes } from '../model.js';
import { adviseRace } from './advice.js';

export function reviewRace(positions: Race[], { turns }: History<RaceTypes>): RaceReview {
  const advice = positions.map(adviseRace);
  const moves = turns.flatMap(({ move }, index): RaceMoveReview[] => {
    if (move.type === 'leave') return [];
    const { choices } = advice[index];
    const chanceOf = (choice?: Choice<RaceMove>): number => choice?.chance ?? 0;
    const [top, chosen] = [
      choices[0],
      choices.find((choice) => choice.move.type === 'takeDie' && choice.move.face === move.face),
    ].map(chanceOf);
    const isBest = isTie(top, chosen);
    const { seat: player, hand: dice } = positions[index];
    return [
      {
        number: index + 1,
        player,
        dice,
        move,
        best: isBest ? move : choices[0].move,
        skill: isBest ? 0 : chosen - top,
        chances: advice[index + 1].bySeat,
      },
    ];
  });
  const players = playersOf(positions[0]).map((player, seat) => {
    const start = advice[0].bySeat[seat];
    const result = advice[turns.length].bySeat[seat];
    const skill = sum(moves.map((move) => (move.player === seat ? move.skill : 0)));
    const shareKept = ({ number, player: mover, skill: lost }: RaceMoveReview): number => {
      const best = advice[number - 1].choices[0].chance ?? 0;
      return mover === seat && best > 0 ? 1 + lost / best : 1;
    };
    const accuracy = moves.reduce((kept, move) => kept * shareKept(move), 1);
    return { ...player, accuracy, start, skill, luck: result - start - skill, result };
  });
  return { isEstimate: advice.some(({ isEstimate }) => isEstimate), players, moves };
}

/** The worst choice that a person made. */
export function costliestDie({ players, moves }: RaceReview): RaceMoveReview | undefined {
  const mistakes = moves.filter(({ player, skill }) => isMistake({ skill }) && !players[player].belt);
  return mistakes.length > 0 ? maxBy(mistakes, ({ skill }) => -skill) : undefined;
}
