import type { JobInput, JobName, JobResult, JobRunner } from './jobs.js';

const SHARED_JOBS: JobName[] = ['advise', 'adviseCastle', 'review'];

/** For many screens that show one match: each position is solved, and each save reviewed, once for them all. */
export function sharedRunner(runner: JobRunner): JobRunner {
  const answers = new Map(SHARED_JOBS.map((name) => [name, new WeakMap<object, Promise<unknown>>()]));
  return {
    run<Name extends JobName>(name: Name, input: JobInput<Name>) {
      const known = answers.get(name);
      const subject = 'state' in input ? (input.state as object) : input;
      const answer = known?.get(subject) ?? runner.run(name, input);
      known?.set(subject, answer);
      return answer as Promise<JobResult<Name>>;
    },
  };
}
