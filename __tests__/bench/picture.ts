// Plays the built game in a pseudo-terminal, and records it as docs/play.svg.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { Session } from '../pty/session.js';
import { ROOT, scratch } from '../support/program.js';
import { Film } from './film.js';

const SAMPLE_MS = 72;
const film = new Film(80, 24);

/** Each step presses its keys, and then films for so many seconds. */
async function scene(args: string[], ready: RegExp, steps: [keys: string, seconds: number][]) {
  const session = Session.game(args);
  await session.waitFor(ready);
  for (const [keys, seconds] of steps) {
    session.send(keys);
    for (let time = 0; time < seconds * 1000; time += SAMPLE_MS) {
      await pause(SAMPLE_MS);
      await session.waitFor('');
      film.add(session, SAMPLE_MS);
    }
  }
  await Session.endAll();
}

const folder = (process.env.NINJA_TUI_SCRATCH = scratch());
await scene(['quest', '--map', 'contested-valley', '--seed', 'c'], /win chance [<>]?\d+%/, [
  ['', 2],
  ['l', 0.8],
  ['\r', 6],
]);
await scene(['trail', '--players', 'Aiko,Ren,Sora', '--seed', 'b'], /press Enter/, [
  ['', 1],
  ['\r', 3.2],
  ['\r', 3.2],
]);
await scene(['tactics', '--belt', 'green', '--seed', 'c'], /win chance [<>]?\d+%/, [
  ['', 1.6],
  ['s', 2.4],
]);
await scene(['campaign', '--belt', 'green', '--seed', 'c'], /Which clan/, [
  ['', 1.6],
  ['\r', 2.4],
  ['\r', 3],
]);

writeFileSync(join(ROOT, 'docs', 'play.svg'), film.svg());
rmSync(folder, { recursive: true });
