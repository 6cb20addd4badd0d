import { expect, test } from '@jest/globals';
import { pathToFileURL } from 'node:url';
import { WorkerRunner } from '#play/jobs/workerRunner.js';
import { scratchFile } from '../support/program.js';

/** Answers with every input that this worker has seen. It works on the input "endless" until it is told to stop. */
const script = scratchFile(
  'worker.mjs',
  `import { parentPort, workerData } from 'node:worker_threads';
  const flag = new Int32Array(workerData);
  const seen = [];
  parentPort.on('message', ({ input }) => {
    while (input === 'endless' && Atomics.load(flag, 0) === 1) Atomics.wait(flag, 0, 1, 10);
    seen.push(input);
    const faults = { bad: { refused: 'A bad map.' }, bug: { failed: new TypeError('A bug.') } };
    parentPort.postMessage(faults[input] ?? { result: seen });
  });`,
);
const start = () => new WorkerRunner(pathToFileURL(script));

test('one worker does the jobs in order and keeps what it knows, and a stale job is never run', async () => {
  const runner = start();
  const stale = new AbortController();
  const answers = [
    runner.run('advise', 'first'),
    runner.run('advise', 'stale', stale.signal),
    runner.run('advise', 'last'),
  ];
  stale.abort();
  expect(await answers[2]).toEqual(['first', 'last']);
  await expect(runner.run('deal', 'bad')).rejects.toThrow('A bad map.');
});

test('a long job that nobody awaits is told to stop, and the same worker answers the next', async () => {
  const runner = start();
  const abandoned = new AbortController();
  const first = runner.run('advise', 'first');
  void runner.run('advise', 'endless', abandoned.signal);
  await first;
  abandoned.abort();
  expect(await runner.run('advise', 'next')).toEqual(['first', 'endless', 'next']);
});

test('a job that fails costs only itself', async () => {
  const runner = start();
  await expect(runner.run('advise', 'bug')).rejects.toMatchObject({ name: 'TypeError', message: 'A bug.' });
  expect(await runner.run('advise', 'next')).toEqual(['bug', 'next']);
});
