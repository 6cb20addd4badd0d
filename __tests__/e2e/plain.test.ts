import { describe, expect, test } from '@jest/globals';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { range } from '#engine/util/lists.js';
import { launcherIn, REFERENCE_TEAM, savesIn, STRONG_TEAM, WEAK_TEAM } from '../support/games.js';
import { cleanEnv, FIXTURES, preloading, PROGRAM, run, scratch, scratchFile } from '../support/program.js';

const QUEST = ['quest', '--map', 'contested-valley', '--seed', 'a'];
const EVERY_SECTION = '1 1\n12\n1,3\n21\n22\n23\n31\n32\n33\n';
const WIN = 'You have claimed all of the sections. You Win!';

function start(args: string[], home = scratch()) {
  const child = spawn(process.execPath, [PROGRAM, ...args], { env: cleanEnv({ NINJA_TUI_HOME: home }) });
  child.stdin.on('error', () => {});
  return { child, lines: createInterface({ input: child.stdout }), closed: once(child, 'close') };
}

/** Asks for a hint at each prompt and types it back, as a script would. */
async function followHints(args: string[], home = scratch(), limit = Infinity) {
  const { child, lines, closed } = start(args, home);
  const seen = [];
  let suggestion;
  for await (const line of lines) {
    seen.push(line);
    suggestion ??= /^Sensei suggests: (.+?)\./.exec(line)?.[1];
    if (!/^Where would|\? \(.*hint.*\)$/.test(line)) continue;
    child.stdin.write(`${suggestion ?? (limit-- > 0 ? 'hint' : 'quit')}\n`);
    suggestion = undefined;
  }
  expect(await closed).toEqual([0, null]);
  return seen;
}

test('a green Shadow Road is played by its hints, left, resumed and reviewed', async () => {
  const home = scratch();
  const first = await followHints(['campaign', '--belt', 'green', '--seed', 'm'], home, 1);
  expect(first).toEqual(
    expect.arrayContaining([
      'Which clan will you lead? (1, 2, 3, or hint)',
      'Which road do you take? (1, 2, or hint)',
    ]),
  );
  const rest = await followHints(['resume'], home);
  expect(rest).toContain('Which prize do you take? (1, 2, 3, or hint)');
  expect(rest.at(-1)).toBe('The Shadow Road is yours.');
  expect(run(['records', '--json'], '', home).json().games).toMatchObject([
    { game: 'campaign', belt: 'green', outcome: 'won' },
  ]);
});

describe('Ninja Quest', () => {
  test('a win, in the fixed wording', () => {
    const { status, lines, stdout } = run(['quest', '--team', STRONG_TEAM], `\n${EVERY_SECTION}`);
    expect(status).toBe(0);
    expect(lines.at(-1)).toEqual(WIN);
    expect(lines).toContain('What is the name of your map file? (Enter for contested-valley)');
    expect(lines).toContain('Ninja 6: Performance: 30 Ability: 30');
    expect(lines.filter((line) => line === 'Good Morning!')).toHaveLength(2);
    expect(stdout).toContain(
      'CC-\n---\n---\nOpponents: 0 0 3 / 0 4 1 / 1 1 1\nWhere would you like to send ninja 3?\nThere are 3 opponent ninjas in this section!\n',
    );
    const scores = 'Your ninja: Performance: 30 Ability: 30\nOpponent: Performance: \\d+ Ability: -?\\d+\n';
    expect(stdout).toMatch(
      new RegExp(`${scores}Round 1:\n${scores}Your ninja defeated an opponent!\nYou claim this section!`),
    );
    expect(stdout).toMatch(/^[ -~\n]*$/);
  });

  test('a loss exits 0', () => {
    const { status, lines } = run([...QUEST, '--team', WEAK_TEAM], '22\n'.repeat(6));
    expect(status).toBe(0);
    expect(lines.at(-1)).toBe('Your ninjas are all exhausted. Try again next time.');
    expect(lines).toContain('Ninja 6 was defeated!');
  });

  test('a bad answer gets one line and the prompt again, and neither it nor a hint changes a roll', () => {
    const fight = (input: string) => run(QUEST, input).stdout.replace(/^[^]*ninja 1\?\n/, '');
    expect(run(QUEST, '4 4\nquit\n').stdout).toMatch(
      /ninja 1\?\nType a row and a column[^\n]*\nWhere would you like to send ninja 1\?\n$/,
    );
    expect(fight('x\nhelp\nhint\n13\n')).toBe(fight('13\n'));
  });

  test('a map that cannot be read is asked for again', () => {
    const { stdout } = run(['quest'], `nowhere.txt\n${scratchFile('mine.txt', '9 0 0 0 0 0 0 0 0')}\nquit\n`);
    expect(stdout).toContain('nowhere.txt: there is no such file.');
    expect(stdout).toContain('Opponents: 9 0 0 / 0 0 0 / 0 0 0');
  });
});

