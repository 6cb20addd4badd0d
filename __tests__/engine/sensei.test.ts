import { describe, expect, test } from '@jest/globals';
import { bundledMaps } from '#engine/games/battle/content/maps.js';
import { isStanding } from '#engine/games/battle/fighter.js';
import { fightOdds } from '#engine/games/battle/sensei/fight.js';
import { costliestMove } from '#engine/games/battle/sensei/review.js';
import { games } from '#engine/games/list.js';
import { dealOdds } from '#engine/games/tactics/sensei/advice.js';
import { range, sum } from '#engine/util/lists.js';
import { memoize } from '#engine/util/memoize.js';
import { percent } from '#narration/words.js';
import {
  adviceOn,
  mapOf,
  matchOf,
  send,
  STRONG_TEAM,
  tacticsSetup,
  team,
  VALLEY,
  WEAK_TEAM,
} from '../support/games.js';
import { playOut, randomPlayer, senseiPlayer } from '../support/players.js';

const MIDDLING = '13/25,8/14,17/9,5/28,20/6,11/17';
const questOdds = (ninjas: string, map = VALLEY) =>
  adviceOn(matchOf('quest', 'x', { map, team: team(ninjas) })).chance;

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
    const chance = adviceOn(matchOf(id, 'x', setup)).chance;
    // The same few positions come up again and again.
    const positionOf = ({ state: { day, sent, sections, team } }) =>
      JSON.stringify([id === 'tactics' && day, sent, sections, team.map(isStanding)]);
    const sensei = memoize(Infinity, positionOf, senseiPlayer);
    const wins = range(games).filter(
      (index) => playOut(matchOf(id, `sim-${index}`, setup), sensei, 500).outcome === 'won',
    ).length;
    expect(Math.abs(wins / games - chance)).toBeLessThan(4 * Math.sqrt((chance * (1 - chance)) / games));
  });
});

describe('advice', () => {
  test('with no section to wait in, the first ninja must fight, and that costs something', () => {
    const ninjas = '2/2,3/3,20/9,9/20,14/14,4/4';
    const counts = [1, 1, 1, 1, 1, 1, 1, 1];
    const sureThing = fightOdds({ performance: 2, ability: 2 }, 1).claims;
    const advice = adviceOn(matchOf('quest', 'x', { map: mapOf(...counts, 1), team: team(ninjas) }));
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
  test('skill and luck are what the fight odds say they are', () => {
    // Only two can beat a captain, and all must move, so the game hangs on who meets the one guard.
    const setup = tacticsSetup('2@30/13 1@30/13 1@1/1 1@1/1 1@1/1 1@1/1', 1, '13/25,27/20,1/1,1/1,1/1,1/1');
    const weaker = 5 / 6;
    const stronger = 289 / 300;
    const match = matchOf('tactics', 'x', setup);
    match.play(send(1, 0), 0);
    const { start, moves } = games.tactics.review(match.save);
    // With this seed the guard wins.
    expect(start).toBeCloseTo(stronger, 9);
    expect(moves[0].skill).toBeCloseTo(weaker - stronger, 9);
    expect(moves[0].luck).toBeCloseTo(-weaker, 9);
  });

  test.each(['quest', 'tactics'])('in %s, luck averages out and skill is what the choices cost', (id) => {
    const setup =
      id === 'quest' ? { map: VALLEY, team: team(MIDDLING) } : tacticsSetup('3@12/30 4@14/19 3@9/26', 1);
    const matches = range(2000).map((index) => playOut(matchOf(id, `luck-${index}`, setup), randomPlayer));
    const reviews = matches.map((match) => games[id].review(match.save));
    const mean = (values: number[]) => sum(values) / values.length;
    const winRate = mean(matches.map((match) => Number(match.outcome === 'won')));
    // Four standard errors of a win rate.
    const margin = 4 * Math.sqrt(0.25 / matches.length);
    expect(Math.abs(mean(reviews.map(({ start, skill }) => start + skill)) - winRate)).toBeLessThan(margin);
    expect(reviews[0].start - winRate).toBeGreaterThan(margin);
    expect(reviews.flatMap(({ moves }) => moves).filter((move) => move.skill > 0)).toEqual([]);
  });

  test('a run has a review for each battle, with the lanterns that were at stake', () => {
    const match = playOut(matchOf('campaign', 'one'), randomPlayer);
    expect(
      games.campaign.review(match.save).battles.map(({ castle, lanterns }) => [castle, lanterns]),
    ).toEqual(
      match.state.battles.map(({ castle, stakes }) => [
        match.state.castles[castle].map.name,
        stakes.lanterns,
      ]),
    );
  });

  test('names the costliest move and the better one', () => {
    const match = matchOf('tactics', 'x', tacticsSetup('1@5/16 1@30/30', 1, '30/1,9/27,9/27,9/27,9/27,9/27'));
    match.play(send(1, 0), 0);
    const battle = games.tactics.review(match.save);
    expect(battle).toMatchObject({ start: 1, skill: -1, luck: 0, result: 0 });
    expect(costliestMove([battle]).move).toMatchObject({ number: 1, best: send(1, 1) });
  });

  test("Sensei's own play costs no skill", () => {
    expect(games.quest.review(playOut(matchOf('quest', 'own'), senseiPlayer).save).skill).toBe(0);
  });
});
