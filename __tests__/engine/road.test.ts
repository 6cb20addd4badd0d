import { describe, expect, test } from '@jest/globals';
import { enlist, parseNinjas } from '#engine/games/battle/fighters.js';
import { campaign } from '#engine/games/campaign/campaign.js';
import { battleAhead, withGuards } from '#engine/games/campaign/rules/castles.js';
import { priced } from '#engine/games/campaign/rules/offers.js';
import { afterRoadMove } from '#engine/games/campaign/rules/walk.js';
import { dealOdds, parOf } from '#engine/games/tactics/sensei/advice.js';
import { range } from '#engine/util/lists.js';
import { castle, LINES, Scenario, send } from '../support/games.js';

const fight = (move) => ({ type: 'fight', move });
const WITHDRAW = fight({ type: 'endDay' });
const take = (face: number) => ({ type: 'takeDie', face });
const choose = (option: number) => ({ type: 'choose', option });
const offer = (boon) => ({ label: 'An offer', line: '', boon });
const POISON = { name: 'Poison', boon: { captains: -3, toll: { ninja: 2, ability: -3 } } };
const THREE = '1@5/16 1@5/16 1@5/16 / 0 0 0 / 0 0 0';
/** Scripted dice: the second is picked from the five faces that the first has left. */
const dice = (first: number, second: number) => [first, second - 1 - Number(second > first)];

const crossroads = (...boons) => ({
  name: 'Crossroads',
  title: 'A tale',
  line: '',
  offers: boons.map(offer),
});

/** Two legs of four spaces, the second to a lord. It stops at the first dice, a 1 and a 4. */
function road({
  tile = POISON,
  relic = 'mail',
  lanterns = 5,
  rows = THREE,
  prizes = [{ art: 'iron' }, { art: 'evade' }, { art: 'tide' }],
  more = {},
} = {}) {
  const keep = (space: number, layout: string, more) => {
    const { map, captains, days } = castle(layout, '1/1');
    return { space, school: 'a school', story: '', map, captains, days, ...more };
  };
  const game = new Scenario(campaign, {
    hard: false,
    belt: 'green',
    prizesOffered: 3,
    fewerPrizes: 2,
    riderLead: 0,
    lanterns,

    alarm: 2,
    clans: [{ name: 'First', line: '', relic, team: enlist(parseNinjas('20/20,20/20,20/20,9/9,30/9')) }],
    tiles: [1, 2, 3, 5, 6, 7].map((space) => ({ space, ...tile })),
    castles: [
      keep(4, rows, { prize: { kind: 'art', offers: prizes.map(offer) } }),
      keep(8, '1@5/16 1@5/16 0 / 0 1@5/16+tyrant 0 / 0 0 0', { ending: 'The end.' }),
    ],
    ...LINES,
    ...more,
  });
  game.play(choose(0), ...dice(1, 4));
  return game;
}

/** Takes so many sections of the first castle, and withdraws from the rest. */
function afterCastle(taken: number, options = {}) {
  const game = road(options);
  game.play(take(4));
  range(taken).forEach((index) => game.play(fight(send(index + 1, index))));
  if (taken < 3) game.play(WITHDRAW);
  return game;
}

const DOJO = { name: 'Dojo', boon: { performance: 5 } };
const give = (ninja: number) => ({ type: 'giveTile', ninja });

/** The last leg as it is dealt today: a camp, and no tiles. */
function atCamp(options = {}) {
  const { tiles, forks } = road().state;
  const [[first], [lord]] = forks;
  const camp = [
    { captains: -3, lanterns: -2 },
    { all: { ability: 2 }, lanterns: -1 },
    {},
    { lanterns: 1 },
    { all: { performance: 1 } },
  ];
  const game = afterCastle(3, {
    more: { camp: camp.map(offer), tiles: tiles.slice(0, 3), castles: [first, { ...lord, space: 5 }] },
    ...options,
  });
  game.play(choose(0));
  game.play(give(5));
  return game;
}

function atLord(options = {}) {
  const game = atCamp(options);
  game.play(choose(game.state.step.offers.findIndex(({ boon }) => Object.keys(boon).length === 0)));
  return game;
}

describe('the camp', () => {
  test("sells strength for lanterns, and leads straight to the lord's battle", () => {
    const game = atCamp();
    game.play(choose(0));
    const { stakes, sections } = game.state.step.battle;
    expect(stakes).toEqual({ lanterns: 3, lord: 4 });
    expect(sections[4].captain.performance).toBe(2);
  });

  test.each([
    [5, [-2, -1, undefined]],
    [2, [-1, undefined, 1]],
    [1, [undefined, 1, undefined]],
  ])('has three offers that a team with %i lanterns can afford', (lanterns, prices) => {
    expect(atCamp({ lanterns }).state.step.offers.map(({ boon }) => boon.lanterns)).toEqual(prices);
  });
});

