import { describe, expect, test } from '@jest/globals';
import { bundledMaps } from '../../src/engine/content/maps.js';
import { adviseBattle, dealOdds } from '../../src/engine/games/battle/sensei/advice.js';
import { fightOdds } from '../../src/engine/games/battle/sensei/fight.js';
import { costliestMove } from '../../src/engine/games/battle/sensei/review.js';
import { analysts } from '../../src/engine/sensei/analysts.js';
import { range, sum } from '../../src/engine/util/lists.js';
import { percent } from '../../src/narration/words.js';
import {
  mapOf,
  matchOf,
  send,
  STRONG_TEAM,
  tacticsSetup,
  team,
  VALLEY,
  WEAK_TEAM,
} from '../support/games.js';
import { playOut, randomPlayer, senseiPlayer, wildPlayer } from '../support/players.js';

const MIDDLING = '13/25,8/14,17/9,5/28,20/6,11/17';
const questOdds = (ninjas: string, map = VALLEY) =>
  adviseBattle(matchOf('quest', 'x', { map, team: team(ninjas) }).state).chance;

describe('reference values', () => {
  test.each([
    [13, 25, 1, 0.833333333, [0.166666667]],
    [13, 25, 3, 0.414419226, [0.166666667, 0.223051852, 0.195862255]],
    [27, 20, 1, 0.963333333, [0.036666667]],
    [30, 30, 4, 1, [0, 0, 0, 0]],
    [1, 1, 1, 0.033333333, [0.966666667]],
  ])('ninja %i/%i against %i', (performance, ability, opponents, claims, falls) => {
    expect(fightOdds({ performance, ability }, opponents)).toEqual({
      claims: expect.closeTo(claims, 8),
      falls: falls.map((chance) => expect.closeTo(chance, 8)),
    });
  });

  test.each([
    ['5/10,8/6,3/20,10/12,7/7,12/4', 0.00188157],
    [MIDDLING, 0.380120419],
    ['13/25,27/20,22/18,9/30,25/11,18/24', 0.985778128],
  ])('Ninja Quest with %s', (ninjas, chance) => expect(questOdds(ninjas)).toBeCloseTo(chance, 8));

  test.each([
    ['1@12/30 2@7/22 2@14/19 3@9/26', 1, 0.871128262],
    ['1@12/30 1@15/33 2@7/22 2@14/19 3@9/26', 2, 0.989528939],
    ['1@12/30 2@7/22 3@9/26 4@6/17 1@15/33 1@10/35 1@13/20 1@8/28', 2, 0.941648423],
  ])('Tactics against %s in %i days', (sections, days, chance) =>
    expect(dealOdds(tacticsSetup(sections, days))).toBeCloseTo(chance, 8),
  );
});

describe('following Sensei through the real engine wins as often as it says', () => {
  test.each([
    ['quest', 'the default map', { map: VALLEY, team: team(MIDDLING) }],
    [
      'quest',
      'a map with no empty section',
      { map: mapOf(2, 1, 1, 1, 1, 1, 1, 1, 1), team: team('2/2,3/3,20/9,9/20,14/14,4/4') },
    ],
    ['tactics', 'two days', tacticsSetup('4@12/30 4@14/19 5@9/26 3@15/33', 2)],
  ])('%s on %s', (id, _name, setup) => {
    const games = 2000;
    const chance = adviseBattle(matchOf(id, 'x', setup).state).chance;
    const wins = range(games).filter(
      (index) => playOut(matchOf(id, `sim-${index}`, setup), senseiPlayer, 500).outcome === 'won',
    ).length;
    expect(Math.abs(wins / games - chance)).toBeLessThan(4 * Math.sqrt((chance * (1 - chance)) / games));
  });
});

describe('advice', () => {
  test('with no section to wait in, the first ninja must fight, and that costs something', () => {
    const ninjas = '2/2,3/3,20/9,9/20,14/14,4/4';
    const counts = [1, 1, 1, 1, 1, 1, 1, 1];
    const sureThing = fightOdds({ performance: 2, ability: 2 }, 1).claims;
    const advice = adviseBattle(
      matchOf('quest', 'x', { map: mapOf(...counts, 1), team: team(ninjas) }).state,
    );
    expect(advice.chance).toBeGreaterThan(sureThing * questOdds(ninjas, mapOf(...counts, 0)));
    expect(advice.chance).toBeLessThan(questOdds('20/9,9/20,14/14,4/4,3/3,2/2', mapOf(...counts, 1)));
  });

  test.each([
    ['a sure win', 'quest', { map: VALLEY, team: team(STRONG_TEAM) }],
    ['next to no hope', 'quest', { map: VALLEY, team: team(WEAK_TEAM) }],
    ['no opponents', 'quest', { map: mapOf(), team: team(WEAK_TEAM) }],
    ['a map too large to solve', 'quest', { map: mapOf(...Array(9).fill(99)), team: team(MIDDLING) }],
    ['no hope at all', 'tactics', tacticsSetup('1@30/40', 2)],
  ])('always ends the game: %s', (_name, id, setup) => {
    expect(playOut(matchOf(id, 'end', setup), senseiPlayer, 120).outcome).toBeDefined();
  });

  test('every bundled map is solved, and one beyond the budget has no win chance', () => {
    expect(bundledMaps().filter(({ map }) => questOdds(MIDDLING, map) === null)).toEqual([]);
    expect(questOdds(MIDDLING, mapOf(...Array(9).fill(99)))).toBeNull();
  });

  test('only what is certain shows as 0% or 100%', () => {
    expect(percent(questOdds(STRONG_TEAM))).toBe('100%');
    expect(percent(questOdds('29/30,29/30,29/30,29/30,29/30,29/30', mapOf(1)), 2)).toBe('>99.99%');
    expect(percent(questOdds(WEAK_TEAM, mapOf(99, 99)))).toBe('<1%');
    expect(percent(dealOdds(tacticsSetup('1@30/40', 2)))).toBe('0%');
  });
});

describe('review', () => {
  test.each(['quest', 'tactics', 'campaign'])(
    'in %s, start + skill + luck is the result, and skill is never a gain',
    (id) => {
      for (const [seed, player] of [
        ['one', randomPlayer],
        ['two', wildPlayer],
      ] as const) {
        const review = analysts[id].review(playOut(matchOf(id, seed), player).save);
        const battles = review.kind === 'run' ? review.battles : [review.battle];
        expect(battles.length).toBeGreaterThan(0);
        for (const { start, result, moves } of battles) {
          expect([0, 1]).toContain(result);
          expect(start + sum(moves.map((move) => move.skill + move.luck))).toBeCloseTo(result, 10);
          expect(moves.filter((move) => move.skill > 0)).toEqual([]);
        }
      }
    },
  );

  test('names the costliest move and the better one', () => {
    const match = matchOf('tactics', 'x', tacticsSetup('1@5/16 1@30/30', 1, '30/1,9/27,9/27,9/27,9/27,9/27'));
    match.play(send(1, 0));
    const { battle } = analysts.tactics.review(match.save);
    expect(battle).toMatchObject({ start: 1, skill: -1, luck: 0, result: 0 });
    expect(costliestMove(battle.moves)).toMatchObject({ number: 1, best: send(1, 1) });
  });

  test("Sensei's own play costs no skill", () => {
    expect(analysts.quest.review(playOut(matchOf('quest', 'own'), senseiPlayer).save).battle.skill).toBe(0);
  });
});
