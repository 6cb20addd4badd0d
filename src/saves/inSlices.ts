import { setImmediate as nextTurn } from 'node:timers/promises';

/** A long search stops this often for keys, frames and signals. */
const SLICE_MS = 12;

/** Goes through a long list without keeping the event loop waiting. */
export async function* inSlices<Item>(items: Item[]): AsyncGenerator<Item> {
  let deadline = performance.now() + SLICE_MS;
  for (const item of items) {
    yield item;
    if (performance.now() < deadline) continue;
    await nextTurn();
    deadline = performance.now() + SLICE_MS;
  }
}
