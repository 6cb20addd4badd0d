import type { JobInput, JobName, JobResult, JobRunner } from './jobs.js';

/** For many screens that show one match: each position is weighed, and each save reviewed, once for them all. */
export function sharedRunner(runner: JobRunner): JobRunner {
  const answers = {
    advise: new WeakMap<object, Promise<unknown>>(),
    review: new WeakMap<object, Promise<unknown>>(),
  };
  return {
    run<Name extends JobName>(name: Name, input: JobInput<Name>) {
      const known =
        name === 'advise' || name === 'review' ? answers[name as keyof typeof answers] : undefined;
      const subject = 'state' in input ? (input.state as object) : input;
      const answer = known?.get(subject) ?? runner.run(name, input);
      known?.set(subject, answer);
      return answer as Promise<JobResult<Name>>;
    },
  };
}
