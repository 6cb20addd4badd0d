import type { Advice } from '#engine/advice.js';
import type { JobRunner } from '../jobs/jobs.js';
import type { Match } from './match.js';

export function adviceOn(
  { save, state }: Pick<Match, 'save' | 'state'>,
  runner: JobRunner,
): Promise<Advice | undefined> {
  return runner.run('advise', { game: save.game, state });
}

/** The advice whose figures the player may see without asking for a hint. */
export function adviceOnShow(match: Match, runner: JobRunner): Promise<Advice | undefined> {
  return match.mode.showsWinChance ? adviceOn(match, runner) : Promise.resolve(undefined);
}
