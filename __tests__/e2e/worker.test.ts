import { afterEach, expect, test } from '@jest/globals';
import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { games } from '#engine/games/list.js';
import { setCheckpoint } from '#engine/util/checkpoint.js';
import { runJob } from '#play/jobs/jobs.js';
import { StopFlag } from '#play/jobs/stopFlag.js';
import { hastyDealer, LINES, matchOf, OPTIONS } from '../support/games.js';
import { ROOT } from '../support/program.js';

const flag = new StopFlag();
const worker = new Worker(join(ROOT, 'dist', 'worker.js'), { workerData: flag.memory });

afterEach(() => {
  setCheckpoint();
  worker.unref();
});

async function adviceFromWorker(input: object, { isStale = false } = {}) {
  flag.beginJob();
  if (isStale) flag.raise();
  worker.postMessage({ name: 'advise', input });
  const [reply] = await once(worker, 'message');
  return reply;
}

test.each([
  ['Ninja Quest', 'quest', OPTIONS.quest],
  ['Tactics', 'tactics', OPTIONS.tactics],
  ['a race of two', 'race', { names: ['Aiko', 'Ren'], ...LINES }],
  ['a race of three', 'race', OPTIONS.race],
])(
  'a job for %s can be stopped anywhere, and later answers are still right',
  async (_name, game, options) => {
    const match = matchOf(game, 'stop', games[game].deal(options, hastyDealer('stop')));
    const input = { game, state: match.state };

    expect(await adviceFromWorker(input, { isStale: true })).toMatchObject({
      failed: { message: 'The job was stopped.' },
    });
    const { result } = await adviceFromWorker(input);

    // Here it is stopped ever later, until it gets through on what the earlier tries have left in its tables.
    let advice;
    let stops = 0;
    while (!advice) {
      let left = 8 ** stops;
      setCheckpoint(() => {
        if (--left === 0) throw new RangeError('Stop.');
      });
      try {
        advice = runJob('advise', input);
      } catch (error) {
        expect(error).toEqual(new RangeError('Stop.'));
        stops++;
      }
    }
    expect(stops).toBeGreaterThan(0);
    expect(advice).toEqual(result);
  },
);