describe('Lantern Trail', () => {
  const events = ['--good', scratchFile('good.txt', 'Tea.'), '--bad', scratchFile('bad.txt', 'Rain.')];

  test('asks for its players, plays to the results, and takes the end of input as no', () => {
    const { status, stdout, lines } = run(
      ['trail', '--seed', 'a', ...events],
      `21\n2\n${'x'.repeat(41)}\nJane Jetson\n\n${'\n'.repeat(50)}`,
    );
    expect(status).toBe(0);
    expect(lines[0]).toBe('WELCOME TO LANTERN TRAIL!');
    expect(lines.at(-1)).toBe('Play again? (Y or N)');
    expect(stdout).toMatch(
      /Jane Jetson, press Enter to roll the die.\nJane Jetson rolled a 3.\n\+-+\+\n[^]*?is now on space 3.\n[^]*?OH NO! Rain.\nSubtracted (\d+) points.\nJane Jetson now has a score of -\1.\n/,
    );
    expect(stdout).toMatch(
      /(.+) finished Lantern Trail!\nReached the end: \1\nHighest score: (Jane Jetson|Player 2) with -?\d+\n/,
    );
  });

  test('plays again with new rolls, and --no-art drops the pictures', () => {
    const { stdout } = run(
      ['trail', '--players', 'Aiko', '--seed', 'a', '--no-art'],
      `${'\n'.repeat(25)}YES\n${'\n'.repeat(25)}n\n`,
    );
    const [, first, second] = stdout.split('WELCOME').map((game) => game.match(/(Added|Subtracted) \d+/g));
    expect(second).toEqual(expect.any(Array));
    expect(second).not.toEqual(first);
    expect(stdout).not.toMatch(/[|+]|How many players/);
  });
});

