import { runJob, type JobInput, type JobName, type JobResult } from './jobs.js';

export interface Sensei {
  /** Once `signal` is aborted nobody is waiting, and the promise may never settle. */
  ask<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    signal?: AbortSignal,
  ): Promise<JobResult<Name>>;
}

/** For plain mode and commands, which have no frames to keep up and only wait for the answer. */
export const inProcessSensei: Sensei = {
  ask: async (name, input) => runJob(name, input),
};
