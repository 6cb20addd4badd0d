import { describe, expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { launcherIn, savesIn } from '../support/games.js';
import { run, scratch } from '../support/program.js';

const TACTICS = ['tactics', '--seed', 'a'];
const QUEST = ['quest', '--map', 'contested-valley', '--seed', 'a'];
const TRAIL = ['trail', '--players', 'Aiko', '--seed', 'a'];
const PROMPT = /^(Which .*\)|Where would.*|Aiko, press Enter.*)$/m;

/** What was said in reply to each line typed. The first is what came before any. */
const replies = (args: string[], ...typed: string[]) =>
  run(args, `${typed.join('\n')}\nquit\n`)
    .stdout.split(PROMPT)
    .filter((_, index) => index % 2 === 0)
    .map((reply) => reply.trim());

describe('--brief', () => {
  test("gives each fight's result and what changed, with no odds table", () => {
    const [opening, first] = replies([...TACTICS, '--brief'], '1 2 2');
    expect(opening.match(/%/g)).toHaveLength(1);
    expect(first.split('\n')).toEqual([
      'There are 4 opponent ninjas in this section!',
      ...Array(first.match(/defeated an/g)?.length ?? 0).fill('Your ninja defeated an opponent!'),
      'Ninja 1 was defeated!',
      expect.stringMatching(/^Day 1 of 2, 10 moves left for 8 sections\. Best play wins \d+%\.$/),
      expect.stringMatching(/^Section 2 2 has captain \d+\/\d+ and \d guards?\.$/),
    ]);
  });

  test('has no pictures', () => {
    expect(replies([...TRAIL, '--brief'], '')[1]).toMatch(
      /^Aiko rolled a 3\.\nAiko is now on space 3\.\nOH NO!/,
    );
  });

  test('is remembered from the plain menu, and a script never notices', () => {
    const home = scratch();
    expect(run([], 'set brief on\nset art off\nset art pink\nquit\n', home).stdout).toContain(
      'type one of on, off',
    );
    expect(JSON.parse(readFileSync(join(home, 'settings.json'), 'utf8'))).toMatchObject({
      brief: true,
      art: false,
    });
    for (const args of [QUEST, TRAIL])
      expect(run(args, '12\nquit\n', home).stdout).toBe(run(args, '12\nquit\n').stdout);
  });
});

describe('questions', () => {
  test('are answered in Tactics', () => {
    const [, status, map, team, all, ninja, named, section, both, bad, none, moved, last] = replies(
      TACTICS,
      ...[
        'status',
        'map',
        'TEAM',
        'odds',
        'odds 3',
        'odds sora',
        'odds １　２',
        'odds 3 1 2',
        'odds 9',
        'last',
        '6 1 1',
        'last',
      ],
    );
    expect(status).toMatch(/^Day 1 of 2, 12 moves left for 8 sections\. Best play wins \d+%\.$/);
    expect(map).toMatch(/^Claimed so far: 2 1\.\nSection 1 1 has captain/);
    expect(team).toMatch(/^(Ninja \d, \w+, \d+\/\d+: ready\.\n?){6}$/);
    expect(all.match(/%/g)).toHaveLength(49);
    expect(ninja.match(/%/g)).toHaveLength(8);
    expect(section.match(/%/g)).toHaveLength(6);
    expect(both.match(/%/g)).toHaveLength(1);
    expect(named).toBe(ninja);
    expect(ninja).toContain(`${/[<>]?\d+%/.exec(both)![0]} at 1 2`);
    expect(bad).toEqual(expect.stringContaining('Type odds alone'));
    expect(none).toBe('No move has been made yet.');
    expect(last.split('\n')[0]).toEqual(expect.stringContaining('There are 1'));
    expect(moved.startsWith(last)).toBe(true);
  });

  test.each([
    [QUEST, '13'],
    [['campaign', '--seed', 'a'], '1'],
    [[...TRAIL, '--brief'], ''],
  ])('cost nothing in %j', (args, move) => {
    const asking = scratch();
    const silent = scratch();
    const { stdout } = run(args, `status\nmap\nteam\nodds\nlast\n${move}\nquit\n`, asking);
    run(args, `${move}\nquit\n`, silent);
    expect(stdout).not.toMatch(/^Type |undefined/m);
    const [after, before] = [asking, silent].map((home) => savesIn(launcherIn(home))[0].save);
    expect(after.turns).toEqual(before.turns);
    expect(after.hints).toBe(0);
  });

  test("roll the die at Lantern Trail's prompt, as any line does, without --brief", () => {
    expect(replies(TRAIL, 'status')[1]).toMatch(/^Aiko rolled/);
  });
});

test('plan pencils moves in, with no win chance, and finish plays out a certain win', () => {
  const deal = [
    'tactics',
    '--map',
    '1,1,0,0,0,0,0,0,0',
    '--days',
    '1',
    '--captains',
    '5/16+archer,12/32',
    '--team',
    '16/16,16/10,1/1,1/1,1/1,1/1',
  ];
  const [, before, planned, asked, refused, cleared, hopeless, , moved, finished] = replies(
    deal,
    ...[
      'odds 1 1 2',
      'plan 2 1 1',
      'odds',
      'plan 2 1 2',
      'plan clear',
      'plan 1 1 2',
      'plan undo',
      '2 1 1',
      'finish',
    ],
  );
  expect(before).toBe('At 1 2: ninja 1 0%.\nAbility 16 -5 archer at 1 1.\nCaptain costs 12 of 11.');
  expect(planned).toMatch(
    /^Pencilled in.*Ren to the archer at 1 1 \(100%\)\.\nDay 1 of 1, 5 moves left for 1 section\.\nReady: ninja 1, 16\/16, claims 100% at 1 2/,
  );
  expect(asked).toMatch(/^As pencilled in:\nNinja 1 claims 100% at 1 2/);
  expect(refused).toEqual(expect.stringContaining('sent today'));
  expect(cleared).toBe('Nothing is pencilled in.');
  expect(planned).not.toContain('cannot work');
  expect(hopeless).toContain('cannot work');
  expect(moved).toMatch(/The arrows stop\.[^]*type finish/);
  expect(finished).toMatch(/You Win!$/);
});
