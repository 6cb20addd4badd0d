import { describe, expect, test } from '@jest/globals';
import { movesLeft } from '#engine/games/battle/queries.js';
import { dealOdds } from '#engine/games/tactics/sensei/advice.js';
import { tactics } from '#engine/games/tactics/tactics.js';
import { dailySeed } from '#engine/luck/seeds.js';
import { isCalendarDate } from '#engine/util/dates.js';
import { maxBy, range } from '#engine/util/lists.js';
import {
  dealerFor,
  hastyDealer,
  mapOf,
  REFERENCE_TEAM,
  Scenario,
  scripted,
  send,
  tacticsSetup,
  team,
  VALLEY,
} from '../support/games.js';

const END = { type: 'endDay' } as const;
const opponents = (events) =>
  events.filter((event) => event.type === 'duelStarted').map((event) => event.opponent);

describe('Tactics', () => {
  test('guards come first, and the captain meets each challenger at full ability', () => {
    const game = new Scenario(tactics, tacticsSetup('2@15/33', 1));
    const captain = { performance: 15, ability: 33 };
    expect(opponents(game.play(send(1, 0), 3, 4))).toEqual([{ performance: 3, ability: 4 }, captain]);
    expect(game.state.sections[0].numOpponents).toBe(1);
    expect(opponents(game.play(send(4, 0)))).toEqual([captain]);
    expect(tactics.outcome(game.state)).toBe('won');
  });

  test('any ninja may go first, but only once a day, and only to an unclaimed section', () => {
    const game = new Scenario(tactics, tacticsSetup('1@5/16 1@15/35 1@5/16', 2));
    game.play(send(6, 0));
    game.play(send(1, 1));
    const refusal = (move) => tactics.decide(game.state, move, scripted());
    expect(refusal(send(6, 2))).toEqual({ refused: expect.stringContaining('sent today') });
    expect(refusal(send(1, 2))).toEqual({ refused: expect.stringContaining('out of the fight') });
    expect(refusal(send(2, 0))).toEqual({ refused: expect.stringContaining('yours already') });
    expect(refusal(send(2, 8))).toEqual({ refused: expect.stringContaining('yours already') });
  });

  test('ending the day heals the standing, and ending the last day loses', () => {
    const game = new Scenario(tactics, tacticsSetup('1@5/16 1@5/16', 2));
    game.play(send(1, 0));
    expect(game.state.team[0].ability).toBe(22);
    expect(game.play(END).at(-1)).toEqual({ type: 'morning', day: 2 });
    expect(game.state.team[0].ability).toBe(27);
    expect(game.play(END).at(-1)).toEqual({ type: 'ended', result: 'lost' });
  });

  test('is lost as soon as fewer moves are left than sections, counting the morrow of the fallen', () => {
    const game = new Scenario(tactics, tacticsSetup(Array(8).fill('1@30/40').join(' '), 2));
    game.play(send(1, 0));
    game.play(send(2, 0));
    expect(movesLeft(game.state)).toBe(8);
    expect(game.state.result).toBeUndefined();
    game.play(send(3, 0));
    expect(movesLeft(game.state)).toBe(6);
    expect(game.state.result).toBe('lost');
  });

  /** Deals, and notes every candidate that was weighed. */
  const dealWith = (seed: string, options) => {
    const dealer = dealerFor(seed);
    const seen = [];
    const search = (wanted) =>
      dealer.search({ ...wanted, miss: (deal) => (seen.push(deal), wanted.miss(deal)) });
    return { setup: tactics.deal({ days: 1, ...options }, { ...dealer, search }), seen };
  };

  test('a deal under 50% is redealt, and the first that is not is kept', () => {
    const deals = range(20).map((seed) => dealWith(`${seed}`, { map: mapOf(3, 3, 3, 3) }));
    expect(deals.filter(({ seen }) => seen.length > 1).length).toBeGreaterThan(0);
    for (const { setup, seen } of deals) {
      expect(seen.map((deal) => dealOdds(deal) >= 0.5)).toEqual(seen.map((deal) => deal === setup));
      expect(setup).toBe(seen.at(-1));
    }
  });

  test('after eight tries the best is kept, and a given team is never redealt', () => {
    const { setup, seen } = dealWith('redeal', { map: mapOf(3, 3, 3, 3, 3, 3), team: team(REFERENCE_TEAM) });
    expect(seen.map((deal) => deal.team)).toEqual(Array(8).fill(team(REFERENCE_TEAM)));
    expect(setup).toBe(maxBy(seen, dealOdds));
    expect(setup).not.toBe(seen[0]);
  });

  test('teams and captains are drawn from their whole ranges, and no further', () => {
    const deals = range(300).map((seed) => tactics.deal({ map: VALLEY, days: 2 }, hastyDealer(`${seed}`)));
    const bounds = (values: number[]) => [Math.min(...values), Math.max(...values)];
    expect(range(6).map((index) => bounds(deals.map((deal) => deal.team[index].performance)))).toEqual([
      [8, 10],
      [11, 13],
      [14, 16],
      [17, 19],
      [20, 22],
      [23, 25],
    ]);
    expect(
      bounds(deals.flatMap((deal) => deal.team.map((ninja) => ninja.performance + ninja.ability))),
    ).toEqual([36, 36]);
    const captains = deals.flatMap((deal) => deal.captains);
    expect(bounds(captains.map((captain) => captain.performance))).toEqual([5, 15]);
    expect(bounds(captains.map((captain) => captain.ability))).toEqual([16, 35]);
  });

  test.each([
    [mapOf(), 2, 'no opponent'],
    [mapOf(10, 9), 2, 'at most 18'],
    [VALLEY, 1, 'only 6 moves'],
  ])('refuses a map with the reason (%#)', (map, days, reason) => {
    expect(() => tactics.deal({ map, days }, dealerFor('x'))).toThrow(reason);
  });
});

describe('the daily', () => {
  test('every map gives a puzzle of 55-90%, and no two days running share one', () => {
    const dates = range(11).map((day) => `2027-03-${day + 10}`);
    const deals = dates.map((daily) => tactics.deal({ daily }, dealerFor(dailySeed(daily))));
    expect(new Set(deals.map((deal) => deal.map.name)).size).toBe(11);
    expect(deals.map(dealOdds).filter((odds) => odds < 0.55 || odds > 0.9)).toEqual([]);
  });

  test('only real dates are dates', () => {
    expect(['2028-02-29', '2027-02-29', '2027-13-01', '2027-1-1', 'today'].map(isCalendarDate)).toEqual([
      true,
      false,
      false,
      false,
      false,
    ]);
  });
});
