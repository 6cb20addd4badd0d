import { afterEach, describe, expect, test } from '@jest/globals';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { EFFECTS } from '#engine/games/battle/effects/list.js';
import { campaign } from '#engine/games/campaign/campaign.js';
import { canReroll } from '#engine/games/campaign/road.js';
import { areDiceAlike } from '#engine/games/campaign/rules/dice.js';
import { prizesAt } from '#engine/games/campaign/rules/offers.js';
import { forecastAfter, isRuin } from '#engine/games/campaign/sensei/advice.js';
import { positionsOf } from '#engine/history.js';
import { nameOf } from '#narration/games/battle/names.js';
import { ledgerSentence } from '#narration/games/campaign/summary.js';
import { LESSON_COUNT, startLessonOrPuzzle } from '#narration/lessonsAndPuzzles.js';
import { percent } from '#narration/words.js';
import { Match } from '#play/matches/match.js';
import { serializeSave } from '#saves/format.js';
import { mountApp, mountGame, unmountApps } from '../support/app.js';
import { fixtureSave, launcherIn, matchOf } from '../support/games.js';
import { KEY } from '../support/keys.js';
import { playOut, senseiPlayer } from '../support/players.js';
import { scratch } from '../support/program.js';

afterEach(unmountApps);

/** The words of each card, which stand side by side, in whole sentences. */
function cardsOn(screen: string) {
  const rows = screen
    .split('\n')
    .filter((row) => /^ *[│┃].*[│┃]{2}/.test(row))
    .map((row) => row.split(/[│┃]{2}/));
  return rows[0].map((_, card) =>
    rows
      .map((row) => row[card])
      .join(' ')
      .replace(/[│┃█▄▀\s]+/g, ' '),
  );
}

