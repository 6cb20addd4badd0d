import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test } from '@jest/globals';
import { fixtureSave, mountApp, unmountApps } from '../support/app.js';
import { LINES } from '../support/games.js';
import { KEY } from '../support/keys.js';
import { scratch, scratchFile } from '../support/program.js';

afterEach(unmountApps);

describe('around the games', () => {
  test('a replay steps, jumps, plays and is taken over', async () => {
    const save = fixtureSave('quest');
    const app = mountApp({ to: 'replay', save });
    expect(app.press(KEY.right + KEY.right + KEY.left)).toMatch(/paused.* move 1 of/);
    expect(app.press(KEY.end)).toContain('You Win!');
    app.press(`${KEY.home} `);
    await app.waitFor(/playing.* move 2 of/);
    app.press(' t\r');
    const [practice] = app.lobby.folder.all();
    expect(practice.save.practice).toBe(true);
    expect(practice.save.turns.slice(0, 2)).toEqual(save.turns.slice(0, 2));
  });

  test('a bad map file is explained beside the field, and can be mended', () => {
    const file = scratchFile('m.txt', '1 2 3');
    const app = mountApp({ to: 'new', game: 'quest', given: {} }, { columns: 120 });
    expect(app.press(`7${file}\r`)).toContain('line 1: a map is nine numbers');
    writeFileSync(file, 'Mended\n1 2 3 4 5 6 7 8 9');
    expect(app.press('\r')).toContain('NINJA QUEST · Mended');
  });

  test('the lesson follows what the player does, and saves nothing', () => {
    const app = mountApp({ to: 'menu' });
    app.click('Learn by playing');
    expect(app.press('\r')).toContain('Nobody has fought yet');
    expect(app.press('l\r')).toContain('Claim.');
    expect(app.press('\r\r\r\r')).toContain('Everyone standing has healed');
    expect(app.press('q')).not.toContain('Continue');
  });

  test('records list a game left unfinished, and go on with it', async () => {
    const app = mountApp({ to: 'new', game: 'trail', given: { ...LINES, names: ['Aiko'] } });
    app.press('\r\rq');
    app.click('Records');
    expect(await app.waitFor(/2 rolls/)).toMatch(/Lantern Trail +Aiko +unfinished +2/);
    expect(app.press('c')).toContain('Round 3');
  });

  test('settings are remembered, and a damaged file is announced', () => {
    const home = scratch();
    writeFileSync(join(home, 'settings.json'), '{');
    const app = mountApp({ to: 'settings' }, { home });
    expect(app.text()).toContain('Warning');
    expect(app.press('\rjj\r')).toMatch(/\[light\][^]*\[off\]/);
    expect(JSON.parse(readFileSync(join(home, 'settings.json'), 'utf8'))).toMatchObject({
      theme: 'light',
      showOdds: false,
      speed: 'normal',
    });
  });
});
