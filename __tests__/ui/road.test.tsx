import { afterEach, describe, expect, test } from '@jest/globals';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { EFFECTS } from '../../src/engine/games/battle/effects/list.js';
import { campaign } from '../../src/engine/games/campaign/campaign.js';
import { canReroll } from '../../src/engine/games/campaign/road.js';
import { areDiceAlike } from '../../src/engine/games/campaign/rules/dice.js';
import { positionsOf } from '../../src/engine/history.js';
import { LESSON_COUNT, takeFromShelf } from '../../src/narration/shelves.js';
import { Match } from '../../src/play/matches/match.js';
import { serializeSave } from '../../src/saves/format.js';
import { mountApp, mountGame, unmountApps } from '../support/app.js';
import { fixtureSave, lobbyIn, matchOf } from '../support/games.js';
import { KEY } from '../support/keys.js';
import { playOut, senseiPlayer } from '../support/players.js';
import { scratch } from '../support/program.js';

afterEach(unmountApps);

test('The Shadow Road shows where each die leads, and once Sensei is asked, what a tile does to the odds', async () => {
  const { app, match } = mountGame('campaign', undefined);
  expect(app.text()).toMatch(/Take the 2: Shrine.*Take the 1: Dojo[^]*Rider reaches 1.*Rider reaches 2/);
  expect(app.press('m')).toContain(match.state.forks[2][0].map.name);
  app.press('m');
  expect(app.click('Take the 1')).toContain('GREAT!');
  expect(app.text()).not.toMatch(/\d\.\d%/);
  app.press('s');
  const screen = await app.waitFor(/→12\/.*\d\.\d%/);
  // The new value stands beside the score that changes.
  for (const { performance, ability } of match.state.team)
    expect(screen).toMatch(
      new RegExp(`${performance}/${ability} *→${performance + 4}/${ability} \\D+\\d+\\.\\d%`),
    );
  app.press('3\r');
  expect(match.state.team[2].performance).toBe(match.state.startingTeam[2].performance + 4);
});

test.each([
  ['campaign', true],
  ['quest', false],
])('with a game of %s unfinished, the belts of the road offer to go on: %s', async (game, isOffered) => {
  const save = fixtureSave(game);
  const home = scratch();
  mkdirSync(join(home, 'games'));
  writeFileSync(join(home, 'games', 'mine.json'), serializeSave({ ...save, turns: save.turns.slice(0, 2) }));
  const app = mountApp({ to: 'new', game: 'campaign', given: {} }, { home });
  expect(/Continue +The Shadow Road, 2 moves in/.test(await app.waitFor(/Which belt/))).toBe(isOffered);
  if (!isOffered) return;
  app.click('Continue');
  await app.waitFor(new RegExp(`seed ${save.seed}`));
});

test('a fork says which lines are prizes, and on what terms', async () => {
  const app = mountApp({
    to: 'new',
    game: 'campaign',
    given: { belt: 'green', hard: false },
    seed: 'ember-frog-805',
  });
  await app.waitFor(/Which clan/);
  const left = app
    .press('2\r')
    .split('\n')
    .map((line) => line.slice(0, 40))
    .join('')
    .replace(/ +/g, ' ');
  expect(left).toMatch(
    /Tower 1 day .*Vigil.*Prize, one of: Mask.*Screen.*\(Jin -3 perf\) Caltrops.*\(if taken whole\)/,
  );
});

test('a rider who has raised the alarm is not called too late', () => {
  const match = matchOf('campaign', 'hazel-boar-926');
  const app = mountApp({ to: 'play', match });
  const screen = app.press(`\r6\r${KEY.right}\r6\r`);
  expect(match.state.alarms).toBeGreaterThan(0);
  expect(screen).toContain('Rider warns no more');
  expect(screen).not.toContain('too late');
});

