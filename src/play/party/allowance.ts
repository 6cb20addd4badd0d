/** So much at once, and after that so much a second. */
export class Allowance {
  private left: number;
  private since = performance.now();

  constructor(
    private readonly burst: number,
    private readonly perSecond: number,
  ) {
    this.left = burst;
  }

  spend(amount: number): boolean {
    const now = performance.now();
    this.left = Math.min(this.burst, this.left + ((now - this.since) / 1000) * this.perSecond);
    this.since = now;
    if (amount > this.left) return false;
    this.left -= amount;
    return true;
  }
}
