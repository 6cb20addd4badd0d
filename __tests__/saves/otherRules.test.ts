// Loading consults no rule. The linter knows only which files are imported, so this changes the rules themselves.
import { expect, test } from '@jest/globals';
import { build } from 'esbuild';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readyNinjas } from '#engine/games/battle/queries.js';
import { parseSave, serializeSave } from '#saves/format.js';
import { matchOf, send, tacticsSetup, WEAK_TEAM } from '../support/games.js';
import { playOut, randomPlayer } from '../support/players.js';
import { FIXTURES, scratch } from '../support/program.js';

const bytesOf = (json: object) => Buffer.from(JSON.stringify(json));
const FROZEN = readdirSync(FIXTURES, { recursive: true })
  .filter((path) => /^(format|release).*\.json$/.test(path))
  .map((path) => JSON.parse(readFileSync(join(FIXTURES, path), 'utf8')))
  .filter(({ game, turns }) => game && turns);

/** Six moves for six sections, so that the first fall loses it. */
const hopeless = () =>
  matchOf('tactics', 'a', tacticsSetup(Array(6).fill('1@30/60').join(' '), 1, WEAK_TEAM));
const lostEarly = hopeless();
lostEarly.play(send(1, 0), 0);

type Change = [files: RegExp, from: string | RegExp, to: string | ((match: string) => string)];

/** The loader and the rules of Tactics, built from changed sources. */
async function builtWith([files, from, to]: Change) {
  let hasChanged = false;
  const change = ({ path }) => {
    const source = readFileSync(path, 'utf8');
    const contents = source.replace(from, to);
    hasChanged ||= contents !== source;
    return { contents, loader: 'ts' };
  };
  const outfile = join(scratch(), 'load.mjs');
  await build({
    stdin: {
      contents: "export * from './src/saves/format.ts'; export * from './src/play/matches/match.ts';",
      resolveDir: '.',
    },
    bundle: true,
    platform: 'node',
    format: 'esm',
    mainFields: ['module', 'main'],
    outfile,
    plugins: [{ name: 'other rules', setup: (builder) => builder.onLoad({ filter: files }, change) }],
    logLevel: 'error',
  });
  expect(hasChanged).toBe(true);
  return import(outfile);
}

const QUERIES = /battle.queries\.ts$/;
const PLAYS_ON: Change = [
  QUERIES,
  'if (isRuinedWith(battle, moves))',
  'if (moves === 0 && isRuinedWith(battle, 0))',
];

test.each<[string, Change]>([
  ['a hopeless battle plays on', PLAYS_ON],
  [
    'no rule of how a battle ends, or of what that costs, can be asked',
    [
      QUERIES,
      /function (verdictOn|isRuinedWith|lanternsLost|isDoomed|mayWithdraw)\(.*\{$/gm,
      (head) => `${head} throw new Error('A rule was asked.');`,
    ],
  ],
  [
    'the numbers of the road and of the effects are changed',
    [
      /(campaign.(rules|deal|sensei)|battle.effects).\w+\.ts$/,
      /(?<=[:=] -?)\d+(?=[,; ])/g,
      (number) => String(2 * Number(number) + 1),
    ],
  ],
])('every frozen save opens to the same position when %s', async (_name, change) => {
  const other = await builtWith(change);
  expect(FROZEN.length).toBeGreaterThan(60);
  expect([lostEarly.outcome, readyNinjas(lostEarly.state).length]).toEqual(['lost', 5]);
  for (const json of [lostEarly.save, ...FROZEN]) {
    for (const share of [0.3, 0.7, 1]) {
      const bytes = bytesOf({ ...json, turns: json.turns.slice(0, Math.ceil(share * json.turns.length)) });
      expect(JSON.stringify(other.parseSave(bytes).state)).toBe(JSON.stringify(parseSave(bytes).state));
    }
  }
});

test("a battle that was played on under other rules opens under today's", async () => {
  const { Match } = await builtWith(PLAYS_ON);
  const { save } = playOut(new Match(hopeless().save), randomPlayer);
  expect(save.turns).toHaveLength(6);
  expect(parseSave(serializeSave(save)).outcome).toBe('lost');
});

test.each([
  ['is said to be won', [{ type: 'ended', result: 'won' }]],
  ['has no ending', []],
  ['goes on to a day that it does not have', [{ type: 'morning', day: 2 }]],
])('a battle with no move left that %s is refused', (_name, ending) => {
  const ended = (events: object[]) =>
    bytesOf({
      ...lostEarly.save,
      turns: [{ move: { type: 'endDay' }, events: [{ type: 'dayEnded' }, ...events] }],
    });
  expect(parseSave(ended([{ type: 'ended', result: 'lost' }])).outcome).toBe('lost');
  expect(() => parseSave(ended(ending))).toThrow('inconsistent');
});
