import { afterEach, describe, expect, jest, test } from '@jest/globals';
import { cursorIn, mountApp, mountGame, unmountApps } from '../support/app.js';
import { castle, mapOf, STRONG_TEAM, tacticsSetup, team, VALLEY, WEAK_TEAM } from '../support/games.js';
import { KEY } from '../support/keys.js';

afterEach(unmountApps);

const quest = (ninjas = STRONG_TEAM, options?) =>
  mountGame('quest', { map: VALLEY, team: team(ninjas) }, options);

describe('Ninja Quest', () => {
  test('arrows, hjkl and two digits move the cursor, which stops at the edges', () => {
    const { app } = quest();
    expect(
      [KEY.up + KEY.left, 'l', 'lll', KEY.down, 'jj', '21', '4', 'k'].map((keys) =>
        cursorIn(app.press(keys)),
      ),
    ).toEqual(['1 1', '1 2', '1 3', '2 3', '3 3', '2 1', '2 1', '1 1']);
  });

  test('the log tells each round, and scrolls back by keys and by the wheel', () => {
    const { app } = quest();
    expect(app.press('22\r13\r')).toMatch(/1 Ren hits for 30[^]*You claim this section!/);
    expect(app.press(KEY.home)).toMatch(/Good Morning![^]*↓ \d+ more/);
    expect(app.press(KEY.end)).not.toContain('more');
    expect(app.press(KEY.pageUp)).not.toContain('If Sora goes');
    const below = (screen: string) => Number(/↓ (\d+) more/.exec(screen)[1]);
    expect([app.wheel('wheelUp'), app.press(KEY.pageUp), app.wheel('wheelDown')].map(below)).toEqual([
      3, 13, 10,
    ]);
  });

  test("a scrolled log stays put when someone else moves, and returns with the reader's own move", async () => {
    const { app, match } = quest();
    app.press('22\r13\r');
    app.press(KEY.home);
    match.play({ type: 'send', ninja: 3, section: 0 }, 0);
    expect(await app.waitFor(/3 of 9/)).toMatch(/Good Morning![^]*↓ \d+ more/);
    expect(app.press('12\r')).not.toMatch(/↓ \d+ more/);
  });

  test('in an animation Enter only finishes it, an arrow finishes it and moves, and help waits', () => {
    const { app, match } = quest(STRONG_TEAM, { isAnimated: true });
    expect(app.press('\r')).toContain('Any key skip');
    expect(app.press(`${KEY.pageUp}?`)).toContain('Claim all nine sections');
    expect(app.press('?')).toContain('Any key skip');
    expect(app.press('\r')).toContain('send ninja 2?');
    expect(match.moves).toBe(1);
    expect(cursorIn(app.press(`l\r${KEY.right}`))).toBe('1 3');
    expect(app.text()).toContain('2 of 9 claimed');
  });

  test('Any key skips, and sends nobody however often or late it comes', async () => {
    const { app, match } = quest(STRONG_TEAM, { isAnimated: true });
    expect(app.press('21\r ')).toContain('send ninja 2?');
    app.press(' ');
    jest.advanceTimersByTime(5000);
    app.press(' ');
    expect(match.moves).toBe(1);
  });

  test('in a narrow log, the damage stands apart from the ability that it takes', () => {
    const { app } = mountGame('tactics', castle('1@12/40 1@1/1', '9/30', { belt: 'white' }));
    expect(app.press('h\r')).toMatch(/Captain hits for 12 {2,}6 → +0/);
  });

  test('each blow is shown, and the odds never give away a fight', async () => {
    const { app, match } = quest('13/25,8/14,17/9,5/28,20/6,11/17', { isAnimated: true });
    await app.waitFor(/win chance 38%/);
    app.press('22\r');
    expect(await app.stepTo(/round 1[^]* -13 /)).toContain('win chance 38%');
    expect(match.moves).toBe(1);
    await app.stepTo(/win chance (?!38%)[^]*send ninja 2/);
  });

  test('on a map too large to solve, claim chances stay and the header says why there is no win chance', async () => {
    const { app } = mountGame('quest', {
      map: mapOf(1, ...Array(8).fill(99)),
      team: team('13/25,8/14,17/9,5/28,20/6,11/17'),
    });
    expect(app.text()).toMatch(/thinking[^]*1 opponent[^]*83% to claim it/);
    expect(await app.waitFor(/win chance not available/)).toContain('83% to claim it');
  });

  test('a setting hides every chance, but Sensei still answers', async () => {
    const { app } = quest(WEAK_TEAM, { flags: { showOdds: false } });
    expect(app.text()).not.toMatch(/%|thinking/);
    app.press('s');
    expect(cursorIn(await app.waitFor(/Sensei suggests: 2 1\./))).toBe('2 1');
  });

  test('a loss shows its review, from which the player can take over', async () => {
    const { app } = quest('3/9,1/1,1/1,1/1,1/1,1/1');
    expect(app.press(`22${'\r'.repeat(8)}`)).toContain('Your ninjas are all exhausted. Try again next time.');
    await app.waitFor(/Accuracy +\d+%[^]*You made no slip/);
    app.press('r');
    await app.waitFor(/take over at move 1/);
    expect(app.press('t')).toMatch(/practice[^]*send ninja 1\?/);
  });
});

describe('Tactics', () => {
  test('choosing a ninja changes every claim chance, and a refusal says why', () => {
    const { app, match } = mountGame('tactics', tacticsSetup('1@15/33 2@7/22', 2));
    expect(app.text()).toMatch(
      /Day 1 of 2 · 12 moves left[^]*Kaede.* 0%[^]*►Aiko.* 100%[^]*\(can take\) +33/,
    );
    expect(app.press(KEY.shiftTab)).toContain('►Sora');
    expect(app.click('Aiko   18')).toContain('►Aiko');
    expect(app.press('l')).toMatch(/►Aiko.* \d\d%/);
    expect(cursorIn(app.press('h\r'))).toBe('1 2');
    expect(app.press('h\r')).toContain('Section 1 1 is yours already');
    expect(app.press('e')).toContain('Day 2 of 2');
    expect(match.moves).toBe(2);
  });

  test('days and moves left stay whole in the smallest window', async () => {
    const app = mountApp({ to: 'daily', date: '2026-01-12', belt: 'white' }, { columns: 60, rows: 20 });
    await app.waitFor(/win \d+%/);
    expect(app.press('+')).toMatch(/speed instant · Day 1 of \d · \d+ moves left · win/);
  });
});
