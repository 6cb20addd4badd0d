import { afterEach, expect, test } from '@jest/globals';
import { REFERENCE_TEAM, STRONG_TEAM } from '../support/games.js';
import { run, scratch } from '../support/program.js';
import { closeTables, hostTable, raceOn, SCREEN, sitDown, visit } from '../support/table.js';

afterEach(closeTables);

const ONE_FIGHT = ['--map', '1,0,0,0,0,0,0,0,0', '--captains', '1/1', '--team', STRONG_TEAM];

test('an empty room holds game after game on one connection, and is reopened with its tally', async () => {
  const table = await hostTable(['--name', 'Aiko', '--seed', 'a']);
  await table.next(/^What next\?/m);
  const ren = await sitDown(table, 'Ren');
  await table.type('play golf', /Type play and one of/);
  table.send('play race\n');
  await Promise.all([table, ren].map(raceOn));
  const [tally] = await ren.next(/^Tally: .*$/m);

  await table.type('play contest green', /ninja row column/);
  const late = await visit(table);
  await late.next(/so you are watching[^]*What is your name/);
  await late.type('Sora', /Rejoin/);
  await ren.next(/ninja row column/);
  await ren.type('hint', /no hints/);
  await table.type('time', /^Place 1: Ren, gave up \d+\.\d, lost\nPlace 1: Aiko, /m);
  const [later] = await late.next(/^Tally: .*$/m);
  expect(later).not.toBe(tally);

  table.child.kill('SIGKILL');
  await table.exited;
  const again = await hostTable(['resume'], { home: table.home });
  expect((await again.next(/^Tally: .*$/m))[0]).toBe(later);
  await again.type('who', /Ren: away[^]*Sora: away/);
});

test('two who type end at once end one day', async () => {
  const table = await hostTable([
    'tactics',
    '--name',
    'Mei',
    '--seats',
    '2',
    '--seed',
    'x',
    '--map',
    'quiet-orchard',
  ]);
  const taro = await sitDown(table, 'Taro');
  await Promise.all([table, taro].map((player) => player.next(/ninja row column/)));
  for (const player of [table, taro]) player.send('end\n');
  await Promise.all([table, taro].map((player) => player.next(/wants to end the day[^]*Day 2 of 2/)));
  expect(run(['records', '--json'], '', table.home).json().games).toMatchObject([
    { moves: 1, finished: false },
  ]);
});

test('on the road a plain guest sees each choice, and can point at one', async () => {
  const table = await hostTable([
    'campaign',
    '--belt',
    'green',
    '--name',
    'Mei',
    '--seats',
    '2',
    '--seed',
    'a',
  ]);
  const taro = await sitDown(table, 'Taro');
  const [, clan] = await taro.next(/^2: (\w+ clan)\.[^]*Waiting for Mei/m);
  taro.send('point 2\n');
  await table.next(new RegExp(`^Taro points at: ${clan}\\.$`, 'm'));
});

test('the bell rings and the title changes on the move of a guest who has waited, but not without a screen', async () => {
  const table = await hostTable(['race', '--name', 'Aiko', '--seats', '3', '--seed', 'a']);
  const ren = await sitDown(table, 'Ren', SCREEN);
  const sora = await sitDown(table, 'Sora');
  await ren.sees(/Round 1/);
  expect(ren.heard).not.toContain('\x07');
  table.send(`${(await table.next(/take\? \((\d)/))[1]}\n`);
  await ren.sees(/Ren, which die.*Your move/);
  await ren.until(() => ren.heard.includes('\x1b]2;Your move - ninja-tui\x07\x07'), 'the bell');
  ren.send('\r');
  await sora.next(/which die/);
  expect(sora.heard).not.toMatch(/\p{Cc}(?<!\n)/u);
});

test('a battle is shared as a code, which a friend plays and answers', () => {
  const home = scratch();
  expect(run(['share'], '', home).status).toBe(2);
  run(['tactics', ...ONE_FIGHT], 'end\nend\n', home);
  const [, , code] = run(['share', '--name', 'Ren'], '', home).stdout.trim().split(' ');
  const friends = scratch();
  const { lines, status } = run(
    ['challenge', code.slice(0, 30), code.slice(30), '--name', 'Mei'],
    '1 1 1\n',
    friends,
  );
  expect(status).toBe(0);
  expect(lines.filter((line) => line.startsWith('Place'))).toEqual([
    'Place 1: Mei, gave up 0.0, won',
    'Place 2: Ren, gave up 100.0, lost',
  ]);
  expect(lines.at(-1)).toMatch(/^ninja-tui challenge \w+$/);
  expect(run(['records', '--json'], '', friends).json().games).toEqual([]);
  expect(run(['challenge', code.slice(0, -3)])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('damaged'),
  });
});

test('a contest against rivals is a game for one, and shows no win chance until its results', () => {
  const { stdout } = run(['contest', ...ONE_FIGHT, '--bots', 'green,black'], '1 1 1\n');
  expect(stdout.match(/^Place 1: .*, gave up 0\.0, won$/gm)).toHaveLength(3);
  expect(stdout).not.toContain('Best play');
});

test('odds gives par when asked, and dans go only with black belt', () => {
  const flags = ['--map', '1,1,0,0,0,0,0,0,0', '--captains', '1/1,30/60', '--team', REFERENCE_TEAM];
  expect(run(['odds', 'tactics', ...flags, '--par', '--json']).json().par).toBeCloseTo(1, 12);
  expect(run(['campaign', '--dan', '9'], 'quit\n').lines).toEqual(
    expect.arrayContaining(['Belt: black', 'Dan: 9', 'Lanterns: 4']),
  );
  expect(run(['campaign', '--dan', '2', '--belt', 'green']).status).toBe(2);
});
