import { rankChoices, type Advice } from '#engine/advice.js';
import { leadingSeats } from '#engine/games/trail/walk.js';
import { gainOf } from '../board.js';
import { FEWEST_RACERS, type Race, type RaceMove } from '../model.js';
import { estimatedChances } from './estimate.js';
import { exactChances, openingChance } from './solver.js';

export type RaceAdvice = Advice<RaceMove> & { bySeat: number[]; isEstimate: boolean };

function standingAt(bySeat: number[], seat: number): RaceAdvice {
  return { chance: bySeat[seat], choices: [], bySeat, isEstimate: false };
}

export function adviseRace(race: Race): RaceAdvice {
  const { seat, names } = race;
  if (race.phase === 'over') {
    const winners = leadingSeats(race);
    return standingAt(
      names.map((_, other) => (winners.includes(other) ? 1 / winners.length : 0)),
      seat,
    );
  }
  if (race.phase === 'dealt')
    return standingAt([openingChance(race.board), 1 - openingChance(race.board)], seat);

  const isEstimate = names.length > FEWEST_RACERS || race.gone.length > 0;
  const faces = [...new Set(race.hand)];
  const outlooks = new Map(
    faces.map((face) => [face, (isEstimate ? estimatedChances : exactChances)(race, face)]),
  );
  const choices = rankChoices(
    faces.map((face) => ({
      move: { type: 'takeDie', face } as const,
      chance: outlooks.get(face)?.[seat] ?? 0,
    })),
    ({ face }) => gainOf(race, face),
  );
  return { chance: choices[0].chance, choices, bySeat: outlooks.get(choices[0].move.face) ?? [], isEstimate };
}
