import type { CastleResult } from '../../engine/contest.js';
import { leadersSentence, overallLines, placeLines, progressWords } from '../../narration/contest.js';
import { comparisonLines } from '../../narration/games/tactics/results.js';
import { Contest } from '../../play/party/contest.js';
import type { Person } from '../../play/party/round.js';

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
