// Only the benchmark of a room, from the working tree's build. It takes three minutes.
import { range } from '#engine/util/lists.js';
import { PROGRAM } from '../support/program.js';
import { median, startTime } from './measures.js';
import { benchRoom } from './table.js';

const starts = [];
for (const args of range(21).map(() => ['-e', '0'])) starts.push(await startTime(args));
console.log(`A bare Node start took ${median(starts).toFixed(1)} ms.`);
await benchRoom(PROGRAM, median(starts));
