const IDLE = 0;
const WORKING = 1;
const STOPPING = 2;

/** A busy worker reads no messages, so it is told to stop through memory that both threads share. */
export class StopFlag {
  private readonly cell: Int32Array;

  constructor(readonly memory: SharedArrayBuffer = new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)) {
    this.cell = new Int32Array(memory);
  }

  get isRaised(): boolean {
    return Atomics.load(this.cell, 0) === STOPPING;
  }

  beginJob(): void {
    Atomics.store(this.cell, 0, WORKING);
  }

  /** It does nothing if the job has just ended by itself. */
  raise(): void {
    Atomics.compareExchange(this.cell, 0, WORKING, STOPPING);
  }

  endJob(): void {
    Atomics.store(this.cell, 0, IDLE);
    Atomics.notify(this.cell, 0);
  }

  /** Blocks this thread until the job that was told to stop has done so, or the time is up. */
  waitUntilHeeded(ms: number): void {
    Atomics.wait(this.cell, 0, STOPPING, ms);
  }
}
