import { afterEach, describe, expect, test } from '@jest/globals';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { loadMap } from '#engine/games/battle/content/maps.js';
import { parseCaptains } from '#engine/games/battle/fighters.js';
import { loadCastle, loadDraft } from '#engine/games/tactics/content/castles.js';
import { mountApp, unmountApps } from '../support/app.js';
import { mapOf } from '../support/games.js';
import { KEY } from '../support/keys.js';
import { scratch, scratchFile } from '../support/program.js';

afterEach(unmountApps);

const CASTLE = 'Fox Hill\nteam: 9/27, 24/12\n1@12/30 0 0\n0 0 0\n0 0 0\n';

function mountWorkshop(text = CASTLE) {
  const file = scratchFile('fox.txt', text);
  const home = scratch();
  return { file, home, app: mountApp({ to: 'edit', file }, { home }) };
}

describe('the workshop', () => {
  test('weighs each change, and undoes it', async () => {
    const { app } = mountWorkshop();
    await app.waitFor(/Best play +100%[^]*Greedy +100%/);
    expect(app.press('\rjj60')).toMatch(/12\/60[^]*thinking/);
    await app.waitFor(/Best play +0%/);
    app.press('uu');
    expect(await app.waitFor(/Best play +100%/)).not.toContain('not saved');
    expect(app.press('\rl1l1')).toContain('are only 2 moves');
  });

  test('takes the mouse', () => {
    const { app } = mountWorkshop();
    expect(app.click('2 2')).toContain('Section 2 2');
    expect(app.click('→')).toMatch(/Opponents +← +1 /);
    expect(app.wheel('wheelUp')).toMatch(/Opponents +← +2 /);
    expect(app.click('Ren')).toMatch(/Performance +← +24 /);
  });

  test('plays the castle, again too, and comes back to the unsaved work', async () => {
    const { app } = mountWorkshop();
    app.press('\rj5\rp');
    await app.waitFor(/TACTICS.*Fox Hill.*practice/);
    app.press('\ry');
    await app.waitFor(/Which ninja/);
    expect(app.press('q')).toMatch(/WORKSHOP.*not saved[^]*hit 5 take 30/);
  });

  test('asks before it drops a change or replaces a file, and what it saves is in the pickers', async () => {
    const { app, file } = mountWorkshop();
    expect(app.press('\rjjjl\rq')).toContain('Leave without them?');
    expect(app.press('ns\r\r')).toContain('fox.txt is there already. Replace it?');
    app.press('\r');
    expect(readFileSync(file, 'utf8')).toBe(CASTLE);
    expect(app.press('\ry')).toContain('Saved ');
    expect(loadCastle(file).captains).toEqual(parseCaptains('12/30+archer'));

    const map = join(dirname(file), 'map.txt');
    app.press(`sj\r${'\x7f'.repeat(30)}${map}\r`);
    expect(loadMap(map)).toEqual({ ...mapOf(1), name: 'Fox Hill' });
    expect(readdirSync(dirname(file))).toEqual(['fox.txt', 'map.txt']);
    app.press('q');
    expect(app.click('Ninja Quest')).toMatch(/Fox Hill +1 opponent/);
    app.press('q');
    expect(app.click('Tactics')).toMatch(/Fox Hill +A castle of your own/);
  });

  test('refuses a name that a file would not give back', () => {
    const { app } = mountWorkshop();
    expect(app.press(`\rkk\r${KEY.home}# \r`)).toContain('It cannot look like');
    expect(app.press(`${KEY.home}${KEY.delete}Old\r`)).toContain('WORKSHOP · Old Fox Hill');
  });

  test('opens a plain map, and keeps unsaved work if the program is ended', () => {
    const { app, home } = mountWorkshop('Pass\n5 1 4\n4 0 5\n3 1 4');
    expect(app.press('9')).toContain('It holds 31 opponents');
    unmountApps();
    const [name] = readdirSync(join(home, 'unsaved'));
    expect(loadDraft(join(home, 'unsaved', name)).source.map).toEqual({
      name: 'Pass',
      sections: [9, 1, 4, 4, 0, 5, 3, 1, 4],
    });
  });
});

test('a puzzle is undone even after it is lost, hides its win chance, and is ticked in the list', async () => {
  const app = mountApp({ to: 'puzzle', number: 1 });
  expect(app.text()).toContain('Two tollmen');
  expect(app.press('\r32\r')).toContain('Try again? (Y or N)');
  expect(app.press('u')).toMatch(/1 move left *\n/);
  expect(app.press('xs')).toMatch(/2 moves left[^]*Either can take the centre/);
  app.press('s');
  await app.waitFor(/Sensei suggests: Ren to 2 2/);
  expect(app.press('\r32\ru')).toContain('Next puzzle?');
  expect(app.press('y')).toContain('Three in a Row');
  app.press('q');
  expect(await app.waitFor(/1 of 30 solved/)).toMatch(/The Toll House +✓ .*\n.*► 2/);
});
