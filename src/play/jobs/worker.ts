import { parentPort, workerData } from 'node:worker_threads';
import { setCheckpoint } from '#engine/util/checkpoint.js';
import { InputError } from '#engine/util/errors.js';
import { runJob, type JobInput, type JobName } from './jobs.js';
import { StopFlag } from './stopFlag.js';

export interface Request {
  name: JobName;
  input: JobInput<JobName>;
}

/** A job that was stopped counts as failed, and nobody is waiting to hear of it. */
export type Reply = { result: unknown } | { refused: string } | { failed: unknown };

const flag = new StopFlag(workerData as SharedArrayBuffer);
setCheckpoint(() => {
  if (flag.isRaised) throw new Error('The job was stopped.');
});

/** No error gets out, since that would end the worker as abruptly as terminating it. */
function answer({ name, input }: Request): Reply {
  try {
    return { result: runJob(name, input) };
  } catch (error) {
    return error instanceof InputError ? { refused: error.message } : { failed: error };
  } finally {
    flag.endJob();
  }
}

parentPort?.on('message', (request: Request) => parentPort?.postMessage(answer(request)));
