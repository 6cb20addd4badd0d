import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/** V8 sets the heap's next limit at each full collection, and its first one is far away. */
function collectOnce(): void {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc()');
}

/** Every frame makes garbage, and left alone V8 grows the process by some 50 MB to collect it less often. */
export function keepMemorySmall(): void {
  const stopNurseryGrowing = (): void => setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--optimize-for-size');
  stopNurseryGrowing();
  // V8 puts that setting back whenever it makes a new heap.
  process.on('worker', (worker) => worker.once('online', stopNurseryGrowing));
  setImmediate(collectOnce);
}
