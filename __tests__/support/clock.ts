import { EventEmitter, once } from 'node:events';

/** Stands still until it is moved on. */
export class TestClock extends EventEmitter {
  private time = 0;
  private readonly timers = new Set<{ at: number; act: () => void }>();

  now() {
    return this.time;
  }

  after(ms: number, act: () => void) {
    const timer = { at: this.time + ms, act };
    this.timers.add(timer);
    this.emit('set');
    return () => void this.timers.delete(timer);
  }

  /** Waits until so many things are due in exactly this long. */
  async holds(ms: number, count = 1) {
    while ([...this.timers].filter(({ at }) => at === this.time + ms).length < count) await once(this, 'set');
  }

  /** Each timer goes off at its own moment, as it would in a running program. */
  advance(ms: number) {
    const end = this.time + ms;
    for (;;) {
      const [next] = [...this.timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      if (!next) break;
      this.timers.delete(next);
      this.time = Math.max(this.time, next.at);
      next.act();
    }
    this.time = end;
  }

  /** Time passes and no timer goes off, as in a program that is suspended. */
  sleep(ms: number) {
    this.time += ms;
  }
}
