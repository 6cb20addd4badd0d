import { Worker } from 'node:worker_threads';
import { InputError } from '../../engine/util/errors.js';
import type { JobInput, JobName, JobResult, JobRunner } from './jobs.js';
import type { Reply, Request } from './worker.js';

interface Pending extends Request {
  signal?: AbortSignal;
  resolve(result: unknown): void;
  reject(error: Error): void;
}

/** A job that nobody awaits is left this long to finish, since ending the worker would lose its tables. */
const PATIENCE_MS = 750;

/** Runs jobs in one worker, one at a time, so that no key or frame ever waits for them. */
export class WorkerRunner implements JobRunner {
  private worker?: Worker;
  private running?: Pending;
  private queue: Pending[] = [];
  private patience?: NodeJS.Timeout;

  constructor(private readonly script: URL) {}

  run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    signal?: AbortSignal,
  ): Promise<JobResult<Name>> {
    return new Promise((resolve, reject) => {
      const job: Pending = { name, input, signal, resolve, reject };
      signal?.addEventListener('abort', () => this.abandon(job), { once: true });
      this.queue.push(job);
      // Deferred, so that starting the worker comes after the frame that asked for it.
      setImmediate(() => this.runNext());
    });
  }

  private abandon(job: Pending): void {
    this.queue = this.queue.filter((waiting) => waiting !== job);
    if (job !== this.running) return;
    this.patience = setTimeout(() => {
      void this.worker?.removeAllListeners().terminate();
      this.worker = undefined;
      this.finish();
    }, PATIENCE_MS);
  }

  private runNext(): void {
    this.running ??= this.send(this.queue.shift());
    if (this.running) this.worker?.ref();
    else this.worker?.unref();
  }

  private send(job?: Pending): Pending | undefined {
    if (job)
      (this.worker ??= this.spawn()).postMessage({ name: job.name, input: job.input } satisfies Request);
    return job;
  }

  private spawn(): Worker {
    // A small nursery keeps the second heap from doubling the game's memory.
    return new Worker(this.script, { resourceLimits: { maxYoungGenerationSizeMb: 4 } })
      .on('message', (reply: Reply) => {
        if ('result' in reply) this.finish()?.resolve(reply.result);
        else this.finish()?.reject(new InputError(reply.refused));
      })
      .on('error', (error) => {
        this.worker = undefined;
        this.finish()?.reject(error);
      });
  }

  /** Moves on to the next job, and returns the last one unless its answer is stale. */
  private finish(): Pending | undefined {
    const job = this.running;
    clearTimeout(this.patience);
    this.running = undefined;
    this.runNext();
    return job?.signal?.aborted ? undefined : job;
  }
}