describe('the walk', () => {
  test('you move by one die and the rider by the other, and neither passes the castle', () => {
    const game = road({ more: { riderLead: 0 } });
    game.play(take(1), 0, ...dice(6, 2));
    expect(game.state).toMatchObject({ space: 1, rider: 4, alarms: 1 });
    game.play(take(6));
    expect(game.state).toMatchObject({ space: 4, rider: 4, alarms: 1, step: { phase: 'battle' } });
  });

  test('a scroll goes to a ninja who does not know it', () => {
    const game = road({ tile: { name: 'Scroll', line: 'A scroll.', boon: { art: 'iron' } } });
    game.play(take(1));
    game.play(give(3), ...dice(1, 6));
    game.play(take(1));
    expect(game.state.team[2].arts).toEqual(['iron']);
    expect(game.state.step.takers).toEqual([1, 2, 4, 5]);
  });

  test('a gain stops at the cap, and the whetstone adds to it', () => {
    const game = road({ tile: { name: 'Dojo', boon: { performance: 9 } }, relic: 'whetstone' });
    game.play(take(1), 0);
    expect(game.state.step.boon).toEqual({ performance: 12 });
    game.play(give(1), ...dice(1, 6));
    expect(game.state.team[0].performance).toBe(30);
  });

  test('a price that falls later spares the castle ahead, and is paid after it', () => {
    const game = road({ tile: { name: 'Poison', boon: { captains: -3, later: { ninja: 2, ability: -3 } } } });
    game.play(take(1), 0, ...dice(6, 1));
    game.play(take(6));
    const inBattle = game.state.step.battle.team[1].ability;
    game.play(WITHDRAW);
    expect(inBattle).toBe(20);
    expect(game.state.team[1].ability).toBe(17);
    expect(game.state.owed).toEqual([]);
  });

  test('the bones roll again once a leg', () => {
    expect(() => road().play({ type: 'reroll' })).toThrow('cannot be played');
    const game = road({ relic: 'bones', tile: DOJO });
    game.play({ type: 'reroll' }, ...dice(2, 3));
    expect(campaign.legalMoves(game.state)).toEqual([take(2), take(3)]);
  });

  test('a crossroads leaves every captain 1 performance at least', () => {
    const game = road({ tile: crossroads({ captains: -30 }, { guards: 1 }) });
    game.play(take(1));
    game.play(choose(0), ...dice(1, 6));
    expect(game.state.castles[0].captains[0].performance).toBe(1);
  });
});

describe('a prize', () => {
  const offered = (options) => afterCastle(3, options).state.step.offers.map(({ boon }) => boon);

  test('is never a relic that the team has, and a recruit joins a team of five', () => {
    const recruit = { name: 'Yuki', performance: 24, ability: 13 };
    const game = afterCastle(3, { prizes: [{ relic: 'mail' }, { recruit }, { art: 'tide' }] });
    game.play(choose(0), ...dice(1, 2));
    expect(game.state.team[5]).toEqual({ id: 6, ...recruit });
  });

  test('may be declined only if every one has a price', () => {
    const costly = [
      { art: 'iron', lanterns: -1 },
      { art: 'evade', lanterns: -1 },
    ];
    expect(offered({ prizes: costly })).toEqual([...costly, {}]);
    expect(offered({ prizes: [costly[0], { art: 'tide' }] })).toEqual([costly[0], { art: 'tide' }]);
  });

  test('for the road is not offered when only the camp is left', () => {
    const prizes = [{ relic: 'caltrops' }, { art: 'iron' }, { art: 'tide' }];
    expect(offered({ prizes })).toEqual(prizes);
    expect(offered({ prizes, more: { camp: [offer({}), offer({})] } })).toEqual(prizes.slice(1));
  });
});

