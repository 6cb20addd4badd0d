import type { Advice } from '#engine/advice.js';
import { assetLines } from '#engine/content/assets.js';
import { createDealer } from '#engine/dealer.js';
import type { Grade } from '#engine/game.js';
import { games, type GameId } from '#engine/games/list.js';
import type { SavedGame } from '#saves/format.js';
import { GAME_JOBS } from '../games/list.js';

type GameJobs = typeof GAME_JOBS;
type GameSignatures = {
  [Name in keyof GameJobs]: [...Parameters<GameJobs[Name]>, ReturnType<GameJobs[Name]>];
};

interface Signatures extends GameSignatures {
  deal: [{ game: GameId; options: unknown; seed: string }, unknown];
  advise: [{ game: GameId; state: unknown }, Advice | undefined];
  review: [SavedGame, unknown];
  grades: [{ save: SavedGame; ownMoves?: number[] }, Grade[]];
}

export type JobName = keyof Signatures;
export type JobInput<Name extends JobName> = Signatures[Name][0];
export type JobResult<Name extends JobName> = Signatures[Name][1];

/** All the work that can take longer than a frame. Plain data goes in and out, so it can run in a worker. */
export const jobs: { [Name in JobName]: (input: JobInput<Name>) => JobResult<Name> } = {
  deal: ({ game, options, seed }) => games[game].deal(options, createDealer(seed, assetLines)),
  advise: ({ game, state }) => games[game].advise?.(state),
  review: (save) => games[save.game].review(save),
  grades: ({ save, ownMoves }) => games[save.game].grades(save, ownMoves),
  ...GAME_JOBS,
};

export function runJob<Name extends JobName>(name: Name, input: JobInput<Name>): JobResult<Name> {
  return jobs[name](input);
}

export interface JobRunner {
  /** Once `signal` is aborted nobody is waiting, and the promise may never settle. */
  run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    signal?: AbortSignal,
  ): Promise<JobResult<Name>>;
}