describe('following hints to the end', () => {
  test('Tactics, then its review, replay and record', async () => {
    const home = scratch();
    const played = await followHints(['tactics', '--seed', 'a'], home);
    expect(played.at(-1)).toMatch(/You Win!$|Try again next time\.$/);
    const review = run(['review', '--json'], '', home).json();
    expect(review.start).toBe(run(['odds', 'tactics', '--seed', 'a', '--json']).json().winChance);
    expect(review.start + review.skill + review.luck).toBeCloseTo(review.result, 9);
    const blows = (lines: string[]) => lines.filter((line) => /^(Opponent|Your ninja):/.test(line));
    expect(blows(run(['replay'], '', home).lines)).toEqual(blows(played));
    expect(run(['records', '--json'], '', home).json().games).toEqual([
      expect.objectContaining({
        game: 'tactics',
        seed: 'a',
        finished: true,
        moves: review.moves.length,
        hints: review.moves.length,
      }),
    ]);
  });

  test.each(['green', 'brown', 'black'])('%s belt, with a stop in the middle', async (belt) => {
    const home = scratch();
    const first = await followHints(['tactics', '--belt', belt, '--seed', 'a'], home, 2);
    expect(first).toEqual(expect.arrayContaining([`Belt: ${belt}`, expect.stringMatching(/^Flanking: /)]));
    expect((await followHints(['resume'], home)).at(-1)).toMatch(/You Win!$|Try again next time\.$/);
    const dealt = run(['odds', 'tactics', '--belt', belt, '--seed', 'a', '--json']).json();
    const flags = [
      '--map',
      dealt.sections.join(),
      '--team',
      dealt.team,
      '--captains',
      dealt.captains,
      '--days',
      dealt.days,
    ];
    expect(run(['odds', 'tactics', '--belt', belt, ...flags, '--json']).json().winChance).toBe(
      dealt.winChance,
    );
    expect(run(['review', '--json'], '', home).json()).toMatchObject({
      start: expect.closeTo(dealt.winChance, 9),
      skill: 0,
    });
    expect(run(['records', '--json'], '', home).json().games).toMatchObject([{ belt, finished: true }]);
  });

  test('The Shadow Road, stopping on the road and in a battle', async () => {
    const home = scratch();
    expect((await followHints(['campaign', '--seed', 'a'], home, 2)).at(-1)).toMatch(/^Which die/);
    expect((await followHints(['resume'], home, 6)).at(-1)).toMatch(/^Which ninja goes where/);
    const last = await followHints(['resume'], home);
    expect(last.at(-1)).toMatch(/^(The Shadow Road is yours|The road ends here)\.$/);
    expect(last).toContainEqual(expect.stringMatching(/^You set out with /));
    expect(run(['review', '--json'], '', home).json().battles[0]).toMatchObject({ skill: 0, attempt: 1 });
  });

  test('each belt has a daily of its own, and any of them keeps the streak', async () => {
    const home = scratch();
    const lines = await followHints(['daily', '--belt', 'green'], home);
    expect(lines.at(-1)).toBe('Green belt, accuracy 100%');
    run(['daily'], 'hint\nquit\n', home);
    expect(run(['records', '--json'], '', home).json()).toMatchObject({
      dailyStreak: { current: 1 },
      games: [
        { belt: 'white', finished: false },
        { belt: 'green', finished: true },
      ],
    });
  });

  test('a contest of two castles goes on by itself, and ends with the totals', () => {
    const { status, lines } = run(
      ['contest', '--belt', 'green', '--castles', '2', '--bots', 'black', '--seed', 'a'],
      'end\ny\nend\ny\n',
    );
    expect(status).toBe(0);
    expect(lines.filter((line) => /^(Place 2|Overall)/.test(line))).toEqual([
      'Place 2: You, gave up 100.0, lost',
      'Place 2: You, gave up 100.0, lost',
      'Overall 1: Tengu, 200.0',
      'Overall 2: You, 0.0',
    ]);
  });

  test("a host's script can be typed ahead through every castle of a contest", () => {
    const flags = [
      '--belt',
      'green',
      '--castles',
      '2',
      '--bots',
      'black',
      '--seed',
      'a',
      '--name',
      'Mei',
      '--seats',
      '1',
      '--port',
      '0',
    ];
    const { status, lines } = run(['host', 'contest', ...flags], 'end\nend\nn\n');
    expect(status).toBe(0);
    expect(lines.filter((line) => line.startsWith('Overall'))).toEqual([
      'Overall 1: Tengu, 200.0',
      'Overall 2: Mei, 0.0',
    ]);
  });

  test('a name that is given once goes into later challenges', () => {
    const home = scratch();
    const file = join(FIXTURES, 'format-1', 'tactics.json');
    const named = run(['share', file, '--name', 'Mei'], '', home).stdout;
    expect(run(['share', file], '', home).stdout).toBe(named);
    expect(run(['share', file]).stdout).not.toBe(named);
  });

  test('the daily ends with a result to share', async () => {
    const lines = await followHints(['daily', '--date', '2026-01-01']);
    expect(lines.slice(-6).join('\n')).toMatch(
      /^ninja-tui daily 2026-01-01: (won|lost), \d of 9\n([C-]{3}\n){3}Skill 0.0, luck [+-][\d.]+, hints \d+\nWhite belt, accuracy 100%$/,
    );
  });
});

