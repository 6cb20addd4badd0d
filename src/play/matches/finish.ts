import type { Advice } from '../../engine/advice.js';
import type { GameTypes } from '../../engine/types.js';
import type { JobRunner } from '../jobs/jobs.js';
import type { Match } from './match.js';

/**
 * Plays Sensei's moves for as long as the win is certain and `isWanted` says so, and says whether it played any.
 * That counts as one hint, unless there was nothing left to work out.
 */
export async function finishIfCertain<T extends GameTypes>(
  match: Match<T>,
  runner: JobRunner,
  isWanted: (move: T['move']) => boolean,
): Promise<boolean> {
  const start = match.moves;
  for (let seat = match.personToMove; seat !== undefined; seat = match.personToMove) {
    const advice = await adviceOn(match, runner);
    const move = advice?.choices[0].move;
    if (advice?.chance !== 1 || !isWanted(move)) break;
    if (match.moves === start && !advice.isPlainWin) match.noteHint();
    if (match.play(move, seat)) break;
  }
  return match.moves > start;
}

export function adviceOn(
  { save, state }: Pick<Match, 'save' | 'state'>,
  runner: JobRunner,
): Promise<Advice | undefined> {
  return runner.run('advise', { game: save.game, state });
}

export const NOT_CERTAIN = 'The win is not certain yet.';
