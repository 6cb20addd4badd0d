/** Time as a table's limits see it, so that a test can move it on. */
export interface Clock {
  now(): number;
  /** Gives the way to cancel it. It does not keep the process alive. */
  after(ms: number, act: () => void): () => void;
}

export const REAL_CLOCK: Clock = {
  now: () => performance.now(),
  after(ms, act) {
    const timer = setTimeout(act, ms).unref();
    return () => clearTimeout(timer);
  },
};