describe('a castle', () => {
  test.each([
    [3, 5, 3],
    [2, 4, 2],
    [0, 2, 2],
  ])('with %i of 3 sections taken leaves %i lanterns, and offers %i prizes', (taken, lanterns, prizes) => {
    const { state } = afterCastle(taken);
    expect(state.lanterns).toEqual(lanterns);
    expect(state.step.offers.length).toEqual(prizes);
  });

  test('goes on after a lost duel', () => {
    const game = road({ rows: '1@30/60 1@5/16 0 / 0 0 0 / 0 0 0' });
    game.play(take(4));
    [send(1, 0), send(2, 0), send(3, 0), send(4, 0), send(5, 1)].forEach((move) => game.play(fight(move)));
    expect(game.state.lanterns).toBe(4);
    expect(game.state.step.phase).toBe('prize');
  });

  test('ends the run with the last lantern', () => {
    expect(afterCastle(1, { lanterns: 2 }).state).toMatchObject({ lanterns: 0, step: { result: 'lost' } });
  });

  test("of a lord's is won by his own section with a lantern lit, and lost without either", () => {
    const ending = (sections: number[], lanterns = 5) => {
      const game = atLord({ lanterns });
      sections.forEach((section, index) => game.play(fight(send(index + 1, section))));
      game.play(WITHDRAW);
      return [game.state.step.result, game.state.lanterns];
    };
    expect(ending([4])).toEqual(['won', 3]);
    expect(ending([0, 1])).toEqual(['lost', 0]);
    expect(ending([4], 2)).toEqual(['lost', 0]);
  });

  test('asks before a withdrawal only while more could be taken', () => {
    const game = road({ rows: '1@30/60 1@5/16 0 / 0 0 0 / 0 0 0' });
    game.play(take(4));
    const before = campaign.forfeits(game.state, WITHDRAW);
    game.play(fight(send(1, 1)));
    expect(before).toBe(true);
    expect(campaign.forfeits(game.state, WITHDRAW)).toBe(false);
    expect(campaign.advise(game.state).choices[0].move).toEqual(WITHDRAW);
  });
});

describe('the road', () => {
  test('a trade strikes the castle and the ninja whom it names, and asks nothing', () => {
    const game = road();
    game.play(take(1), 0, ...dice(1, 2));
    // 5, 2 for the alarm, and 3 less for the poison.
    expect(game.state.castles[0].captains[0].performance).toBe(4);
    expect(game.state.team[1].ability).toBe(17);
    expect(game.state.step.phase).toBe('dice');
  });

  test('guards come to the emptiest sections, and go from the fullest', () => {
    const sections = [1, 3, 0, 2, 0, 0, 0, 0, 0];
    expect(
      [withGuards(sections, 2), withGuards(sections, -2), withGuards(sections, -9)].map((counts) =>
        counts.slice(0, 4),
      ),
    ).toEqual([
      [3, 3, 0, 2],
      [1, 1, 0, 2],
      [1, 1, 0, 1],
    ]);
  });

  test('a gift is not offered to a ninja whom it would not change', () => {
    const game = road({ tile: { name: 'Dojo', boon: { performance: 5, captains: 2 } } });
    game.play(take(1), 0);
    expect(game.state.step.takers).toEqual([1, 2, 3, 4]);
  });

  test("a rider's gain that could raise no alarm is paid for otherwise", () => {
    const tile = crossroads({ ability: 2, rider: 3 }, { ability: 1, guards: 1 });
    const game = road({ tile });
    expect(priced(game.state, tile.offers[0]).boon).toEqual({ ability: 2, rider: 3 });
    game.play(take(1));
    expect(game.state.step.offers[0].boon).toEqual({ ability: 2, captains: 1 });
  });

  test('lanterns are spent and lit, but the last is never asked for', () => {
    const tile = crossroads({ all: { ability: 1 }, lanterns: -1 }, { lanterns: 1, captains: 1 });
    const after = (lanterns: number, option: number) => {
      const game = road({ tile, lanterns });
      game.play(take(1));
      game.play(choose(option), ...dice(1, 2));
      return game.state.lanterns;
    };
    expect(after(5, 0)).toBe(4);
    expect(after(5, 1)).toBe(6);
    expect(after(1, 0)).toBe(1);
  });

  test('a relic that needs five lanterns is not offered to a run that could never have them', () => {
    const offered = (lanterns) =>
      afterCastle(3, { prizes: [{ relic: 'beacon' }, { art: 'tide' }], lanterns }).state.step.offers.map(
        ({ boon }) => boon,
      );
    expect(offered(5)).toContainEqual({ relic: 'beacon' });
    expect(offered(2)).not.toContainEqual({ relic: 'beacon' });
  });

  test('no prize is offered that cannot be paid for, or that has nothing left to do', () => {
    const prizes = [
      { relic: 'powder', lanterns: -1 },
      { relic: 'cloak' },
      { relic: 'gong' },
      { art: 'tide' },
    ];
    expect(afterCastle(3, { prizes, lanterns: 1 }).state.step.offers.map(({ boon }) => boon)).toEqual([
      { relic: 'gong' },
      { art: 'tide' },
    ]);
  });
});

