import type { JobRunner } from '../jobs/jobs.js';
import { adviceOn } from './advice.js';
import type { Match } from './match.js';
import { awaitsPerson, playInTurn } from './turns.js';

/**
 * Plays Sensei's moves for as long as the win is certain and `isWanted` says so, and says whether it played any.
 * That counts as one hint, unless there was nothing left to work out.
 */
export async function finishIfCertain(
  match: Match,
  runner: JobRunner,
  isWanted: (move: unknown) => boolean,
): Promise<boolean> {
  const start = match.moves;
  while (awaitsPerson(match)) {
    const advice = await adviceOn(match, runner);
    const move = advice?.choices[0].move;
    if (advice?.chance !== 1 || !isWanted(move)) break;
    if (match.moves === start && !advice.isPlainWin) match.noteHint();
    if (playInTurn(match, move)) break;
  }
  return match.moves > start;
}

export const NOT_CERTAIN = 'The win is not certain yet.';
