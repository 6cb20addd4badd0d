/**
 * Shares one thread among many screens. Each turn of the event loop draws one of them, so a key never waits behind
 * more than that, and a screen that is waiting drops the frames that it misses.
 */
export class Pacer {
  private readonly waiting = new Set<() => void>();

  add(task: () => void): void {
    if (this.waiting.size === 0) setImmediate(() => this.runNext());
    this.waiting.add(task);
  }

  private runNext(): void {
    const [task] = this.waiting;
    this.waiting.delete(task);
    if (this.waiting.size > 0) setImmediate(() => this.runNext());
    task();
  }
}
