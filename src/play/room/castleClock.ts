import { type Clock } from '../clock.js';

/** The time that one castle of a contest has taken. It ticks at each whole second while it runs. */
export class CastleClock {
  private elapsedMs: number;
  private running?: { since: number; cancel(): void };

  constructor(
    private readonly clock: Clock,
    private readonly limit: number | undefined,
    secondsLeft: number | undefined,
    private readonly onTick: () => void,
  ) {
    this.elapsedMs = 1000 * ((limit ?? 0) - (secondsLeft ?? limit ?? 0));
  }

  get isRunning(): boolean {
    return this.running !== undefined;
  }

  get elapsed(): number {
    return Math.floor(this.totalMs / 1000);
  }

  /** Nothing, if there is no limit. */
  get secondsLeft(): number | undefined {
    return this.limit && Math.max(0, this.limit - this.elapsed);
  }

  start(): void {
    if (this.running) return;
    const cancel = this.clock.after(1000 - (this.elapsedMs % 1000), () => {
      this.stop();
      this.start();
      this.onTick();
    });
    this.running = { since: this.clock.now(), cancel };
  }

  stop(): void {
    this.elapsedMs = this.totalMs;
    this.running?.cancel();
    this.running = undefined;
  }

  private get totalMs(): number {
    return this.elapsedMs + (this.running ? this.clock.now() - this.running.since : 0);
  }
}
