import { runJob, type JobInput, type JobName, type JobResult } from './jobs.js';

export interface JobRunner {
  /** Once `signal` is aborted nobody is waiting, and the promise may never settle. */
  run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    signal?: AbortSignal,
  ): Promise<JobResult<Name>>;
}

/** For plain mode and commands, which have no frames to keep up and only wait for the answer. */
export const inProcessRunner: JobRunner = {
  run: async (name, input) => runJob(name, input),
};
