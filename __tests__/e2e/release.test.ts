// The fixtures were recorded from release 1's own build. They are never regenerated.
import { describe, expect, test } from '@jest/globals';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PlainConsole } from '#plain/console.js';
import { runPlain } from '#plain/run.js';
import { inMemorySettings } from '#saves/settings.js';
import { fixedLines } from '../support/fixedLines.js';
import { launcherIn } from '../support/games.js';
import { FIXTURES, run, scratch } from '../support/program.js';

const FOLDER = join(FIXTURES, 'release-1');
const NAMES = readdirSync(FOLDER).filter((name) => !name.endsWith('.save.json'));
const typed = (answers: string[]) => answers.map((answer) => `${answer}\n`).join('');

/** Later releases may add keys, and may sum chances in another order. */
function like(value) {
  if (typeof value === 'number') return expect.closeTo(value, 9);
  if (Array.isArray(value)) return value.map(like);
  if (typeof value !== 'object' || value === null) return value;
  return expect.objectContaining(
    Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, like(inner)])),
  );
}

const asPrinted = (value) => JSON.parse(JSON.stringify(value));

/** Only commands that read a deal's flags need the built program. The rest run here, which spares a start for each. */
async function resumedHere(file: string, answers: string[]) {
  const launcher = launcherIn();
  const printed = [];
  const unread = [...answers];
  const io = { print: (lines) => printed.push(...lines), readLine: async () => unread.shift() };
  const match = launcher.resume(await launcher.find('unfinished', file));
  await runPlain(new PlainConsole(io, inMemorySettings({}), () => {}), launcher, { to: 'play', match });
  expect(launcher.notices.all).toEqual([]);
  return printed;
}

describe.each(NAMES)('%s, as release 1 played it', (name) => {
  const { args, firstHalf, secondHalf, lines, resumedLines, odds, review, records } = JSON.parse(
    readFileSync(join(FOLDER, name), 'utf8'),
  );

  test('prints the same fixed lines and JSON', async () => {
    const home = scratch();
    const played = run(args, typed([...firstHalf, ...secondHalf]), home);
    expect(played.status).toBe(0);
    expect(played.stderr).toBe('');
    expect(fixedLines(played.lines)).toEqual(lines);
    const launcher = launcherIn(home);
    const { save } = await launcher.find('finished');
    expect(asPrinted(await launcher.runner.run('review', save))).toEqual(like(review));
    // The totals of a game added since come after those that there were.
    const now = asPrinted(await launcher.recordsInFull());
    expect({ ...now, totals: now.totals.slice(0, records.totals.length) }).toEqual(like(records));
    if (odds) expect(run(['odds', ...args, '--json']).json()).toEqual(like(odds));
  });

  test('resumes from its middle to the same ending', async () => {
    const printed = await resumedHere(join(FOLDER, name.replace('.json', '.save.json')), secondHalf);
    expect(fixedLines(printed)).toEqual(resumedLines);
    expect(resumedLines.slice(-5)).toEqual(lines.slice(-5));
  });
});
