import type { Advice } from '../../engine/advice.js';
import type { GameId } from '../../engine/game.js';
import type { Review } from '../../engine/games/battle/sensei/review.js';
import { games } from '../../engine/games/list.js';
import { analysts, dealerFor } from '../../engine/sensei/analysts.js';
import type { SavedGame } from '../../saves/format.js';
import { readRecords, type Records } from '../records/records.js';

interface Signatures {
  deal: [{ game: GameId; options: unknown; seed: string }, unknown];
  advise: [{ game: GameId; state: unknown }, Advice | undefined];
  review: [SavedGame, Review];
  records: [{ folder: string; today: string }, Records];
}

export type JobName = keyof Signatures;
export type JobInput<Name extends JobName> = Signatures[Name][0];
export type JobResult<Name extends JobName> = Signatures[Name][1];

/** All the work that can take longer than a frame. Plain data goes in and out, so it can run in a worker. */
export const jobs: { [Name in JobName]: (input: JobInput<Name>) => JobResult<Name> } = {
  deal: ({ game, options, seed }) => games[game].deal(options, dealerFor(seed)),
  advise: ({ game, state }) => analysts[game].advise?.(state),
  review: (save) => analysts[save.game].review(save),
  records: ({ folder, today }) => readRecords(folder, today),
};

export function runJob<Name extends JobName>(name: Name, input: JobInput<Name>): JobResult<Name> {
  return jobs[name](input);
}
