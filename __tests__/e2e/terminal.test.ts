import { afterEach, describe, expect, test } from '@jest/globals';
import xterm from '@xterm/headless';
import { range } from '#engine/util/lists.js';
import { Session } from '../pty/session.js';
import { STRONG_TEAM } from '../support/games.js';
import { KEY, pasted } from '../support/keys.js';
import { homeWithSettings, PROGRAM, run, scratch, scratchFile } from '../support/program.js';

afterEach(() => Session.endAll());

const QUEST = ['quest', '--map', 'contested-valley', '--seed', 'a', '--team', STRONG_TEAM];
const INSTANT = ['--speed', 'instant'];
const READY = 'win chance 100%';
const cursorOn = (section: string) => `►${section} `;

async function started(args: string[], ready: string, options?) {
  const session = Session.game(args, options);
  await session.waitFor(ready);
  return session;
}

describe('every way out leaves the terminal as it was', () => {
  /** A shell with some scrollback, which notes the terminal's settings on each side of the game. */
  function inShell(args: string[], nodeFlags: string[] = []) {
    const script = `seq 40; before=$(stty -g); sh -c 'echo "pid $$"; exec "$@"' sh "$@"; status=$?
      [ "$before" = "$(stty -g)" ] && echo "same tty, status $status"; read -r rest`;
    return new Session('sh', ['-c', script, 'sh', process.execPath, ...nodeFlags, PROGRAM, ...args]);
  }
  const signal = (name: string) => (session: Session) =>
    process.kill(Number(/pid (\d+)/.exec(session.output)![1]), name);

  async function expectRestored(session: Session, status: number) {
    await session.waitFor(`same tty, status ${status}`);
    const { buffer, modes } = session.terminal;
    expect(buffer.active.type).toBe('normal');
    expect(buffer.active.getLine(0)!.translateToString(true)).toBe('1');
    expect(modes).toMatchObject({
      wraparoundMode: true,
      bracketedPasteMode: false,
      mouseTrackingMode: 'none',
    });
    expect(session.output.lastIndexOf('\x1b[?25l')).toBeLessThanOrEqual(
      session.output.lastIndexOf('\x1b[?25h'),
    );
    expect(session.text()).not.toMatch(/Team|\n\s+at /);
  }

  test.each([
    ['quit', (session) => session.send('qq'), 0],
    ['Ctrl+C behind another key', (session) => session.send('a\x03'), 130],
    ['SIGTERM', signal('SIGTERM'), 143],
    ['SIGHUP', signal('SIGHUP'), 129],
  ])('%s', async (_name, leave, status) => {
    const session = inShell(QUEST);
    await session.waitFor(READY);
    leave(session);
    await expectRestored(session, status);
  });

  test('an uncaught error', async () => {
    const fault = scratchFile(
      'fault.cjs',
      `process.on('SIGURG', () => { throw new Error('a planted fault'); });`,
    );
    const session = inShell(QUEST, ['--require', fault]);
    await session.waitFor(READY);
    signal('SIGURG')(session);
    await expectRestored(session, 1);
    expect(session.text()).toContain('unexpected failure: a planted fault');
  });

  test.each([
    ['--help', 0],
    ['--nope', 2],
  ])('%s', (flag, status) => expectRestored(inShell([flag]), status));

  test('a closed terminal ends the process', async () => {
    const session = await started(QUEST, READY);
    session.child._socket.destroy();
    expect(await session.exited).toMatchObject({ exitCode: 129, signal: 0 });
  });
});

test('Ctrl+Z suspends, and fg redraws at the new size and takes keys', async () => {
  const session = new Session('bash', ['--norc', '--noprofile', '-i'], { env: { PS1: 'ready$ ' } });
  await session.send(`'${process.execPath}' '${PROGRAM}' ${QUEST.join(' ')}\r`).waitFor(READY);
  await session.send('\x1a').waitFor(/Stopped[^]*ready\$/);
  expect(session.terminal.buffer.active.type).toBe('normal');
  session.resize(100, 30);
  await session.send('fg\r').waitFor((text) => text.split('\n')[29].includes('? help'));
  await session.send(KEY.right).waitFor(cursorOn('1 2'));
});

test.each([
  ['the full screen', ''],
  ['plain mode', '--plain'],
])('a host in %s is told each time that Ctrl+Z would freeze the guests, and goes on', async (_mode, flag) => {
  const session = new Session('bash', ['--norc', '--noprofile', '-i'], { env: { PS1: 'ready$ ' } });
  await session
    .send(`'${process.execPath}' '${PROGRAM}' host race --port 0 --watch ${flag}\r`)
    .waitFor('Host key');
  for (const times of [1, 2]) {
    session.send('\x1a');
    await session.waitFor(() => session.output.split('freeze').length > times);
    await session
      .send(flag ? 'who\r' : KEY.down)
      .waitFor((text) => (flag ? text.split('seated').length > times + 1 : !text.includes('freeze')));
  }
  expect(session.output).not.toContain('Stopped');
  await session.send('\x03').waitFor(/ready\$ *\s*$/);
  expect(session.output.split('freeze')).toHaveLength(3);
});

