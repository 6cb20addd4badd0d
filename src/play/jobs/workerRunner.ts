import { Worker } from 'node:worker_threads';
import { InputError } from '#engine/util/errors.js';
import { pause } from '#saves/pause.js';
import type { JobInput, JobName, JobResult, JobRunner } from './jobs.js';
import { StopFlag } from './stopFlag.js';
import type { Reply, Request } from './worker.js';

interface Pending extends Request {
  signal?: AbortSignal;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** A job that nobody awaits is left this long to finish, since the next one can often use its table. */
const PATIENCE_MS = 750;

/** On the way out, the longest wait for a job to stop, and then the time for V8 to finish compiling for it. */
const STOPPING_MS = 1000;
const SETTLING_MS = 50;

/**
 * Runs jobs in one worker, one at a time, so that no key or frame ever waits for them. The worker is never
 * terminated, because Node can abort if a worker ends while V8 is compiling for it.
 */
export class WorkerRunner implements JobRunner {
  private worker?: Worker;
  private running?: Pending;
  private queue: Pending[] = [];
  private patience?: NodeJS.Timeout;
  private readonly flag = new StopFlag();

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

  /** Node terminates the worker as the program exits, so this first brings it to rest. */
  readonly rest = (): void => {
    if (!this.running) return;
    this.flag.raise();
    this.flag.waitUntilHeeded(STOPPING_MS);
    pause(SETTLING_MS);
  };

  private abandon(job: Pending): void {
    this.queue = this.queue.filter((waiting) => waiting !== job);
    if (job === this.running) this.patience = setTimeout(() => this.flag.raise(), PATIENCE_MS);
  }

  private runNext(): void {
    this.running ??= this.send(this.queue.shift());
    if (this.running) this.worker?.ref();
    else this.worker?.unref();
  }

  private send(job?: Pending): Pending | undefined {
    if (!job) return undefined;
    this.flag.beginJob();
    (this.worker ??= this.spawn()).postMessage({ name: job.name, input: job.input } satisfies Request);
    return job;
  }

  private spawn(): Worker {
    // A small nursery keeps the second heap from doubling the game's memory.
    return new Worker(this.script, {
      workerData: this.flag.memory,
      resourceLimits: { maxYoungGenerationSizeMb: 4 },
    })
      .on('message', (reply: Reply) => {
        if ('result' in reply) this.finish()?.resolve(reply.result);
        else this.finish()?.reject('refused' in reply ? new InputError(reply.refused) : reply.failed);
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
