import { describe, expect, test } from '@jest/globals';
import { loadDrawings } from '../../src/engine/content/assets.js';
import { ART_NAMES } from '../../src/engine/games/battle/effects/arts.js';
import { RELIC_NAMES } from '../../src/engine/games/battle/effects/relics.js';
import { ROLE_NAMES } from '../../src/engine/games/battle/effects/roles.js';
import { SCHOOL_RULE_NAMES } from '../../src/engine/games/battle/effects/schools.js';
import { enlist, parseNinjas } from '../../src/engine/games/battle/fighters.js';
import { campaign } from '../../src/engine/games/campaign/campaign.js';
import {
  clansIn,
  crossroadsIn,
  findsIn,
  lordsIn,
  schoolsIn,
} from '../../src/engine/games/campaign/deal/content.js';
import { lordOf } from '../../src/engine/games/campaign/road.js';
import { range } from '../../src/engine/util/lists.js';
import { factsOf } from '../../src/narration/games/campaign/boons.js';
import { parseSave, serializeSave } from '../../src/saves/format.js';
import { dealerFor, hastyDealer, LINES, matchOf, Scenario, send, tacticsSetup } from '../support/games.js';
import { playOut, randomPlayer } from '../support/players.js';

const BELTS = ['green', 'brown', 'black'];
const dealt = (seed: string, belt = 'green', more = {}) =>
  campaign.deal({ belt, hard: false, ...more }, hastyDealer(seed));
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

describe('the road above white belt', () => {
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

  test('black has no retry, and nor has hard', () => {
    expect(
      [dealt('a'), dealt('a', 'black'), dealt('a', 'brown', { hard: true })].map(({ retries }) => retries),
    ).toEqual([1, 0, 0]);
  });
});

describe('its content', () => {
  const dealer = dealerFor('a');

  test('is there in full, each with its picture', () => {
    const counts = {
      arts: ART_NAMES,
      roles: ROLE_NAMES,
      relics: RELIC_NAMES,
      clans: clansIn(dealer),
      schools: schoolsIn(dealer),
      lords: lordsIn(dealer),
      crossroads: crossroadsIn(dealer, () => 'mail'),
    };
    const least = { arts: 12, roles: 8, relics: 12, clans: 5, schools: 5, lords: 3, crossroads: 12 };
    expect(Object.keys(least).filter((kind) => counts[kind].length < least[kind])).toEqual([]);
    const lords = counts.lords.map(({ lord }) => lord);
    const names = [
      ...[...SCHOOL_RULE_NAMES, ...lords].map((name) => `crest-${name}`),
      ...[...lords, 'road', 'lost'].map((name) => `ending-${name}`),
    ];
    expect(new Set(names.map((name) => String(loadDrawings(name)))).size).toBe(names.length);
    expect([...ART_NAMES, ...RELIC_NAMES].filter((name) => !findsIn(dealer)(name).line)).toEqual([]);
  });

  test('every choice at a crossroads both costs and gives', () => {
    const choices = crossroadsIn(dealer, () => 'mail').flatMap(({ offers }) => offers);
    expect(
      choices.filter(({ boon }) => new Set(factsOf(boon, road().state).map(({ isGood }) => isGood)).size < 2),
    ).toEqual([]);
  });
});

describe.each(BELTS)('a whole run at %s belt', (belt) => {
  /** With captains who fall to one blow, so that every run sees its whole road. */
  const walked = (seed: string) => {
    const setup = dealt(seed, belt);
    const castles = setup.castles.map((keep) => ({
      ...keep,
      map: { ...keep.map, sections: keep.map.sections.map(Math.sign) },
      captains: keep.captains.map((captain) => ({ ...captain, performance: 1, ability: 1 })),
    }));
    return playOut(matchOf('campaign', seed, { ...setup, castles }), randomPlayer);
  };
  const runs = range(6).map((seed) => walked(`${belt} ${seed}`));

  test("has five castles, the last of them a lord's, and tells no line twice", () => {
    expect(runs.filter(({ outcome }) => outcome === 'won').length).toBeGreaterThan(3);
    for (const { state, save, outcome } of runs) {
      if (outcome === 'won')
        expect(state.castles.map((keep) => lordOf(keep) !== undefined)).toEqual([
          false,
          false,
          false,
          false,
          true,
        ]);
      const written = save.setup.castles.map(({ story }) => story);
      expect(new Set([...state.told, ...written]).size).toBe(state.told.length + written.length);
    }
  });

  test('loads as it was saved, at every step', () => {
    const [{ save, timeline }] = runs;
    for (const moves of range(save.turns.length + 1)) {
      expect(parseSave(serializeSave({ ...save, turns: save.turns.slice(0, moves) })).state).toEqual(
        timeline.stateAfterMove(moves),
      );
    }
  });
});
