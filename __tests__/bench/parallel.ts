import { fork } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { range } from '#engine/util/lists.js';

/** Runs numbered tasks on every core, in copies of the calling script. The copies never return from this. */
export async function inParallel<Result>(tasks: (() => Result)[]): Promise<Result[]> {
  if (process.send) {
    process.on('message', (index: number) => process.send!(tasks[index]() as object));
    return new Promise(() => {});
  }
  const results: Result[] = [];
  let next = 0;
  const work = async () => {
    const child = fork(process.argv[1], process.argv.slice(2));
    for (let index = next++; index < tasks.length; index = next++) {
      child.send(index);
      [results[index]] = await once(child, 'message');
    }
    child.disconnect();
  };
  await Promise.all(range(availableParallelism()).map(work));
  return results;
}
