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

  advance(ms: number) {
    this.time += ms;
    for (const timer of [...this.timers]) if (timer.at <= this.time && this.timers.delete(timer)) timer.act();
  }
}