describe('relics', () => {
  const atGate = (options) => {
    const game = road(options);
    game.play(take(4));
    return game.state;
  };

  test('the wick and the flint light a lantern', () => {
    expect(
      [afterCastle(3, { relic: 'wick' }), afterCastle(2, { relic: 'wick' })].map(
        ({ state }) => state.lanterns,
      ),
    ).toEqual([6, 4]);
    expect(atGate({ relic: 'flint' }).step.battle.stakes.lanterns).toBe(6);
  });

  test('the flint needs the exact number, and the sandals a rider who is still on the road', () => {
    const afterOneThen = (relic: string, face: number) => {
      const game = road({ relic, tile: { name: 'Trap', boon: {} } });
      game.play(take(1), 0, ...dice(face, 1));
      game.play(take(face));
      return game.state;
    };
    expect(afterOneThen('flint', 3).lanterns).toBe(6);
    expect(afterOneThen('flint', 4).lanterns).toBe(5);
    // 5, and 2 for the alarm.
    expect(afterOneThen('sandals', 3).castles[0].captains[0].performance).toBe(7);
  });

  test('the bell is silent without an alarm', () => {
    expect(atGate({ relic: 'bell' }).team).toEqual(road().state.team);
  });

  test('caltrops slow the rider, and not the team', () => {
    const game = road({ relic: 'caltrops' });
    game.play(take(1), 0, ...dice(1, 2));
    expect(game.state).toMatchObject({ space: 1, rider: 3, alarms: 0 });
  });

  test('the sandals surprise a castle, the bell drills at an alarm, and the charm spares a ninja', () => {
    expect(atGate({ relic: 'sandals' }).castles[0].captains[0].performance).toBe(1);
    const [bell, charm] = ['bell', 'charm'].map((relic) => {
      const game = road({ relic });
      game.play(take(1), 0, ...dice(1, 2));
      return game.state.team.map(({ ability }) => ability);
    });
    expect(bell).toEqual([22, 19, 22, 11, 11]);
    expect(charm).toEqual([20, 20, 20, 9, 9]);
  });

  test.each([
    ['beacon', 5, 4],
    ['embers', 3, 4],
  ])('the %s works with %i lanterns and not with %i', (relic, works, fails) => {
    expect(
      [works, fails].map((lanterns) => atGate({ relic, lanterns }).step.battle.effects.includes(relic)),
    ).toEqual([true, false]);
  });
});

describe('par', () => {
  test.each([
    [
      '12/26+iron,15/23,17/21+pincer,20/18,23/15',
      '2@15/36 1@13/40+drummer 0 / 0 2@17/33 2@12/38+archer / 0 0 1@16/35',
      1,
      0.722469136,
      0.299549283,
    ],
    [
      '12/26,15/23+evade,17/21,20/18+shuriken,23/15',
      '0 2@18/40+monk 0 / 1@19/44 3@30/60+swift 2@14/36+armoured / 0 1@11/30+gatekeeper 0',
      1,
      0,
      1.0572,
    ],
    [
      '12/26,17/22+ambush,22/16',
      '2@12/30 0 1@10/34+archer / 0 2@13/36+drummer 0 / 1@15/28 0 2@8/32+swift',
      2,
      0.95348,
      0.046986667,
    ],
  ])('of %s is exact', (ninjas, rows, days, chance, par) => {
    const setup = { ...castle(rows, ninjas, { days }), team: enlist(parseNinjas(ninjas)) };
    expect(dealOdds(setup)).toBeCloseTo(chance, 8);
    expect(parOf(setup)).toBeCloseTo(par, 8);
  });

  test.each([
    ['one that eases the castle', [{ captains: 3 }, { captains: -9 }], 0],
    ['a gift in the right hands', [{ captains: 3 }, { ability: 9 }], 0],
    ['only ones that make it worse', [{ captains: 9 }, { captains: 20 }], 2],
  ])('of a die that leads to a crossroads is that of its best choice: %s', (_name, boons, par) => {
    const game = road({ tile: crossroads(...boons), rows: '1@25/40 1@12/40 0 / 0 0 0 / 0 0 0' });
    const { choices, baseline } = campaign.advise(game.state);
    expect(baseline.par).toBeCloseTo(1, 9);
    expect(choices.find(({ move }) => move.face === 1).forecast.par).toBeCloseTo(par, 9);
  });

  test('is given for each die, and for each ninja who could take a gift', () => {
    const game = road({
      tile: { name: 'Dojo', boon: { performance: 5, captains: 2 } },
      rows: '1@30/60 1@21/40 0 / 0 0 0 / 0 0 0',
    });
    expect(campaign.advise(game.state).choices.map(({ forecast }) => typeof forecast.par)).toEqual([
      'number',
      'number',
    ]);
    game.play(take(1), 0);
    const pars = Object.fromEntries(
      campaign.advise(game.state).choices.map(({ move, forecast }) => [move.ninja, forecast.par]),
    );
    for (const ninja of [1, 2, 3, 4])
      expect(pars[ninja]).toBe(parOf(battleAhead(afterRoadMove(game.state, give(ninja)))));
  });
});
