import { isMistake, isTie, type Choice } from '#engine/advice.js';
import { COMPUTER, playersOf } from '#engine/players.js';
import type { History } from '#engine/types.js';
import { maxBy, sum } from '#engine/util/lists.js';
import type { Race, RaceMove, RaceMoveReview, RaceReview, RaceTypes } from '../model.js';
import { adviseRace } from './advice.js';

export function reviewRace(positions: Race[], { turns }: History<RaceTypes>): RaceReview {
  const advice = positions.map(adviseRace);
  const entrants = playersOf(positions[0]);
  const moves = turns.flatMap(({ move, by }, index): RaceMoveReview[] => {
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
        ...(by === COMPUTER && !entrants[player].belt && { isStandIn: true }),
      },
    ];
  });
  const players = entrants.map((player, seat) => {
    const start = advice[0].bySeat[seat];
    const result = advice[turns.length].bySeat[seat];
    const made = moves.filter((move) => move.player === seat);
    const own = made.filter(({ isStandIn }) => !isStandIn);
    const skill = sum(own.map((move) => move.skill));
    const shareKept = ({ number, skill: lost }: RaceMoveReview): number => {
      const best = advice[number - 1].choices[0].chance ?? 0;
      return best > 0 ? 1 + lost / best : 1;
    };
    const isComputers = made.length > 0 && own.length === 0;
    const accuracy = isComputers ? null : own.reduce((kept, move) => kept * shareKept(move), 1);
    return { ...player, accuracy, start, skill, luck: result - start - skill, result };
  });
  return { isEstimate: advice.some(({ isEstimate }) => isEstimate), players, moves };
}

/** The worst choice that a person made. */
export function costliestDie({ players, moves }: RaceReview): RaceMoveReview | undefined {
  const mistakes = moves.filter(
    ({ player, skill, isStandIn }) => isMistake({ skill }) && !players[player].belt && !isStandIn,
  );
  return mistakes.length > 0 ? maxBy(mistakes, ({ skill }) => -skill) : undefined;
}
