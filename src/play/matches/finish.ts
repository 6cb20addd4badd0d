import type { Refusal } from '#engine/game.js';
import type { JobRunner } from '../jobs/jobs.js';
import { adviceOn, adviceOnShow } from './advice.js';
import { NO_HINTS, type PlayerControls } from './controls.js';
import type { Match } from './match.js';
import { awaitsPerson, playInTurn } from './turns.js';

/**
 * Plays Sensei's moves for as long as the win is certain and `isWanted` says so, or says why it played none.
 * Each move that still needed thought counts as a hint.
 */
export async function finishIfCertain(
  match: Match,
  controls: PlayerControls,
  runner: JobRunner,
  isWanted: (move: unknown) => boolean,
): Promise<Refusal | undefined> {
  if (!match.mode.allowsHints) return { refused: NO_HINTS };
  const start = match.moves;
  let refusal: Refusal | undefined;
  while (awaitsPerson(match) && !refusal) {
    const { moves } = match;
    const advice = await adviceOn(match, runner);
    const move = advice?.choices[0].move;
    if (advice?.chance !== 1 || !isWanted(move)) break;
    refusal =
      (advice.isPlainWin ? undefined : controls.takeHint()) ??
      playInTurn(match, move, moves, { by: controls.signature });
  }
  return match.moves > start ? undefined : (refusal ?? { refused: 'The win is not certain yet.' });
}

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
