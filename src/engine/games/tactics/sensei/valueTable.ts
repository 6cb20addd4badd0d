export const UNKNOWN = -1;

/** Chances by positive 32-bit key. Typed arrays make it several times faster and smaller than a Map. */
export class ValueTable {
  private bits = 10;
  private keys = new Int32Array(1 << this.bits);
  private values = new Float64Array(1 << this.bits);
  private size = 0;

  get(key: number): number {
    const slot = this.slotOf(key);
    return this.keys[slot] === key ? this.values[slot] : UNKNOWN;
  }

  add(key: number, value: number): void {
    if (++this.size * 4 > this.keys.length * 3) this.grow();
    this.store(key, value);
  }

  clear(): void {
    this.keys.fill(0);
    this.size = 0;
  }

  private store(key: number, value: number): void {
    const slot = this.slotOf(key);
    this.keys[slot] = key;
    this.values[slot] = value;
  }

  /** Fibonacci hashing, then the next free slot. */
  private slotOf(key: number): number {
    const { keys } = this;
    let slot = Math.imul(key, 0x9e3779b1) >>> (32 - this.bits);
    while (keys[slot] !== 0 && keys[slot] !== key) slot = (slot + 1) & (keys.length - 1);
    return slot;
  }

  private grow(): void {
    const { keys, values } = this;
    this.bits++;
    this.keys = new Int32Array(1 << this.bits);
    this.values = new Float64Array(1 << this.bits);
    for (let slot = 0; slot < keys.length; slot++) {
      if (keys[slot] !== 0) this.store(keys[slot], values[slot]);
    }
  }
}