describe('no key is lost, merged or reordered', () => {
  test('a whole game in one write, from the title menu', async () => {
    const home = scratch();
    const session = await started(INSTANT, 'Lantern Trail', { env: { NINJA_TUI_HOME: home } });
    await session
      .send(`${KEY.down}\r2\rAikx\x7fo\rRem\bn\n${'\r'.repeat(60)}`)
      .waitFor(/Reached the end: (Aiko|Ren)/);
    expect(run(['records', '--json'], '', home).json().games).toMatchObject([
      { subject: 'Aiko, Ren', finished: true },
    ]);
  });

  test('keys typed while a deal is under way wait for it', async () => {
    const session = await started(INSTANT, 'Tactics', { columns: 120, rows: 55 });
    await session.send(`l\r\r\r32\t\r`).waitFor(/enters section 3 2/);
  });

  test('Enter straight after s plays the hint, however long Sensei takes', async () => {
    const home = scratch();
    const session = await started(
      ['quest', '--map', 'iron-pass', '--seed', 'a', '--team', STRONG_TEAM, ...INSTANT],
      'Day 1',
      { env: { NINJA_TUI_HOME: home } },
    );
    await session.send('s\r'.repeat(9)).waitFor('You Win!');
    expect(run(['records', '--json'], '', home).json().games).toMatchObject([{ moves: 9, hints: 9 }]);
  });

  test('keypad keys work, a held key stops at the edge, and unknown sequences do nothing', async () => {
    const session = await started([...QUEST, ...INSTANT], READY);
    await session
      .send(`${'\x1bOC'.repeat(200)}\x1b[1;5I\x1b[999~\x1b]11;rgb:00/00/00\x07\x1bOB\x1bOM`)
      .waitFor(/1 of 9 claimed[^]*2 3 +✓ claimed/);
  });

  test('a sequence split over two reads is one key, and a lone Escape is another', async () => {
    const session = await started([...QUEST, ...INSTANT], READY);
    await session.send(`l\x1b[`).waitFor(cursorOn('1 2'));
    await session.send('B').waitFor(cursorOn('2 2'));
    await session.send(KEY.escape).waitFor('How to play');
  });

  test('a paste in a field is text, and never submits', async () => {
    const session = await started(['trail', ...INSTANT], 'How many players?');
    await session.send(pasted('1\r\n')).waitFor(/┃ 1 [^]*How many players\? \(/);
    await session.send(`\r${pasted('q?jk\r\nRen\r\n')}`).waitFor(/┃ q\?jk Ren [^]*what is your name/);
    await session.send('\r').waitFor('q?jk Ren, press Enter to roll');
  });
});

describe('drawing', () => {
  test('frames never clear the screen, a cursor move repaints a fraction, and CI changes nothing', async () => {
    const session = await started([...QUEST, '--speed', 'fast'], READY, { env: { CI: 'true', DEV: 'true' } });
    const full = session.output.length;
    await session.send(KEY.right).waitFor(cursorOn('1 2'));
    expect(session.output.length - full).toBeLessThan(full / 3);
    await session.send('\r').waitFor('send ninja 2?');
    for (const clear of ['\x1b[2J', '\x1b[3J', '\x1bc']) expect(session.output).not.toContain(clear);
  });

  test('resizing in mid-fight redraws cleanly, and too small a window keeps the game', async () => {
    const session = await started([...QUEST, '--speed', 'slow'], READY);
    await session.send('22\r').waitFor('Duel 1 of 4');
    session.resize(40, 10);
    await session.waitFor('Needs 60x20');
    session.resize(120, 40);
    await session.waitFor('Any key skip');
    const resized = await session
      .send(' ')
      .waitFor((text) => text.includes('send ninja 2?') && text.includes(READY));
    const fresh = await started([...QUEST, ...INSTANT], READY, { columns: 120, rows: 40 });
    expect(
      await fresh.send('22\r').waitFor((text) => text.includes('send ninja 2?') && text.includes(READY)),
    ).toBe(resized);
  });

  test('CJK, emoji and combining marks never shift a border', async () => {
    const line = scratchFile('events.txt', '忍者 👨‍👩‍👧 e\u0301 ❤️ 🇯🇵 '.repeat(6));
    const players = '忍者くんとその仲間たち,👩‍🚀😀,Zoe\u0308';
    const session = await started(
      ['trail', '--seed', 'a', '--players', players, '--good', line, '--bad', line, ...INSTANT],
      'press Enter',
      { rows: 28 },
    );
    await session.send('\r\r\r').waitFor('Round 2');
    for (const row of range(25))
      expect([54, 79].map((column) => session.cell(column, row + 1).getChars()).join('')).toMatch(/││|╭╮|╰╯/);
  });

  test('backspace removes a whole character', async () => {
    const session = await started(['trail', ...INSTANT], 'How many players?');
    await session.send(`1\rA👨‍👩‍👧e\u0301😀\x7f\x7f\x7fko${KEY.left}${KEY.left}i\r`).waitFor('Aiko, press Enter');
  });

  test.each([
    [{ NO_COLOR: '1' }, /\[[\d;]*(?<!\d)(3|4|9|10)[0-8][;m]/, false],
    [{ FORCE_COLOR: '1' }, /[34]8;/, false],
    [{ COLORTERM: '' }, /38;5;/, true],
    [{}, /38;2;/, true],
  ])('colours under %j', async (env, codes, arePresent) => {
    expect(codes.test((await started(QUEST, READY, { env })).output)).toBe(arePresent);
  });

  test.each([{ NO_COLOR: '1' }, { FORCE_COLOR: '0' }])('--theme overrules %j', async (env) => {
    expect((await started([...QUEST, '--theme', 'dark'], READY, { env })).output).toContain('38;2;');
  });
});

describe('at home in any terminal', () => {
  test.each([
    [{ LC_ALL: 'C' }, [], '# 1 1 ='],
    [{ LC_ALL: 'C' }, ['--no-ascii'], '►1 1'],
    [{ TERM: 'linux' }, [], '┌ Team'],
  ])('%j with %j', (env, flags, corner) => started([...QUEST, ...flags], corner, { env }));

  test('one that draws the glyphs two cells wide gets ASCII', async () => {
    const session = Session.game(QUEST, { cursorReport: '\x1b[1;19R' });
    expect(await session.waitFor(/win chance 100%[^]*# 1 1 =/)).toMatch(/^[ -~\n]*$/);
  });

  test('one with no alternate screen is left with a clean one', async () => {
    const session = await started(QUEST, READY);
    await session.send('\x03').exited;
    const plain = new xterm.Terminal({ allowProposedApi: true });
    await new Promise((done) => plain.write(session.output.replaceAll('\x1b[?1049', '\x1b[?9999'), done));
    const lines = range(24).map((row) => plain.buffer.active.getLine(row)!.translateToString(true));
    expect(lines.join('')).toBe('');
    expect(plain.buffer.active.cursorY).toBe(0);
  });

  test.each([
    ['marked', pasted('z'.repeat(200_000))],
    ['unmarked', 'z'.repeat(200_000)],
  ])('Ctrl+C gets through behind a huge %s paste', async (_name, text) => {
    const session = await started(QUEST, READY);
    expect(await session.send(`${text}\x03`).exited).toMatchObject({ exitCode: 130 });
  });

  test('plain and brief can be remembered, and a flag overrules them', async () => {
    const env = { NINJA_TUI_HOME: homeWithSettings({ plain: true, brief: true }) };
    expect((await started(QUEST, 'send ninja 1?', { env })).output).not.toMatch(/%|\?1049h/);
    await started([...QUEST, '--no-plain'], READY, { env });
  });
});

describe('whole games', () => {
  test('the mouse picks a menu item and a section, and --no-mouse leaves it alone', async () => {
    const click = (session: Session, text: string) => {
      const row = session.lines().findIndex((line) => line.includes(text));
      return session.send(`\x1b[<0;${session.lines()[row].indexOf(text) + 1};${row + 1}M`);
    };
    const session = await started(INSTANT, 'Lesson');
    await click(session, 'Lessons').waitFor('Which lesson');
    await click(session, '1 First steps').waitFor('Sensei ─');
    await click(session, '3 2').waitFor('send ninja 2?');
    expect(session.text()).toMatch(/3 2 +✓ claimed/);
    expect((await started(['--no-mouse'], 'Lesson')).terminal.modes.mouseTrackingMode).toBe('none');
  });

  test('Ninja Quest, begun in plain mode, is continued and won in the full screen', async () => {
    const home = scratch();
    run(QUEST, '11\n12\n', home);
    const session = await started(INSTANT, '► Continue', { env: { NINJA_TUI_HOME: home } });
    await session
      .send('\r13\r21\r22\r23\r31\r32\r33\r')
      .waitFor('You have claimed all of the sections. You Win!');
  });

  test('The Shadow Road can be played to its summary by hints', async () => {
    const session = await started(['campaign', '--seed', 'a', ...INSTANT], 'Which clan');
    await session
      .send('s\r'.repeat(90))
      .waitFor(/(The Shadow Road is yours|The road ends here)\.[^]*You set out with /);
  });

  test("the daily's result stays in the shell", async () => {
    const session = await started(['daily', '--date', '2026-01-01', ...INSTANT], 'Which ninja');
    await session.send('s\r'.repeat(12)).waitFor('To share');
    await session.send('\x03').exited;
    expect(session.terminal.buffer.active.type).toBe('normal');
    expect(session.text()).toMatch(/ninja-tui daily 2026-01-01: [^]*Skill 0.0, luck/);
  });
});
