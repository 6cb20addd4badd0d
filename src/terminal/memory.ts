import { setFlagsFromString } from 'node:v8';

/** Every frame makes garbage, and left alone V8 grows the process by some 50 MB to collect it less often. */
export function keepMemorySmall(): void {
  const stopNurseryGrowing = (): void => setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--optimize-for-size');
  stopNurseryGrowing();
  // V8 puts that setting back whenever it makes a new heap.
  process.on('worker', (worker) => worker.once('online', stopNurseryGrowing));
}
