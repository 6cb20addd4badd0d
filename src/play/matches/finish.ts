import type { JobRunner } from '../jobs/jobs.js';
import { adviceOn, adviceOnShow } from './advice.js';
import type { Match } from './match.js';
import { awaitsPerson, playInTurn } from './turns.js';

/**
 * Plays Sensei's moves for as long as the win is certain and `isWanted` says so, and says whether it played any.
 * Each move that still needed thought counts as a hint.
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
    if (!advice.isPlainWin) match.noteHint();
    if (playInTurn(match, move)) break;
  }
  return match.moves > start;
}

export const NOT_CERTAIN = 'The win is not certain yet.';

/** Gives up a battle that can no longer be won, and says whether it did. */
export async function resignIfLost(match: Match, runner: JobRunner): Promise<boolean> {
  const start = match.moves;
  for (;;) {
    const move = (await adviceOnShow(match, runner))?.resignation;
    if (!move || playInTurn(match, move)) return match.moves > start;
    match.wasResigned = true;
  }
}

export const LOST_CAUSE = 'This battle can no longer be won.';