describe('a white-belt run', () => {
  const whole = playOut(matchOf('campaign', 'a'), senseiPlayer);
  const positions = positionsOf(campaign, whole.save);
  function stoppedAt(holds, options = {}) {
    const match = new Match({ ...whole.save, turns: whole.save.turns.slice(0, positions.findIndex(holds)) });
    return { match, app: mountApp({ to: 'play', match }, options) };
  }
  const at = (phase: string) => stoppedAt(({ step }) => step.phase === phase);

  const wordsOf = (screen: string) => screen.replace(/[│┃█▄▀\s]+/g, ' ').toLowerCase();

  test("a fork shows both castles with their rules and costs, and the selected one's prizes", async () => {
    const { app, match } = at('fork');
    const cards = cardsOn(await app.waitFor(/costs +\d\.\d.*costs +\d\.\d/));
    for (const [side, castle] of match.state.step.castles.entries()) {
      expect(cards[side]).toContain(EFFECTS[castle.rule].gist);
      const screen = wordsOf(app.press(String(side + 1)));
      for (const { boon } of prizesAt(match.state, castle))
        expect(screen).toContain(EFFECTS[boon.art ?? boon.relic].gist.slice(0, 30).toLowerCase());
      expect(screen).toMatch(/afterwards, take .* if you claim every section/);
    }
    expect(app.press('i')).toMatch(/1 1[^]*Kaede[^]*3 3/);
    expect(app.press('q')).toContain('Afterwards, take');
  });

  test('the road is in view while a die is chosen, and a click takes one', async () => {
    const { app, match } = at('dice');
    const [low, high] = match.state.step.dice.toSorted();
    expect(app.text()).toMatch(
      new RegExp(`\\[${low}\\].*\\[${high}\\].*\\n.*Castle[^]*Go ${low}: .*Go ${high}: `),
    );
    await app.waitFor(/costs +\d\.\d → \d\.\d/);
    app.click(`Go ${high}: `);
    expect(match.state.space).toBe(high);
  });

  describe('a gift', () => {
    const turn = positions.findIndex(({ step }) => step.phase === 'tile' && !step.from) - 1;
    const { move } = whole.save.turns[turn];
    const senseis = whole.save.turns[turn + 1].move.ninja;
    const before = () => stoppedAt((_run, place) => place === turn);

    test("goes with its card to Sensei's ninja, even if Enter comes before the figures", async () => {
      const { app, match } = before();
      app.input.write(`${move.face}\r`);
      await app.waitFor({ test: () => match.moves === turn + 2 });
      expect(match.save.turns.slice(turn).map((each) => each.move)).toEqual([
        move,
        { type: 'giveTile', ninja: senseis },
      ]);
    });

    test('goes to another after Tab, whom the card then names', async () => {
      const { app, match } = before();
      const { takers } = positions[turn + 1].step;
      const next = takers[(takers.indexOf(senseis) + 1) % takers.length];
      const named = (id: number) => new RegExp(`${nameOf(match.state.team[id - 1])} (hits|can take|learns)`);
      app.press(String(move.face));
      await app.waitFor(named(senseis));
      expect(app.press('\t')).toMatch(named(next));
      app.press('\r');
      expect(match.save.turns.at(-1).move).toEqual({ type: 'giveTile', ninja: next });
    });
  });

  test('no screen of it says "par", or gives a verdict in place of the figure', async () => {
    for (const phase of ['clan', 'fork', 'dice', 'crossroads', 'tile', 'prize', 'camp', 'battle']) {
      const { app } = at(phase);
      app.press('s');
      const screens = [await app.waitFor(/Sensei suggests/), app.press('i'), app.press(KEY.end)];
      expect(screens.join()).not.toMatch(/\bpar\b|easier|no different|gets harder/i);
      unmountApps();
    }
  });

  test('the map prices both lords from the first fork', async () => {
    const { app, match } = at('fork');
    app.press('m');
    const map = (await app.waitFor(/As the\s+team\s+stands/)).replace(/\s+/g, ' ');
    for (const { school } of match.state.forks[2])
      expect(map).toMatch(new RegExp(`${school}, at .*? As the team stands`));
  });

  test('the camp shows the chance against the lord that each offer leaves', async () => {
    const { app, match } = at('camp');
    const shown = (await app.waitFor(/beat the lord/)).match(/(?<=beat the lord +)\S+%/g);
    for (const { move, chance } of campaign.advise(match.state).choices)
      expect(shown[move.option]).toBe(percent(chance));
    // Enter alone spends nothing.
    const { lanterns } = match.state;
    app.press('\r');
    expect(match.state.lanterns).toBe(lanterns);
  });

  test("the ending's lanterns add up", async () => {
    const screen = ledgerSentence(whole.state);
    await mountApp({ to: 'play', match: whole }).waitFor(new RegExp(screen.slice(0, 27)));
    const figure = (word: string) => Number(new RegExp(`${word} (\\d+)`).exec(screen)?.[1] ?? 0);
    expect(figure('set out with') + figure('lit') - figure('spent') - figure('lost')).toBe(
      whole.state.lanterns,
    );
    expect(figure('which leaves')).toBe(whole.state.lanterns);
  });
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

describe('a saved run on the long road', () => {
  const mountRun = () => mountGame('campaign', fixtureSave('campaign-green', 2).setup);

  test('a choice shows facts, and a verdict only when Sensei is asked', async () => {
    const { app, match } = mountRun();
    expect(app.text()).toMatch(/\w+ clan.*\w+ clan.*\w+ clan/);
    expect(app.press('2\r')).toMatch(/Afterwards, take [^]*Which road/);
    expect(app.text()).not.toContain('%');
    expect(match.state.clan).toEqual(match.save.setup.clans[1]);
    app.press('s');
    await app.waitFor(/Sensei suggests/);
  });

  test('the map shows every castle, and the details what each art and relic does', () => {
    const { app, match } = mountGame('campaign', fixtureSave('campaign-green', 2).setup, {
      columns: 140,
      rows: 40,
    });
    const map = app.press('\rm');
    expect(match.save.setup.castles.filter((keep) => !map.includes(keep.map.name))).toEqual([]);
    const page = app.press('m1\ri');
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
    expect(app.text().match(/Go \d: /g)).toHaveLength(1);
  });

  test("the summary tells the run's story, and shows no lanterns", async () => {
    const match = new Match(fixtureSave('campaign-green', 2));
    const app = mountApp({ to: 'play', match }, { columns: 120, rows: 40 });
    const screen = await app.waitFor(/\d+%/);
    expect(screen).toContain(`${match.state.clan.name} clan beat`);
    expect(screen).not.toMatch(/lantern/i);
  });
});

describe('with lanterns', () => {
  const save = fixtureSave('campaign-lanterns', 3);
  const positions = positionsOf(campaign, save);
  const stoppedAt = (holds) => new Match({ ...save, turns: save.turns.slice(0, positions.findIndex(holds)) });

  test('the screen pauses at the gate, with no move made, and after the castle to show what it cost', async () => {
    const match = stoppedAt(({ step }) => step.phase === 'battle');
    const { moves } = match;
    const app = mountApp({ to: 'play', match });
    expect(app.text()).toContain('Ready to attack?');
    expect(app.press('\r').includes('Combat log')).toBe(true);
    expect(match.moves).toEqual(moves);

    const after = mountApp({
      to: 'play',
      match: stoppedAt(
        ({ step, lanterns, mostLanterns }) => step.phase === 'prize' && lanterns < mostLanterns,
      ),
    });
    await after.waitFor(/●○[^]*Accuracy +\d+%/);
    expect(after.press('\r')).toContain('Which prize');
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
    const { match } = startLessonOrPuzzle('lesson', LESSON_COUNT, launcherIn());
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
    expect(app.press('m')).toContain('the map');
    expect(app.press('xi')).toMatch(/in full/i);
    unmountApps();
  }
  expect([...phases]).toEqual(expect.arrayContaining(['clan', 'fork', 'dice', 'tile', 'battle', 'prize']));
});

describe('a frozen run', () => {
  function stoppedAfter(name: string, moves: number) {
    const save = fixtureSave(`runs/${name}`, 4);
    return mountApp({ to: 'play', match: new Match({ ...save, turns: save.turns.slice(0, moves) }) });
  }

  test('at a dan is headed by it in a battle too', async () => {
    expect(await stoppedAfter('ninth-dan', 50).waitFor(/dan 9.*Winter Moon/)).not.toContain('black belt');
  });

  test('is not asked to give up a battle that ending the day wins', async () => {
    const app = stoppedAfter('white-run', 31);
    app.press('e');
    expect(await app.waitFor(/Win now, and lose/)).not.toContain('give up');
  });

  test('says which gifts would end it, and an Enter that cannot wait gives none of those', async () => {
    await stoppedAfter('black-run', 26).waitFor(/Kaede +It would end the run/);
    const save = fixtureSave('runs/black-run', 4);
    const match = new Match({ ...save, turns: save.turns.slice(0, 26) });
    const run = match.state;
    const app = mountApp({ to: 'play', match });
    app.input.write('\r');
    await app.waitFor({ test: () => match.moves === 27 });
    expect(isRuin(forecastAfter(run, { type: 'giveTile', ninja: 1 }))).toBe(true);
    expect(isRuin(forecastAfter(run, match.save.turns[26].move))).toBe(false);
  });
});
