import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { Session, type SessionOptions } from '../pty/session.js';
import { STRONG_TEAM } from '../support/games.js';
import { KEY } from '../support/keys.js';
import { ROOT, scratch } from '../support/program.js';

export const FRAME_END = '\x1b[?2026l';

export function median(values: number[]) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** From starting Node until `marker` is printed, or with no marker until it ends. */
export async function startTime(args: string[], marker?: string, options?: SessionOptions) {
  const start = performance.now();
  const session = new Session(process.execPath, args, options);
  const end = await (marker
    ? session.arrivalOf(marker)
    : new Promise<number>((resolve) => session.child.onExit(() => resolve(performance.now()))));
  await Session.endAll();
  return end - start;
}

/** Moves the cursor from side to side, at a brisk typing pace, once Sensei has settled. */
export async function cursorMoves(args: string[], options: SessionOptions) {
  const session = new Session(process.execPath, args, options);
  await session.waitFor(/win (chance )?[<>]?\d+%/);
  const fullFrame = Buffer.byteLength(session.output.slice(0, session.output.indexOf(FRAME_END)));
  // From the left edge, every one of these keys moves the cursor.
  session.send(KEY.left.repeat(2));
  await pause(100);
  const times = [];
  const bytes = [];
  for (let move = 0; move < 20; move++) {
    await pause(30);
    const start = performance.now();
    const from = session.output.length;
    const painted = session.arrivalOf(FRAME_END);
    session.send(move % 4 < 2 ? KEY.right : KEY.left);
    times.push((await painted) - start);
    bytes.push(Buffer.byteLength(session.output.slice(from)));
  }
  await Session.endAll();
  return { time: median(times), share: median(bytes) / fullFrame };
}

/** Times jobs in a new worker of the installed bundle, so the first finds nothing compiled or solved. */
export async function jobTimes(script: string, requests: object[]) {
  const worker = new Worker(script, { env: {} });
  const ask = async (request: object) => {
    const start = performance.now();
    worker.postMessage(request);
    await once(worker, 'message');
    return performance.now() - start;
  };
  // A job that does nothing, to wait out the worker's own start.
  await ask({ name: 'advise', input: { game: 'trail' } });
  const times = [];
  for (const request of requests) times.push(await ask(request));
  await worker.terminate();
  return times;
}

export function residentMb(session: { child: { pid?: number } }) {
  return (
    Number(execFileSync('ps', ['-o', 'rss=', '-p', String(session.child.pid)], { encoding: 'utf8' })) / 1024
  );
}

/** Starts the program, and leaves it time to write its code cache. */
export async function settle(args: string[], options: SessionOptions) {
  await new Session(process.execPath, args, options).waitFor(/\S/);
  await pause(500);
  await Session.endAll();
}

/** Once a screen has stood still for two seconds. */
export async function residentAtRest(args: string[], wanted: string | RegExp, options: SessionOptions) {
  const session = new Session(process.execPath, args, options);
  await session.waitFor(wanted);
  await pause(2000);
  const resident = residentMb(session);
  await Session.endAll();
  return resident;
}

/** A hundred games of Ninja Quest in one sitting, then a rest. */
export async function longSitting(program: string, options: SessionOptions) {
  const args = [
    '--expose-gc',
    '--require',
    join(ROOT, '__tests__/bench/probe.cjs'),
    program,
    'quest',
    '--map',
    'contested-valley',
  ];
  const file = join(scratch(), 'probe.json');
  const session = new Session(
    process.execPath,
    [...args, '--team', STRONG_TEAM, '--seed', 'a', '--speed', 'instant'],
    { ...options, env: { PROBE_FILE: file } },
  );
  const probe = async () => {
    session.child.kill('SIGURG');
    await pause(500);
    return existsSync(file) && JSON.parse(readFileSync(file, 'utf8'));
  };

  const heaps = [];
  const resident = [];
  for (let game = 1; game <= 100; game++) {
    await session.waitFor('Day 1 · 0 of 9');
    await session.send('s\r'.repeat(60)).waitFor('Play again');
    resident.push(residentMb(session));
    if (game === 10 || game === 100) heaps.push((await probe()).heapUsed);
    session.send('y');
  }
  await session.waitFor(/Day 1 · 0 of 9.*win/);
  await pause(300);
  const before = session.output.length;
  await pause(2000);
  const idle = { bytes: session.output.length - before, timers: (await probe()).timers };
  await Session.endAll();
  return { resident: Math.max(...resident), heapGrowth: heaps[1] / heaps[0] - 1, idle };
}

/** The most memory held while Sensei plays one game of any kind. */
export async function residentDuring(args: string[], options: SessionOptions) {
  const session = new Session(process.execPath, [...args, '--seed', 'a', '--speed', 'instant'], options);
  await session.waitFor('s Sensei');
  const samples = [];
  while (!session.text().includes('Play again?')) {
    if (samples.length > 2000) throw new Error(`The game never ended:\n${session.text()}`);
    session.send('s\r');
    await pause(150);
    samples.push(residentMb(session));
  }
  await Session.endAll();
  return Math.max(...samples);
}
