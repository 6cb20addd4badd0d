// Measures the installed bundle in a pseudo-terminal. Times are ratios to a bare Node start in the same run.
import { mkdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { dirname, join } from 'node:path';
import { BELTS } from '#engine/belts.js';
import { readyNinjas } from '#engine/games/battle/queries.js';
import { games } from '#engine/games/list.js';
import { positionsOf } from '#engine/history.js';
import { signed } from '#narration/words.js';
import { jobs } from '#play/jobs/jobs.js';
import { SaveFolder } from '#saves/folder.js';
import { serializeSave } from '#saves/format.js';
import { matchOf, OPTIONS, send, tacticsSetup } from '../support/games.js';
import { installPacked } from '../support/install.js';
import { greedyPlayer, playOut, senseiPlayer } from '../support/players.js';
import { scratch } from '../support/program.js';
import {
  cursorMoves,
  jobTimes,
  longSitting,
  median,
  residentAtRest,
  residentDuring,
  settle,
  startTime,
} from './measures.js';
import { benchRoom, benchTable } from './table.js';

const ROUNDS = Number(process.argv[2] ?? 21);
const SIZES = [
  { columns: 80, rows: 24 },
  { columns: 120, rows: 40 },
];

const folder = (process.env.NINJA_TUI_SCRATCH = scratch());
const program = realpathSync(installPacked());
/** Another build's `dist/ninja-tui.js`, whose starts are timed beside this one's, since ratios differ between machines. */
const OTHER = process.argv[3];
const worker = join(dirname(program), 'worker.js');
const QUEST = [program, 'quest', '--map', 'contested-valley', '--seed', 'a'];

const BLACK_BELT = [program, 'tactics', '--belt', 'black'];

function homeWith(saves: Buffer[]) {
  const home = scratch();
  mkdirSync(join(home, 'games'));
  saves.forEach((bytes, index) => writeFileSync(join(home, 'games', `${index}.json`), bytes));
  return { NINJA_TUI_HOME: home };
}

/** Each move in a section already owned adds at least three lines to the log. */
function saveWithLog(lines: number) {
  const match = matchOf('quest', 'a');
  while (match.moves * 3 < lines) match.play(send(readyNinjas(match.state)[0].id, 3), 0);
  return serializeSave(match.save);
}

const usedHome = homeWith([]);
const blackBattle = matchOf(
  'tactics',
  'a',
  jobs.deal({ game: 'tactics', options: { belt: 'black' }, seed: 'a' }),
);
const blackBelt = homeWith([serializeSave(playOut(blackBattle, senseiPlayer, 1).save)]);
// A battle is the same in format 2, which an older build can open too.
const otherHome = homeWith([serializeSave({ ...blackBattle.save, format: 2 })]);
const longLog = homeWith([saveWithLog(10_000)]);
const shortLog = homeWith([saveWithLog(1)]);
const [finished, unfinished] = [Infinity, 2].map((moves) =>
  serializeSave(playOut(matchOf('quest', 'a'), greedyPlayer, moves).save),
);
const crowded = homeWith(
  Array.from({ length: 2000 }, (_, index) => (index % 20 === 0 ? unfinished : finished)),
);
const allFinished = homeWith(Array(2000).fill(finished));
const advise = (match) => ({ name: 'advise', input: { game: match.save.game, state: match.state } });
const reference = () =>
  matchOf('tactics', 'a', tacticsSetup('1@12/30 2@7/22 3@9/26 4@6/17 1@15/33 1@10/35 1@13/20 1@8/28', 2));

/** Every question that the screen puts to Sensei during a black-belt run. */
function positionsOnRoad(seed: string) {
  const setup = jobs.deal({ game: 'campaign', options: { belt: 'black', hard: false }, seed });
  const { save } = playOut(matchOf('campaign', seed, setup), senseiPlayer);
  return positionsOf(games.campaign, save).map((state) => ({
    name: 'advise',
    input: { game: 'campaign', state },
  }));
}

// Each home gets the notes and the code cache that it would have after some days of play.
for (const env of [usedHome, crowded, allFinished]) {
  await new SaveFolder(join(env.NINJA_TUI_HOME, 'games'), console.error).latestUnfinished();
  for (const args of [[program], QUEST, BLACK_BELT, [...QUEST, '--plain']]) await settle(args, { env });
}

for (const args of OTHER ? [QUEST, [...QUEST, '--plain'], [program, 'resume']] : [])
  await settle([OTHER, ...args.slice(1)], { env: otherHome });

const samples = new Map<string, number[]>();
const note = (name: string, value: number) => samples.set(name, [...(samples.get(name) ?? []), value]);
const of = (name: string) => median(samples.get(name)!);

// Everything is measured once in each round, so that a slow spell touches all figures alike.
for (let round = 0; round < ROUNDS; round++) {
  for (const [at, size] of SIZES.entries()) {
    note('node', await startTime(['-e', '0']));

    const used = { ...size, env: usedHome };
    note(`first game ${at}`, await startTime(QUEST, 'send ninja 1?', size));
    note(`first title ${at}`, await startTime([program], 'Lantern', size));
    note(`game ${at}`, await startTime(QUEST, 'send ninja 1?', used));
    if (OTHER) {
      const theirs = [OTHER, ...QUEST.slice(1)];
      const home = { ...size, env: otherHome };
      note(`other first game ${at}`, await startTime(theirs, 'send ninja 1?', size));
      note(`other game ${at}`, await startTime(theirs, 'send ninja 1?', home));
      note(`other plain ${at}`, await startTime([...theirs, '--plain'], 'ninja 1?', home));
      note(`other key ${at}`, (await cursorMoves(theirs, home)).time);
      note(`other black key ${at}`, (await cursorMoves([OTHER, 'resume'], home)).time);
    }
    note(`tactics ${at}`, await startTime(BLACK_BELT, 'DEALING', used));
    note(`title ${at}`, await startTime([program], 'Lantern', used));
    note(`crowded ${at}`, await startTime([program], 'Lantern', { ...size, env: crowded }));
    note(`finished ${at}`, await startTime([program], 'Lantern', { ...size, env: allFinished }));
    note(`again ${at}`, await startTime([program], 'Lantern', used));
    note(`plain ${at}`, await startTime([...QUEST, '--plain'], 'ninja 1?', used));
    note(`black key ${at}`, (await cursorMoves([program, 'resume'], { ...size, env: blackBelt })).time);
    const moves = await cursorMoves(QUEST, used);
    note(`key ${at}`, moves.time);
    note(`bytes ${at}`, moves.share);
    note(`short log ${at}`, (await cursorMoves([program, 'resume'], { ...size, env: shortLog })).time);
    note(`long log ${at}`, (await cursorMoves([program, 'resume'], { ...size, env: longLog })).time);
  }
  note('quest solve', (await jobTimes(worker, [advise(matchOf('quest', 'a'))]))[0]);
  const [solve, later] = await jobTimes(worker, [
    advise(reference()),
    advise(playOut(reference(), greedyPlayer, 1)),
  ]);
  for (const belt of BELTS.slice(1)) {
    const deal = { name: 'deal', input: { game: 'tactics', options: { belt }, seed: `deal-${round}` } };
    note(`deal ${belt}`, (await jobTimes(worker, [deal]))[0]);
  }
  const road = ['campaign', '--belt', 'black', '--seed', `run-${round}`];
  note('first choice', await startTime([program, ...road], 'Which clan', { env: usedHome }));
  note('longest wait', Math.max(...(await jobTimes(worker, positionsOnRoad(`run-${round}`)))));
  note('tactics solve', solve);
  note('later move', later);
  note(
    'deal',
    (
      await jobTimes(worker, [
        { name: 'deal', input: { game: 'campaign', options: OPTIONS.campaign, seed: `run-${round}` } },
      ])
    )[0],
  );
}

const sittings = [];
for (const size of SIZES) {
  const tactics = await residentDuring(BLACK_BELT, size);
  const campaign = await residentDuring([program, 'campaign', '--belt', 'black'], size);
  const title = await residentAtRest([program], 'Lantern', { ...size, env: usedHome });
  const game = await residentAtRest(QUEST, /win (chance )?\d/, { ...size, env: usedHome });
  sittings.push({ ...(await longSitting(program, size)), tactics, campaign, title, game });
}

const ratio = (name: string) => `${(of(name) / of('node')).toFixed(2)} x`;
const change = (share: number) => `${signed(Math.round(100 * share))}%`;
const overTitle = (name: string, at: number) => change(of(`${name} ${at}`) / of(`title ${at}`) - 1);
const bySize = [
  ['Start to first game frame', '≤ 3 x, 4.5 x', (at) => ratio(`game ${at}`)],
  ['The same on the very first run', '≤ 6 x', (at) => ratio(`first game ${at}`)],
  ['Start to first frame of Tactics (dealing)', '≤ 4 x', (at) => ratio(`tactics ${at}`)],
  ['Start to title menu', '≤ 4 x', (at) => ratio(`title ${at}`)],
  ['The same on the very first run', '≤ 7 x', (at) => ratio(`first title ${at}`)],
  ['The same with 2,000 saves, 100 unfinished', 'no more', (at) => overTitle('crowded', at)],
  ['The same with 2,000 saves, all finished', 'no more', (at) => overTitle('finished', at)],
  ['The same with none again, to show the noise', '', (at) => overTitle('again', at)],
  ['Start to first plain prompt', '≤ 1.8 x', (at) => ratio(`plain ${at}`)],
  ['Key to paint, black-belt Tactics', '≤ 0.2 x', (at) => ratio(`black key ${at}`)],
  ['Key to paint, Ninja Quest', '≤ 0.2 x', (at) => ratio(`key ${at}`)],
  [
    'The same with a 10,000-line log',
    'within 20%',
    (at) => change(of(`long log ${at}`) / of(`short log ${at}`) - 1),
  ],
  ['Bytes per sideways move, of a full frame', '≤ 33%', (at) => `${(100 * of(`bytes ${at}`)).toFixed(0)}%`],
  ['Idle for 2 s: bytes, timers', '0, 0', (at) => `${sittings[at].idle.bytes}, ${sittings[at].idle.timers}`],
  ['Resident at rest, title menu', '≤ 80 MB', (at) => `${sittings[at].title.toFixed(0)} MB`],
  ['Resident at rest, Ninja Quest with its odds', '≤ 75 MB', (at) => `${sittings[at].game.toFixed(0)} MB`],
  ['Most resident, 100 games of Ninja Quest', '≤ 130 MB', (at) => `${sittings[at].resident.toFixed(0)} MB`],
  ['Most resident, black-belt Tactics', '≤ 130 MB', (at) => `${sittings[at].tactics.toFixed(0)} MB`],
  ['Most resident, a black-belt Shadow Road', '≤ 130 MB', (at) => `${sittings[at].campaign.toFixed(0)} MB`],
  ['Heap, 10th game to 100th', 'within 10%', (at) => change(sittings[at].heapGrowth)],
];

console.log(
  `Node ${process.version}, ${cpus().length} x ${cpus()[0].model}. A bare Node start took ${of('node').toFixed(1)} ms.\n`,
);
console.log('| Measure | Target | 80x24 | 120x40 |\n| --- | --- | --- | --- |');
for (const [name, target, figure] of bySize)
  console.log(`| ${name} | ${target} | ${figure(0)} | ${figure(1)} |`);
for (const name of OTHER ? ['game', 'first game', 'plain', 'key', 'black key'] : [])
  console.log(`| The other build: ${name} | | ${ratio(`other ${name} 0`)} | ${ratio(`other ${name} 1`)} |`);
console.log('\n| Sensei | Target | Measured |\n| --- | --- | --- |');
console.log(`| Solve Ninja Quest, default map | ≤ 1 x | ${ratio('quest solve')} |`);
console.log(`| Solve the eight-section Tactics deal | ≤ 10 x | ${ratio('tactics solve')} |`);
console.log(`| Answer its next move from the table | | ${ratio('later move')} |`);
for (const belt of BELTS.slice(1))
  console.log(
    `| Deal Tactics at ${belt} belt | ≤ ${belt === 'black' ? 40 : 10} x | ${ratio(`deal ${belt}`)} |`,
  );
console.log(`| Deal a white-belt Shadow Road | < 60 x | ${ratio('deal')} |`);
console.log(`| Start to the first choice of a black-belt one | ≤ 8 x | ${ratio('first choice')} |`);
console.log(`| The longest wait later in that run | ≤ 20 x | ${ratio('longest wait')} |`);
console.log('');
await benchTable(program, of('node'));
await benchRoom(program, of('node'));
rmSync(folder, { recursive: true });
