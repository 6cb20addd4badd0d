import { parentPort } from 'node:worker_threads';
import { InputError } from '../../engine/util/errors.js';
import { runJob, type JobInput, type JobName } from './jobs.js';

export interface Request {
  name: JobName;
  input: JobInput<JobName>;
}

export type Reply = { result: unknown } | { refused: string };

function answer({ name, input }: Request): Reply {
  try {
    return { result: runJob(name, input) };
  } catch (error) {
    if (error instanceof InputError) return { refused: error.message };
    throw error;
  }
}

parentPort?.on('message', (request: Request) => parentPort?.postMessage(answer(request)));