describe('commands', () => {
  test('odds, check and the menu', () => {
    const map = scratchFile('ref.txt', 'Reference\n1,2,2\n3,0,0\n0,0,0');
    const flags = [
      '--map',
      map,
      '--days',
      '1',
      '--team',
      REFERENCE_TEAM,
      '--captains',
      '12/30,7/22,14/19,9/26',
      '--json',
    ];
    expect(run(['odds', 'tactics', ...flags]).json()).toMatchObject({
      winChance: expect.closeTo(0.871128262, 8),
      team: REFERENCE_TEAM,
    });
    expect(
      run(['odds', 'quest', '--map', scratchFile('vast.txt', '99 '.repeat(9)), '--json']).json().winChance,
    ).toBeNull();
    expect(run(['check', '--map', map, '--json']).json()).toEqual({
      name: 'Reference',
      sections: [
        [1, 2, 2],
        [3, 0, 0],
        [0, 0, 0],
      ],
    });
    expect(run(['check', '--events', scratchFile('e.txt', 'One\r\n\r\nTwo'), '--json']).json()).toEqual({
      events: ['One', 'Two'],
    });
    expect(run([], 'trail\nquit\n').stdout).toContain('WELCOME TO LANTERN TRAIL!');
  });

  test.each([
    ['UTF-16LE', Buffer.from('\ufeffIt’s a café', 'utf16le')],
    ['UTF-16BE', Buffer.from('\ufeffIt’s a café', 'utf16le').swap16()],
  ])('the bundle, which leaves most encodings out, reads %s', (_, bytes) => {
    expect(run(['check', '--events', scratchFile('e.txt', bytes), '--json']).json()).toEqual({
      events: ['It’s a café'],
    });
  });

  test.each([
    [['--nope'], 2, 'unknown option'],
    [['nope'], 2, 'no command "nope"'],
    [['quest', '--team', '31/1'], 2, 'performance must be from 1 to 30'],
    [['quest', '--map', 'nowhere.txt'], 2, 'nowhere.txt: there is no such file'],
    [['tactics', '--map', 'demon-gate'], 2, 'at most 18'],
    [['tactics', '--captains', '5/16'], 2, '8, not 1'],
    [['tactics', '--team', '9/27+ambsh'], 2, 'no art "ambsh". The arts are ambush'],
    [['tactics', '--belt', 'pink'], 2, 'white, green, brown, black'],
    [['tactics', '--belt', 'green', '--captains', '5/16'], 2, '5, not 1'],
    [['daily', '--date', '2027-02-30'], 2, 'real date'],
    [['resume'], 2, 'no unfinished game'],
    [['resume', ''], 2, 'its name is empty'],
    [['trail', '--good', ' '], 2, 'its name is empty'],
    [['replay'], 2, 'no finished game'],
    [QUEST, 3, 'input ended'],
  ])('%j exits %i and says why', (args, status, cause) => {
    const result = run(args);
    expect(result.status).toEqual(status);
    expect(result.stderr).toEqual(expect.stringMatching(new RegExp(`^ninja-tui: .*${cause}.*\n$`)));
  });

  test('the odds can be hidden from the plain menu, and stay hidden', () => {
    const home = scratch();
    expect(run(QUEST, 'quit\n', home).stdout).toContain('%');
    expect(run([], 'settings\nset odds off\nquit\n', home).status).toBe(0);
    expect(run(QUEST, 'quit\n', home).stdout).not.toContain('%');
  });

  test("a file's name cannot carry an escape sequence to the terminal", () => {
    const home = scratch();
    run(QUEST, '21\n', home);
    const odd = join(home, 'games', 'x\x1b[31m\x9by.json');
    writeFileSync(odd, readFileSync(run(['records', '--json'], '', home).json().games[0].file));
    const text = run(['records'], '', home);
    const json = run(['records', '--json'], '', home);
    expect((text.stdout + json.stdout).replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
    expect(json.json().games.map((game) => game.file)).toContain(odd);
  });
});

describe('never losing a game', () => {
  const WAITING = '21\n'.repeat(400);

  test.each([1, 7, 40])('kill -9 after %i results loses none that was seen', async (wanted) => {
    const home = scratch();
    const { child, lines, closed } = start(QUEST, home);
    child.stdin.write(WAITING);
    let seen = 0;
    for await (const line of lines)
      if (line.startsWith('There are') && ++seen === wanted) child.kill('SIGKILL');
    await closed;
    const { games, problems } = run(['records', '--json'], '', home).json();
    expect(games.length).toBe(1);
    expect(problems).toEqual([]);
    expect(games[0].moves).toBeGreaterThanOrEqual(seen);
  });

  test('two copies racing on one game each keep all their moves', async () => {
    const home = scratch();
    run(QUEST, '21\n', home);
    const copies = [start(['resume'], home), start(['resume'], home)];
    await Promise.all(
      copies.map(
        ({ lines }) =>
          new Promise((ready) => lines.on('line', (line) => line.startsWith('Where') && ready(line))),
      ),
    );
    copies.forEach(({ child }, index) => child.stdin.end('21\n'.repeat(30 + index)));
    await Promise.all(copies.map(({ closed }) => closed));
    expect(
      run(['records', '--json'], '', home)
        .json()
        .games.map((game) => game.moves),
    ).toEqual(expect.arrayContaining([31, 32]));
  });

  test('a disk that takes only part of a save gives one warning, says so again on leaving, and leaves the last whole one', async () => {
    const home = scratch();
    const script = `trap '' XFSZ; ulimit -f 4; exec "$@"`;
    const child = spawn('sh', ['-c', script, 'sh', process.execPath, PROGRAM, ...QUEST], {
      env: cleanEnv({ NINJA_TUI_HOME: home }),
      stdio: ['pipe', 'ignore', 'pipe'],
    });
    child.stdin.end(`${'21\n'.repeat(60)}quit\n`);
    const [warnings, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'close')]);
    expect(status).toBe(0);
    expect(warnings.join('')).toEqual(
      expect.stringMatching(/^ninja-tui: Cannot save[^\n]*\nninja-tui: The latest moves are not saved\.\n$/),
    );
    expect(run(['records', '--json'], '', home).json()).toMatchObject({
      games: [{ finished: false }],
      problems: [],
    });
  });

  test('Ctrl+C in a timed contest keeps the time that was left', async () => {
    const home = scratch();
    const child = spawn(process.execPath, [PROGRAM, 'contest', '--time', '600'], {
      env: cleanEnv({ NINJA_TUI_HOME: home }),
    });
    let heard = '';
    while (!heard.includes('Which ninja')) heard += await once(child.stdout, 'data');
    child.kill('SIGINT');
    await once(child, 'close');
    // A board with no move is kept only for its time.
    const [{ file }] = run(['records', '--json'], '', home).json().practice;
    expect(JSON.parse(readFileSync(file, 'utf8')).contest.secondsLeft).toBeGreaterThan(0);
  });

  test('of five copies racing on one game, exactly one keeps the file', async () => {
    const home = scratch();
    run(QUEST, '21\n', home);
    const [{ file }] = savesIn(launcherIn(home));
    const copies = range(5).map(() => start(['resume'], home));
    await Promise.all(
      copies.map(
        ({ lines }) =>
          new Promise((ready) => lines.on('line', (line) => line.startsWith('Where') && ready(line))),
      ),
    );
    copies.forEach(({ child }, index) => child.stdin.end('21\n'.repeat(index + 1)));
    await Promise.all(copies.map(({ closed }) => closed));
    const saves = savesIn(launcherIn(home));
    expect(saves.map(({ save }) => save.turns.length).sort()).toEqual([2, 3, 4, 5, 6]);
    expect(saves.map((saved) => saved.file)).toContain(file);
  });

  test('quitting tries a failed save once more', async () => {
    const home = dirname(scratchFile('games', ''));
    const { child, closed } = start(QUEST, home);
    child.stdin.write('21\n');
    await once(child.stderr, 'data');
    rmSync(join(home, 'games'));
    child.stdin.end('quit\n');
    await closed;
    expect(savesIn(launcherIn(home))).toHaveLength(1);
  });

  test('a rename that is refused for a moment is tried again, and every draft is flushed first', () => {
    const home = scratch();
    // A first run also writes the code cache.
    run(QUEST, 'quit\n', home);
    const env = preloading(`const { renameSync, fsyncSync } = fs; let refusals = 3;
      fs.fsyncSync = (file) => (console.log('flushed'), fsyncSync(file));
      fs.renameSync = (...paths) => { if (refusals-- > 0) throw Object.assign(new Error(), { code: 'EPERM' }); renameSync(...paths); }`);
    const { stderr, lines } = run(QUEST, '21\nquit\n', home, env);
    expect(stderr).toBe('');
    expect(savesIn(launcherIn(home)).length).toBe(1);
    expect(lines.filter((line) => line === 'flushed')).toHaveLength(4);
  });

  test('a relative XDG path is ignored', () => {
    const home = scratch();
    const env = { NINJA_TUI_HOME: undefined, XDG_DATA_HOME: 'data' };
    for (const args of [QUEST, ['resume'], ['resume']]) run(args, '21\nquit\n', home, env);
    expect(run(['records', '--json'], '', home, env).json().games).toMatchObject([{ moves: 3 }]);
    expect(existsSync(join(home, 'data'))).toBe(false);
  });

  test('with no home at all it plays, with a warning at first and another on leaving', () => {
    const env = {
      NINJA_TUI_HOME: undefined,
      ...preloading(`os.homedir = () => { throw new Error('no account'); }`),
    };
    expect(run(QUEST, '21\n21\nquit\n', scratch(), env)).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(
        /^ninja-tui: Cannot save the game: there is no home folder[^\n]*\nninja-tui: The latest moves are not saved\.\n$/,
      ),
    });
  });

  test('an endless line is refused', () => {
    const { status, stderr } = spawnSync(
      'sh',
      ['-c', '"$@" </dev/zero', 'sh', process.execPath, PROGRAM, ...QUEST],
      { env: cleanEnv() },
    );
    expect(status).toBe(2);
    expect(String(stderr)).toEqual(expect.stringContaining('at most 65,536'));
  });

  test('SIGINT does not wait for Sensei', () => {
    const env = preloading(
      `process.on('worker', (worker) => worker.once('online', () => process.kill(process.pid, 'SIGINT')))`,
    );
    const { status, stdout } = run(['odds', 'tactics', '--map', '2,2,2,2,2,2,2,2,2'], '', scratch(), env);
    expect(status).toBe(130);
    expect(stdout).toBe('');
  });

  test.each(['--help', '--version'])('%s into a closed pipe exits 0', async (flag) => {
    const { child, closed } = start([flag]);
    child.stdout.destroy();
    expect(await closed).toEqual([0, null]);
  });

  test('a closed pipe ends plain mode quietly', async () => {
    const { child, lines, closed } = start(QUEST);
    const complaints = child.stderr.toArray();
    await once(lines, 'line');
    child.stdout.destroy();
    child.stdin.write(WAITING);
    expect(await closed).toEqual([0, null]);
    expect(await complaints).toEqual([]);
  });
});
