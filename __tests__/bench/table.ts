// Twenty guests at 80x24 play thirty turns of one Lantern Race on loopback, at normal speed.
import { EventEmitter } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { range, sum } from '../../src/engine/util/lists.js';
import { Session } from '../pty/session.js';
import { KEY } from '../support/keys.js';
import { closeTables, hostTable, SCREEN, stalledGuest, visit } from '../support/table.js';
import { residentMb } from './measures.js';

const GUESTS = 20;
const TURNS = 30;
const KEYS_PER_TURN = 6;

function arrival(guest, text: string): Promise<number> {
  const from = guest.heard.length;
  return guest.until(() => guest.heard.includes(text, from), text).then(() => performance.now());
}

/** Only the raw bytes are read, since twenty emulators would take the cores from the host. */
async function join(table, name: string, window = SCREEN.window) {
  const guest = await visit(table, { window, isEmulated: false });
  await guest.next(/sit down/);
  guest.send(`${name}\r`);
  await guest.next(/seated|Round/);
  return guest;
}

/** From Enter to the last frame of its animation. */
async function timeTurn(guest) {
  let last = performance.now();
  const start = last;
  const note = () => (last = performance.now());
  guest.on('change', note);
  guest.send('\r');
  while (performance.now() - last < 600) await pause(50);
  guest.off('change', note);
  return last - start;
}

const DEAL = ['--seed', 'a', '--speed', 'normal'];

/** The same turns, with the same dice, at one keyboard. */
async function aloneTimes(program: string) {
  const names = range(GUESTS).map((seat) => `Guest ${seat}`);
  const session = new Session(process.execPath, [program, 'race', '--players', names.join(), ...DEAL]);
  await session.waitFor(/wins about/);
  const player = Object.assign(new EventEmitter(), { send: (keys) => session.send(keys) });
  session.child.onData(() => player.emit('change'));
  const times = [];
  for (let turn = 0; turn < TURNS; turn++) times.push(await timeTurn(player));
  await Session.endAll();
  return times;
}

async function crowd(program: string, hasStalled: boolean) {
  const table = await hostTable(['race', '--watch', '--seats', `${GUESTS}`, ...DEAL], {
    command: [process.execPath, program],
  });
  const guests = [];
  for (let seat = 0; seat < GUESTS; seat++) guests.push(await join(table, `Guest ${seat}`));
  if (hasStalled) await stalledGuest(table, table.watch, { term: 'xterm-256color', ...SCREEN.window });
  await pause(1500);

  const arrows = [];
  const keys = [];
  const turns = [];
  const resident = [];
  for (let turn = 0; turn < TURNS; turn++) {
    const mover = guests[turn % GUESTS];
    for (const arrow of [KEY.right, KEY.left]) {
      const start = performance.now();
      const painted = arrival(mover, '┏');
      mover.send(arrow);
      arrows.push((await painted) - start);
    }
    const timed = timeTurn(mover);
    // Meanwhile others open and close their table page: a whole new frame, at the host's busiest.
    for (let key = 0; key < KEYS_PER_TURN; key++) {
      await pause(150);
      const other = guests[(turn + 2 + Math.floor(key / 2)) % GUESTS];
      const start = performance.now();
      const painted = arrival(other, key % 2 === 0 ? 'The table' : 'Standings');
      other.send('o');
      keys.push((await painted) - start);
    }
    turns.push(await timed);
    resident.push(residentMb(table));
    for (const guest of guests) guest.heard = '';
  }
  closeTables();
  const nearWorst = (times: number[]) => times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.95)];
  return {
    arrow: nearWorst(arrows),
    key: nearWorst(keys),
    turns,
    resident: Math.max(...resident),
  };
}

export async function benchTable(program: string, nodeStart: number) {
  const alone = await aloneTimes(program);
  const runs = [await crowd(program, false), await crowd(program, true)];
  const row = (name: string, target: string, figure) =>
    console.log(`| ${name} | ${target} | ${runs.map(figure).join(' | ')} |`);
  console.log(
    '| A table of 20 guests | Target | All reading | One more, stalled |\n| --- | --- | --- | --- |',
  );
  row('Key to paint, choosing a die', '≤ 2 x', ({ arrow }) => `${(arrow / nodeStart).toFixed(2)} x`);
  row(
    "Key to a whole new page, during another's turn",
    '≤ 2 x',
    ({ key }) => `${(key / nodeStart).toFixed(2)} x`,
  );
  row("A turn's animation, against alone", '≤ 1.25', ({ turns }) => (sum(turns) / sum(alone)).toFixed(2));
  row('Most resident, the host', '≤ 250 MB', ({ resident }) => `${resident.toFixed(0)} MB`);
}
