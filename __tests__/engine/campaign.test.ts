import { describe, expect, test } from '@jest/globals';
import { campaign } from '../../src/engine/games/campaign/campaign.js';
import { castlesOn } from '../../src/engine/games/campaign/road.js';
import { dealOdds } from '../../src/engine/games/tactics/sensei/advice.js';
import { range } from '../../src/engine/util/lists.js';
import {
  dealerFor,
  hastyDealer,
  LINES,
  OPTIONS,
  REFERENCE_TEAM,
  Scenario,
  send,
  tacticsSetup,
  team,
  WEAK_TEAM,
} from '../support/games.js';

const DOJO = { name: 'Dojo', score: 'performance', change: 4 } as const;
const SHRINE = { name: 'Shrine', score: 'ability', change: 6 } as const;
const POISON = { name: 'Poison', score: 'ability', change: -6 } as const;

/** A road of one kind of tile, whose castles each hold one weak captain. */
function road(tile, { ninjas = REFERENCE_TEAM, retries = 1, dice = [6, 1] } = {}) {
  const { map, captains, days } = tacticsSetup('1@5/16', 1);
  const castles = [8, 16, 25].map((space) => ({
    space,
    school: 'a school',
    story: 'A story.',
    map,
    captains,
    days,
  }));
  const tiles = range(24)
    .map((index) => ({ space: index + 1, ...tile }))
    .filter(({ space }) => space % 8 !== 0 || space === 24);
  return new Scenario(
    campaign,
    {
      rules: 'short',
      prizesOffered: 0,
      riderLead: 0,
      team: team(ninjas),
      tiles,
      castles,
      retries,
      alarm: 2,
      ...LINES,
    },
    ...dice,
  );
}

const take = (face: number) => ({ type: 'takeDie', face }) as const;
const give = (ninja: number) => ({ type: 'giveTile', ninja }) as const;
const fight = (move) => ({ type: 'fight', move }) as const;
const types = (events) => events.map((event) => event.type);

/** Two sixes reach any castle. */
function reachGate(game) {
  game.play(take(6), 0);
  game.play(give(1), 6, 1);
  game.play(take(6));
  game.play({ type: 'attack' });
}

describe('The Shadow Road', () => {
  test('you move by one die and the rider by the other, and neither passes the castle', () => {
    const game = road(DOJO, { dice: [3, 5] });
    game.play(take(3), 0);
    expect(game.state).toMatchObject({ space: 3, rider: 5 });
    game.play(give(2), 6, 6);
    expect(types(game.play(take(6)))).toEqual(['advanced', 'gateReached']);
    expect(game.state).toMatchObject({ space: 8, rider: 8, alarms: 0 });
  });

  test('each turn that ends with only the rider at the castle gives its captains 2 performance', () => {
    const game = road(DOJO);
    const performances = range(3).map(() => {
      game.play(take(1), 0);
      game.play(give(1), 6, 1);
      return range(3).map((leg) => castlesOn(game.state, leg)[0].captains[0].performance);
    });
    expect(performances).toEqual([
      [5, 5, 5],
      [7, 5, 5],
      [9, 5, 5],
    ]);
  });

  test.each([
    [DOJO, { performance: 30, ability: 38 }],
    [SHRINE, { performance: 28, ability: 40 }],
  ])('a gain stops at the cap (%#)', (tile, scores) => {
    const game = road(tile, { ninjas: '28/38,1/1,1/1,1/1,1/1,1/1' });
    expect(game.play(take(6), 1).at(-1)).toEqual({
      type: 'tileReached',
      line: 'Good two.',
      gift: { boon: { [tile.score]: tile.change }, takers: [1, 2, 3, 4, 5, 6] },
    });
    game.play(give(1), 1, 1);
    expect(game.state.team[0]).toMatchObject(scores);
  });

  test('a loss must leave 1 or more, and if nobody can take it nothing happens', () => {
    const game = road(POISON, { ninjas: '1/6,1/7,1/1,1/1,1/1,1/1' });
    expect(game.play(take(1), 0).at(-1)).toEqual({
      type: 'tileReached',
      line: 'Bad one.',
      gift: { boon: { ability: -6 }, takers: [2] },
    });
    expect(campaign.legalMoves(game.state)).toEqual([give(2)]);
    expect(() => game.play(give(1))).toThrow('too little ability');
    game.play(give(2), 1, 1);
    expect(types(game.play(take(1), 0, 2, 3))).toEqual([
      'advanced',
      'tileReached',
      'tilePassed',
      'diceRolled',
    ]);
  });

  test('after a castle everyone stands again, changes stay, and the rider starts beside you', () => {
    const game = road(DOJO, { ninjas: '20/20,1/1,1/1,1/1,1/1,1/1' });
    reachGate(game);
    game.play(fight(send(2, 0)));
    game.play(fight(send(1, 0)));
    game.play({ type: 'march' }, 6, 1);
    expect(game.state).toMatchObject({ leg: 1, space: 8, rider: 8, team: team('24/20,1/1,1/1,1/1,1/1,1/1') });
  });

  test('taking the third castle wins the run', () => {
    const game = road(DOJO);
    for (const leg of [0, 1, 2]) {
      reachGate(game);
      game.play(fight(send(6, 0)));
      if (leg < 2) game.play({ type: 'march' }, 6, 1);
    }
    expect(campaign.outcome(game.state)).toBe('won');
  });

  test('one lost battle may be fought again from its start, and a second ends the run', () => {
    const game = road(DOJO, { ninjas: WEAK_TEAM });
    reachGate(game);
    const opening = game.state.step.battle;
    game.play(fight(send(2, 0)));
    game.play(fight({ type: 'endDay' }));
    expect(campaign.legalMoves(game.state)).toEqual([{ type: 'retry' }, { type: 'retire' }]);
    game.play({ type: 'retry' });
    expect(game.state.step).toEqual({ phase: 'battle', attempt: 2, battle: opening });
    game.play(fight({ type: 'endDay' }));
    expect(campaign.outcome(game.state)).toBe('lost');
  });

  test('hard has no retry', () => {
    expect(campaign.deal({ ...OPTIONS.campaign, hard: true }, hastyDealer('x')).retries).toBe(0);
    const game = road(DOJO, { retries: 0 });
    reachGate(game);
    game.play(fight({ type: 'endDay' }));
    expect(campaign.outcome(game.state)).toBe('lost');
  });

  test.each(['a', 'b', 'c'])(
    'seed %s deals the three castles to their odds, and each leg from a deck of eight',
    (seed) => {
      const setup = campaign.deal(OPTIONS.campaign, dealerFor(seed));
      expect(
        setup.castles.map(({ space, days, map }) => [
          space,
          days,
          map.sections.filter(Boolean).sort().join(''),
        ]),
      ).toEqual([
        [8, 1, '1223'],
        [16, 1, '11223'],
        [25, 2, '11122334'],
      ]);
      for (const [index, least] of [0.8, 0.5, 0.5].entries()) {
        expect(dealOdds({ ...setup.castles[index], team: setup.team })).toBeGreaterThanOrEqual(least);
      }
      const counts = (from: number, to: number) =>
        ['Dojo', 'Shrine', 'Trap', 'Poison']
          .map(
            (name) =>
              setup.tiles.filter((tile) => tile.name === name && tile.space > from && tile.space < to).length,
          )
          .sort();
      expect([counts(0, 8), counts(8, 16), counts(16, 25)]).toEqual([
        [1, 2, 2, 2],
        [1, 2, 2, 2],
        [2, 2, 2, 2],
      ]);
    },
  );
});
