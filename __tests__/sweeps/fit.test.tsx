import { afterEach, describe, expect, test } from '@jest/globals';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { sectionName } from '#engine/games/battle/grid.js';
import { games } from '#engine/games/list.js';
import { positionsOf } from '#engine/history.js';
import { range } from '#engine/util/lists.js';
import { nameOf } from '#narration/games/battle/names.js';
import { mountApp, unmountApps } from '../support/app.js';
import { fixtureSave, rememberingRunner } from '../support/games.js';
import { KEY } from '../support/keys.js';

afterEach(unmountApps);

const SECTIONS = range(9).map(sectionName);

/** Under a long preview the log has no border, and takes the board's last row or two. */
const LOG = 'Combat log|\\w[.!] .*\\n(.*\\n)? Replay';

/** What a position must show, by the question that it asks. */
const LANDMARKS: [RegExp, string[]][] = [
  [/^ LESSON \d/, ['Team', ...SECTIONS, 'Sensei']],
  [/^ PUZZLE \d/, ['Team', ...SECTIONS, 'Enter send']],
  [/^.*(claimed|left)(?![^]*How you played)/, ['Team', ...SECTIONS, LOG]],

  [/^ LANTERN (TRAIL|RACE).*[Rr]ound /, ['GO', '12', '24', 'Space +Score']],
];

/** On the road, what is asked must be seen: the ninjas for a gift, and otherwise the first card. */
function askedAt({ step, team }) {
  if (step?.phase === 'tile') return step.takers.map((id) => nameOf(team[id - 1]));
  if (step?.phase === 'dice') return ['Rider|rider'];
  const first = step?.offers?.[0].label ?? step?.castles?.[0].map.name;
  return first ? [first] : [];
}

/** The top left corners of panels that are cut off, or drawn over. */
function brokenPanels(lines: string[]) {
  return lines.flatMap((line, row) =>
    [...line.matchAll(/[╭┏]/g)].flatMap(({ index: left }) => {
      const right = left + line.slice(left).search(/[╮┓]/);
      const bottom = lines.findIndex((below, at) => at > row && !/[│┃]/.test(below[left] ?? ''));
      const isWhole = right > left && /[╰┗][╯┛]/.test(lines[bottom][left] + lines[bottom][right]);
      return isWhole ? [] : [`${row}:${left}`];
    }),
  );
}

describe.each([
  [60, 20, 'ascii'],
  [60, 20, 'unicode'],
  [80, 24, 'ascii'],
  [80, 24, 'unicode'],
  [133, 37, 'ascii'],
  [133, 37, 'unicode'],
])('at %ix%i in %s', (columns, rows, charset) => {
  function expectToFit(text: string, names = ['Kaede', 'Ren', 'Sora', 'Aiko', 'Jin', 'Hana'], asked = []) {
    const lines = text.replace(/[忍者]/g, 'ww').split('\n');
    expect(lines).toHaveLength(rows);
    expect(
      lines.filter((line) => line.length > columns || (charset === 'ascii' && /[^ -~]/.test(line))),
    ).toEqual([]);
    expect(lines.at(-1)).toContain(text.includes('HOW TO PLAY') ? 'q back' : '? help');
    const wanted = LANDMARKS.find(([pattern]) => pattern.test(text))?.[1] ?? asked;
    const landmarks = wanted.includes('Team') ? [...wanted, ...names] : wanted;
    const faults = [...landmarks.filter((landmark) => !text.match(landmark)), ...brokenPanels(lines)];
    expect(faults.length > 0 ? `${faults}\n${text}` : 'whole').toBe('whole');
    return landmarks.length > 0;
  }

  test.each([
    ['quest', 1],
    ['trail', 1],
    ['campaign', 1],
    ['tactics-black', 2],
    ['campaign-green', 2],
    ['campaign', 4],
    ['race', 2],
  ])('every position of %s fits, with every panel whole', (name, format) => {
    const save = fixtureSave(name, format);
    const app = mountApp(
      { to: 'replay', save },
      {
        columns,
        rows,
        charset,
        runner: rememberingRunner,
        flags: { showOdds: !name.startsWith('campaign') },
      },
    );
    const checked = positionsOf(games[save.game], save)
      .slice(1)
      .filter((position) => expectToFit(app.press(KEY.right), position.team?.map(nameOf), askedAt(position)));
    expect(checked.length).toBeGreaterThan(save.turns.length * 0.8);
  });

  test('so do the puzzles, a lesson and every page of the records', async () => {
    const app = mountApp({ to: 'puzzle' }, { columns, rows, charset });
    expectToFit(await app.waitFor(/Toll House/));
    expectToFit(app.press(KEY.end));
    expectToFit(app.press('\r'));
    await nextTurn();
    app.press('\rq');
    await app.waitFor(/Toll House/);
    app.press('q');
    app.click('Records');
    expectToFit(await app.waitFor(/Wins and best scores/));
    for (const key of '\t\t') expectToFit(app.press(key));
    expectToFit(mountApp({ to: 'lesson', number: 1 }, { columns, rows, charset }).text());
  });

  test.each([
    'How to play',
    'Ninja Quest',
    'Tactics',
    'The Shadow Road',
    'Settings',
    'Lessons',
    'Workshop',
    'Lantern Race',
  ])('so does the menu entry "%s", and its help', (entry) => {
    const app = mountApp({ to: 'menu' }, { columns, rows, charset });
    expectToFit(app.text());
    app.click(entry);

    expectToFit(app.text());
    expectToFit(app.press('?'));
  });
});
