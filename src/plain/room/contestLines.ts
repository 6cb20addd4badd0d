import type { CastleResult } from '../../engine/games/tactics/contest/standings.js';
import { comparisonLines } from '../../narration/games/tactics/contest/moves.js';
import {
  leadersSentence,
  overallLines,
  placeLines,
  progressWords,
} from '../../narration/games/tactics/contest/places.js';
import { Contest } from '../../play/room/contest.js';
import type { Person } from '../../play/room/round.js';

/** All that is said when a castle of a contest has ended. */
export function castleLines(result: CastleResult): string[] {
  const { standings } = result;
  return [
    ...placeLines(standings),
    ...comparisonLines(standings),
    ...overallLines(result),
    leadersSentence(result),
  ];
}

/** Gives a line on how far the others have got, whenever that has changed since it was last asked. */
export function progressTeller(): (contest?: Contest, own?: Person) => string[] {
  let last = '';
  return (contest, own) => {
    const others = contest?.castle.progress.filter(({ name }) => name !== own?.name) ?? [];
    const line = `Moves made: ${others.map(progressWords).join(', ')}.`;
    const isNews = line !== last && others.some(({ moves }) => moves > 0);
    last = line;
    return isNews ? [line] : [];
  };
}
