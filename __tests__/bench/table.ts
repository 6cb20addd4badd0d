import { EventEmitter } from 'node:events';
import { readFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { sectionName } from '#engine/games/battle/grid.js';
import { readyNinjas } from '#engine/games/battle/queries.js';
import { claimChance } from '#engine/games/battle/sensei/fight.js';
import { greedy, planner } from '#engine/games/tactics/sensei/policies.js';
import { tactics } from '#engine/games/tactics/tactics.js';
import { randomFor } from '#engine/luck/random.js';
import { maxBy, range, sum } from '#engine/util/lists.js';
import { jobs } from '#play/jobs/jobs.js';
import { Session } from '../pty/session.js';
import { matchOf } from '../support/games.js';
import { KEY } from '../support/keys.js';
import { playOut, policyPlayer } from '../support/players.js';
import { ROOT, scratch } from '../support/program.js';
import { closeTables, hostTable, SCREEN, sitDown, stalledGuest, visit } from '../support/table.js';
import { FRAME_END, median, residentMb } from './measures.js';

// Twenty guests at 80x24 play thirty turns of one Lantern Race on loopback, at normal speed.

const GUESTS = 20;
const TURNS = 30;
const KEYS_PER_TURN = 6;

const nearWorst = (times: number[]) => times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.95)];

function arrival(guest, text: string): Promise<number> {
  const from = guest.heard.length;
  return guest.until(() => guest.heard.includes(text, from), text).then(() => performance.now());
}

/** Only the raw bytes are read, since twenty emulators would take the cores from the host. */
async function join(table, name: string, window = SCREEN.window) {
  const guest = await visit(table, { window, isEmulated: false });
  await guest.next(/sit down/);
  guest.send(`${name}\r`);
  await guest.next(/seated|Round|CONTEST|ready/);
  return guest;
}

/** The cursor starts on whoever is likeliest in its section. */
function tabsTo(battle, { ninja, section }) {
  const ready = readyNinjas(battle).map(({ id }) => id);
  const likeliest = maxBy(ready, (id) => claimChance(battle, { ninja: id, section }));
  return (ready.indexOf(ninja) - ready.indexOf(likeliest) + ready.length) % ready.length;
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
  await session.waitFor(/(wins|chance) about/);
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
      // With two equal dice there is nothing to choose, and so nothing is painted.
      const end = await Promise.race([painted, pause(2000)]);
      if (!end) break;
      arrows.push(end - start);
    }
    const timed = timeTurn(mover);
    // Meanwhile others open and close their table page: a whole new frame, at the host's busiest.
    for (let key = 0; key < KEYS_PER_TURN; key++) {
      await pause(150);
      const other = guests[(turn + 2 + Math.floor(key / 2)) % GUESTS];
      const start = performance.now();
      const painted = arrival(other, key % 2 === 0 ? 'People and choices' : 'Score');
      other.send('o');
      keys.push((await painted) - start);
    }
    turns.push(await timed);
    resident.push(residentMb(table));
    for (const guest of guests) guest.heard = '';
  }
  closeTables();

  return {
    arrow: nearWorst(arrows),
    key: nearWorst(keys),
    turns,
    resident: Math.max(...resident),
  };
}

const THINKING_MS = 600;
const CONTESTANTS = 40;

