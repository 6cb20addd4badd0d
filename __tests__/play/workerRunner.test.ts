import { pathToFileURL } from 'node:url';
import { expect, test } from '@jest/globals';
import { WorkerRunner } from '../../src/play/jobs/workerRunner.js';
import { scratchFile } from '../support/program.js';

/** Answers with every input that this worker has seen, and never finishes the input "endless". */
const script = scratchFile(
  'worker.mjs',
  `import { parentPort } from 'node:worker_threads';
  const seen = [];
  parentPort.on('message', ({ input }) => {
    if (input === 'endless') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
    seen.push(input);
    parentPort.postMessage(input === 'bad' ? { refused: 'A bad map.' } : { result: seen });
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

test('a long job that nobody awaits is cancelled, and the next is answered', async () => {
  const runner = start();
  const abandoned = new AbortController();
  const first = runner.run('advise', 'first');
  void runner.run('advise', 'endless', abandoned.signal);
  await first;
  abandoned.abort();
  expect(await runner.run('advise', 'next')).toEqual(['next']);
});
