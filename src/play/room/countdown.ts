import type { Clock } from '../clock.js';

/** A tick that is later than this was held up by a suspended program or a sleeping computer, and nobody saw the clock. */
const LATEST_TICK_MS = 250;

/** The time that something has taken: a castle, a turn or a wait. It ticks at each whole second while it runs. */
export class Countdown {
  private elapsedMs: number;
  private running?: { since: number; cancel(): void };

  constructor(
    private readonly clock: Clock,
    private readonly limit: number | undefined,
    private readonly onTick: () => void,
    secondsLeft: number | undefined = limit,
  ) {
    this.elapsedMs = 1000 * ((limit ?? 0) - (secondsLeft ?? 0));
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
    const cancel = this.clock.after(this.msToTick, () => {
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

  private get msToTick(): number {
    return 1000 - (this.elapsedMs % 1000);
  }

  private get totalMs(): number {
    const sinceStart = this.running ? this.clock.now() - this.running.since : 0;
    return this.elapsedMs + Math.min(sinceStart, this.msToTick + LATEST_TICK_MS);
  }
}
