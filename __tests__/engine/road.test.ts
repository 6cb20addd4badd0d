import { describe, expect, test } from '@jest/globals';
import { enlist, parseNinjas } from '../../src/engine/games/battle/fighters.js';
import { campaign } from '../../src/engine/games/campaign/campaign.js';
import { LINES, Scenario, send, tacticsSetup } from '../support/games.js';

const choose = (option: number) => ({ type: 'choose', option }) as const;
const take = (face: number) => ({ type: 'takeDie', face }) as const;
const give = (ninja: number) => ({ type: 'giveTile', ninja }) as const;
const offer = (boon) => ({ label: 'An offer', line: '', boon });
const DOJO = { name: 'Dojo', score: 'performance', change: 4 };

/** Two legs of three spaces, with a fork on the first. It stops at the first dice, a 1 and a 3. */
function road({
  tile = DOJO,
  relic = 'mail',
  prizes = [{ art: 'iron' }, { art: 'evade' }, { art: 'tide' }],
  rules = {},
} = {}) {
  const { map, captains, days } = tacticsSetup('1@5/16', 1);
  const keep = (space: number, name: string, more = {}) => ({
    space,
    school: 'a school',
    story: '',
    map: { ...map, name },
    captains,
    days,
    ...more,
  });
  const prize = { kind: 'art', offers: prizes.map(offer) };
  const clan = (name: string) => ({
    name,
    line: '',
    relic,
    team: enlist(parseNinjas('20/20+ambush+ghost,20/20+iron,9/9,9/9,9/9')),
  });
  const game = new Scenario(campaign, {
    rules: 'long',
    prizesOffered: 3,
    riderLead: 0,
    belt: 'green',
    clans: [clan('First'), clan('Second')],
    tiles: [1, 2, 4, 5].map((space) => ({ space, ...tile })),
    castles: [keep(3, 'Left', { prize }), keep(3, 'Right', { prize, rule: 'moat' }), keep(6, 'Last')],
    retries: 1,
    alarm: 2,
    ...LINES,
    ...rules,
  });
  game.play(choose(1));
  game.play(choose(1), 1, 3);
  return game;
}

function atPrize(prizes, rules = {}) {
  const game = road({ prizes, rules });
  [take(3), { type: 'attack' }, { type: 'fight', move: send(1, 0) }, { type: 'march' }].forEach((move) =>
    game.play(move),
  );
  return game;
}

describe('the long road of saved runs', () => {
  test("the clan gives the team and a relic, and the fork the castle and its school's rule", () => {
    const game = road();
    expect(game.state).toMatchObject({
      clan: { name: 'Second' },
      relics: ['mail'],
      castles: [{ map: { name: 'Right' } }],
    });
    game.play(take(3));
    game.play({ type: 'attack' });
    expect(game.state.step.battle.effects).toEqual(['flanking', 'moat', 'mail']);
  });

  test('a scroll goes to a ninja who has room for it and does not know it', () => {
    const game = road({ tile: { name: 'Scroll', line: 'A scroll.', art: 'iron' } });
    game.play(take(1));
    expect(campaign.legalMoves(game.state)).toEqual([3, 4, 5].map(give));
    game.play(give(3), 1, 1);
    expect(game.state.team[2].arts).toEqual(['iron']);
  });

  test('a crossroads costs and gives', () => {
    const offers = [
      { all: { ability: 2 }, captains: 1 },
      { performance: 5, rider: -2 },
    ].map(offer);
    const at = () => {
      const game = road({ tile: { name: 'Crossroads', title: 'A tale', line: '', offers } });
      game.play(take(1));
      return game;
    };
    const first = at();
    const second = at();
    first.play(choose(0), 1, 1);
    expect(first.state.team.map(({ ability }) => ability)).toEqual([22, 22, 11, 11, 11]);
    // 5, 2 for the alarm, and 1 for the choice.
    expect(first.state.castles[0].captains[0].performance).toBe(8);
    second.play(choose(1));
    second.play(give(4), 1, 1);
    expect([second.state.rider, second.state.team[3].performance]).toEqual([1, 14]);
    expect(() => at().play(choose(2))).toThrow('cannot be played');
  });

  test('a crossroads leaves every captain 1 performance at least', () => {
    const offers = [{ captains: -30 }, { rider: 1 }].map(offer);
    const game = road({ tile: { name: 'Crossroads', title: 'A tale', line: '', offers } });
    game.play(take(1));
    game.play(choose(0), 1, 1);
    expect(game.state.castles[0].captains[0].performance).toBe(1);
  });

  test('a prize is never a relic that the team has, and a recruit joins a team of five', () => {
    const recruit = { name: 'Yuki', performance: 24, ability: 13 };
    const game = atPrize([{ relic: 'mail' }, { relic: 'gong' }, { recruit }, { art: 'tide' }]);
    expect(game.state.step.offers.map(({ boon }) => boon)).toEqual([
      { relic: 'gong' },
      { recruit },
      { art: 'tide' },
    ]);
    game.play(choose(1), 1, 1);
    expect(game.state.team[5]).toEqual({ id: 6, ...recruit });
  });

  test('the setup says how many prizes are offered, and where the rider sets out on each leg', () => {
    const rules = { prizesOffered: 2, riderLead: 1 };
    const { step, space, rider } = atPrize(undefined, rules).state;
    expect([road({ rules }).state.rider, step.offers.length, space, rider]).toEqual([1, 2, 3, 4]);
  });

  test('the bones roll again once a leg', () => {
    expect(() => road().play({ type: 'reroll' })).toThrow('cannot be played');
    const game = road({ relic: 'bones' });
    game.play({ type: 'reroll' }, 6, 6);
    expect(campaign.legalMoves(game.state)).toEqual([take(6)]);
  });

  test('caltrops slow the rider, the whetstone adds to a gain, and the charm turns a loss aside', () => {
    const after = (options, ...dice: number[]) => {
      const game = road(options);
      game.play(take(1), 0, ...dice);
      return game.state;
    };
    expect(after({ relic: 'caltrops' })).toMatchObject({ rider: 2, alarms: 0 });
    expect(after({ relic: 'whetstone' }).step.boon).toEqual({ performance: 7 });
    expect(after({ relic: 'charm', tile: { ...DOJO, change: -4 } }, 2, 2).step.phase).toBe('dice');
  });
});