describe('a saved run on the long road', () => {
  const mountRun = () => mountGame('campaign', fixtureSave('campaign-green', 2).setup);

  test('a choice shows facts, and a verdict only when Sensei is asked', async () => {
    const { app, match } = mountRun();
    expect(app.text()).toMatch(/1 \w+ clan.*2 \w+ clan.*3 \w+ clan/);
    expect(app.press('2\r')).toMatch(/Prize: an? \w+[^]*Prize: an? \w+[^]*Which road/);
    expect(app.text()).not.toContain('%');
    expect(match.state.clan).toEqual(match.save.setup.clans[1]);
    app.press('s');
    await app.waitFor(/Sensei suggests/);
  });

  test('the map shows every castle, and the details what each art and relic does', () => {
    const { app, match } = mountRun();
    const map = app.press('\rm');
    expect(match.save.setup.castles.filter((keep) => !map.includes(keep.map.name))).toEqual([]);
    const page = app.press('mi');
    for (const effect of [...match.state.team.flatMap(({ arts }) => arts ?? []), ...match.state.relics]) {
      expect(page).toMatch(
        new RegExp(`${EFFECTS[effect].label}:? +${EFFECTS[effect].help.slice(0, 30).replace('+', '.')}`),
      );
    }
  });

  test('dice that lead to the same place are not posed as a choice', () => {
    const save = fixtureSave('campaign-green', 2);
    const moves = positionsOf(campaign, save).findIndex(
      (run) => run.step.phase === 'dice' && areDiceAlike(run, run.step.dice) && !canReroll(run),
    );
    const app = mountApp({ to: 'play', match: new Match({ ...save, turns: save.turns.slice(0, moves) }) });
    expect(app.text()).toContain('Both dice lead to the same place.');
    expect(app.text()).not.toContain('Take the');
  });

  test("the summary tells the run's story, and the review weighs the road in estimates", async () => {
    const match = new Match(fixtureSave('campaign-green', 2));
    const app = mountApp({ to: 'play', match }, { columns: 120, rows: 40 });
    expect(await app.waitFor(/Closest call|ever in doubt/)).toMatch(
      new RegExp(`${match.state.clan.name} clan beat[^]*Route:[^]*learned`),
    );
    app.press('r');
    await app.waitFor(/Tab road/);
    expect(app.press('\t')).toMatch(/Estimated cost[^]*Clan, \w+ clan/);
  });
});

describe('with lanterns', () => {
  const save = fixtureSave('campaign-lanterns', 3);
  const positions = positionsOf(campaign, save);
  const stoppedAt = (holds) => new Match({ ...save, turns: save.turns.slice(0, positions.findIndex(holds)) });

  test('par stands on each fork, and beside each die that would change it', async () => {
    await mountApp({ to: 'play', match: stoppedAt(({ step }) => step.phase === 'fork') }).waitFor(
      /lanterns ●●●●●[^]*par \d\.\d\d.*par \d\.\d\d/,
    );
    await mountApp({ to: 'play', match: stoppedAt(({ step }) => step.phase === 'dice') }).waitFor(
      /● · par (\d\.\d\d)[^]*par \1 → \d/,
    );
  });

  test('the screen pauses at the gate, with no move made, and after the castle to show what it cost', async () => {
    const match = stoppedAt(({ step }) => step.phase === 'battle');
    const { moves } = match;
    const app = mountApp({ to: 'play', match });
    expect(app.text()).toContain('At the gate');
    expect([app.press('\r').includes('Combat log'), match.moves]).toEqual([true, moves]);

    const after = mountApp({
      to: 'play',
      match: stoppedAt(
        ({ step, lanterns, mostLanterns }) => step.phase === 'prize' && lanterns < mostLanterns,
      ),
    });
    await after.waitFor(/●○[^]*Accuracy +\d+%/);
    expect(after.press('\r')).toContain('Take nothing');
  });

  test("a lord's battle shows no chance", async () => {
    const app = mountApp({
      to: 'play',
      match: stoppedAt(({ step, leg }) => step.phase === 'battle' && leg === 4),
    });
    app.press('\rs');
    expect(await app.waitFor(/Sensei suggests/)).not.toMatch(/win \d|wins \d|win chance|par \d/i);
  });

  test('the review gives each battle its lanterns, its par and its loss, and still adds up', () => {
    for (const { lanterns, par, lost, start, skill, luck, result, stakes } of campaign.review(save).battles) {
      expect(start + skill + luck).toBeCloseTo(result, 12);
      if (stakes.lord === undefined)
        expect([start, result].map((share) => (lanterns * (1 - share)).toFixed(9))).toEqual(
          [par, lost].map((figure) => figure.toFixed(9)),
        );
    }
  });

  test('the lesson can be won by its hints, at the cost of a lantern', async () => {
    const { match } = takeFromShelf('lesson', LESSON_COUNT, lobbyIn());
    expect(playOut(match, senseiPlayer).state).toMatchObject({ lanterns: 2, step: { result: 'won' } });
  });
});

test('the map and the details open at every question of a run, even before there is a clan', () => {
  const save = fixtureSave('campaign-lanterns', 3);
  const phases = new Set();
  for (const run of new Match(save).timeline.states) {
    if (phases.has(run.step.phase) || run.step.phase === 'over') continue;
    phases.add(run.step.phase);
    const match = new Match({ ...save, turns: [] });
    match.timeline.states[0] = run;
    const app = mountApp({ to: 'play', match }, { flags: { showOdds: false } });
    expect(app.press('m')).toContain('The road ahead');
    expect(app.press('xi')).toMatch(/in full/i);
    unmountApps();
  }
  expect([...phases]).toEqual(expect.arrayContaining(['clan', 'fork', 'dice', 'tile', 'battle', 'prize']));
});
