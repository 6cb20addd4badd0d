import type { Clock } from '../clock.js';

/** So much at once, and after that so much a second. */
export class RateLimiter {
  private left: number;
  private since: number;

  constructor(
    private readonly burst: number,
    private readonly perSecond: number,
    private readonly clock: Clock,
  ) {
    this.left = burst;
    this.since = clock.now();
  }

  spend(amount: number): boolean {
    const now = this.clock.now();
    this.left = Math.min(this.burst, this.left + ((now - this.since) / 1000) * this.perSecond);
    this.since = now;
    if (amount > this.left) return false;
    this.left -= amount;
    return true;
  }
}