/** Everyone moves at once on a board of their own: half as the planner would, and half greedily. */
async function contest(program: string) {
  const options = { belt: 'black' };
  const setup = jobs.deal({ game: 'tactics', options, seed: 'a' });
  const lines = range(CONTESTANTS).map((seat) => {
    const player = policyPlayer(seat % 2 === 0 ? planner : greedy);
    const random = randomFor(`guest ${seat}`, 'ties');
    return playOut(matchOf('tactics', 'a', setup), (match) => player(match, random));
  });
  const terms = ['--belt', 'black', '--castles', '2', '--time', '600'];
  const table = await hostTable(['contest', ...terms, '--watch', '--seats', `${CONTESTANTS}`, ...DEAL], {
    command: [process.execPath, program],
  });
  const guests = [];
  for (let seat = 0; seat < CONTESTANTS; seat++) guests.push(await join(table, `Guest ${seat}`));
  await Promise.all(guests.map((guest) => guest.until(() => /CONTEST|ready/.test(guest.heard), 'the board')));
  // Everyone says that they are ready, which starts the clock.
  await pause(1500);
  for (const guest of guests) guest.send('\r');
  await pause(1500);

  const keys = [];
  const resident = [];
  let lastMove = 0;
  async function playLine(guest, { save, timeline }, seat: number) {
    await pause(seat * 100);
    for (const [index, { move }] of save.turns.entries()) {
      const before = timeline.stateAfterMove(index);
      const tabs = move.type === 'send' ? tabsTo(before, move) : 0;
      // One digit at a time always changes the prompt, even where the cursor is on that section already.
      const aim =
        move.type === 'send' ? [...sectionName(move.section).split(' '), ...Array(tabs).fill('\t')] : [];
      for (const key of aim) {
        const start = performance.now();
        const painted = arrival(guest, FRAME_END);
        guest.send(key);
        keys.push((await Promise.race([painted, pause(2000, NaN)])) - start);
        await pause(THINKING_MS);
      }
      guest.send((move.type === 'send' ? '\r' : 'e') + (tactics.forfeits(before, move) ? 'y' : ''));
      lastMove = performance.now();
      if (seat === 0) resident.push(residentMb(table));
      await pause(4 * THINKING_MS);
    }
    // A board that has not gone as its line did is given up.
    while (!table.heard.includes(`Guest ${seat} is done.`)) {
      guest.send(' ey');
      lastMove = performance.now();
      await pause(4 * THINKING_MS);
    }
  }
  const shown = [];
  for (const guest of guests)
    guest.on('change', function note() {
      if (!guest.heard.includes('compare', guest.heard.length - 20_000)) return;
      shown.push(performance.now());
      guest.off('change', note);
    });
  await Promise.all(guests.map((guest, seat) => playLine(guest, lines[seat], seat)));
  await Promise.all(guests.map((guest) => guest.until(() => guest.heard.includes('compare'), 'the podium')));
  // The last to move still has a fight to watch, so this is the middle guest's wait.
  const wait = median(shown) - lastMove;
  resident.push(residentMb(table));
  closeTables();
  // A key that changes nothing paints nothing.
  return { key: nearWorst(keys.filter(Number.isFinite)), wait, resident: Math.max(...resident) };
}

/** The host's heap after the 25th and the 75th game in one room, with a guest at the full screen and one in plain mode. */
async function evening(program: string) {
  const file = joinPath(scratch(), 'probe.json');
  const probe = ['--expose-gc', '--require', joinPath(ROOT, '__tests__/bench/probe.cjs')];
  const table = await hostTable(['trail', '--watch', '--seats', '2'], {
    command: [process.execPath, ...probe, program],
    env: { PROBE_FILE: file },
  });
  const guests = [await join(table, 'Ren'), await sitDown(table, 'Sora')];
  const heaps = [];
  for (let game = 1; game <= 75; game++) {
    for (;;) {
      const [, name] = await table.next(/^Waiting for (Ren|Sora)\.$|^What next/m);
      if (!name) break;
      await pause(15);
      guests[Number(name === 'Sora')].send(name === 'Sora' ? '\n' : '\r');
    }
    if (game === 25 || game === 75) {
      table.child.kill('SIGURG');
      await pause(500);
      heaps.push(JSON.parse(readFileSync(file, 'utf8')).heapUsed);
    }
    table.send('y\n');
  }
  closeTables();
  return heaps;
}

export async function benchRoom(program: string, nodeStart: number) {
  const { key, wait, resident } = await contest(program);
  const [early, late] = (await evening(program)).map((bytes) => (bytes / 2 ** 20).toFixed(1));
  console.log('\n| A room | Target | Measured |\n| --- | --- | --- |');
  console.log(
    `| Key to paint, 40 guests in a black-belt match | ≤ 3 x | ${(key / nodeStart).toFixed(2)} x |`,
  );
  console.log(`| From its last move to the podium | ≤ 20 x | ${(wait / nodeStart).toFixed(2)} x |`);
  console.log(`| Most resident, the host | ≤ 250 MB | ${resident.toFixed(0)} MB |`);
  console.log(`| The host's heap, before and after 50 games | flat | ${early}, ${late} MB |`);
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
