import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { join } from 'node:path';
import { loadDrawings } from '#engine/content/assets.js';
import { ART_NAMES } from '#engine/games/battle/effects/arts.js';
import { DEALT_RELICS } from '#engine/games/battle/effects/relics.js';
import { ROLE_NAMES } from '#engine/games/battle/effects/roles.js';
import { SCHOOL_RULE_NAMES } from '#engine/games/battle/effects/schools.js';
import { campaign } from '#engine/games/campaign/campaign.js';
import {
  clansIn,
  crossroadsIn,
  findsIn,
  lordsIn,
  schoolsIn,
  tradesIn,
} from '#engine/games/campaign/deal/content.js';
import { lordOf } from '#engine/games/campaign/road.js';
import { forksOf } from '#engine/games/campaign/setup.js';
import { positionsOf } from '#engine/history.js';
import { range } from '#engine/util/lists.js';
import { factsOf } from '#narration/games/campaign/boons.js';
import { openSave, parseSave, serializeSave } from '#saves/format.js';
import { dealerFor, matchOf, Scenario } from '../support/games.js';
import { playOut, randomPlayer } from '../support/players.js';
import { FIXTURES } from '../support/program.js';

const BELTS = ['green', 'brown', 'black'];
const DRAWS = { anyRelic: () => 'mail', victim: () => 1, harsher: 0 };
const dealt = (seed: string, belt = 'green', more = {}) =>
  campaign.deal({ belt, hard: false, ...more }, dealerFor(seed));
const started = () =>
  new Scenario(campaign, { ...dealt('a'), team: dealt('a').clans[0].team, clans: undefined }).state;

test('a run has five lanterns, and hard leaves one', () => {
  expect(
    [dealt('a', 'white'), dealt('a', 'black'), dealt('a', 'brown', { hard: true })].map(
      ({ lanterns }) => lanterns,
    ),
  ).toEqual([5, 5, 1]);
});

test('white belt is three castles, and every castle of any belt is fought in one day', () => {
  const roads = ['white', ...BELTS].map((belt) => dealt('a', belt).castles);
  expect(roads.map((castles) => forksOf(castles).length)).toEqual([3, 5, 5, 5]);
  expect(new Set(roads.flat().map(({ days }) => days))).toEqual(new Set([1]));
});

test('each dan adds a hardship to those before it', () => {
  const setups = range(10).map((dan) => dealt('a', 'black', { dan }));
  const road = (setup) => JSON.stringify({ ...setup, dan: undefined, hardships: undefined });
  expect(new Set(setups.map(road)).size).toBe(10);
  expect(setups[9]).toMatchObject({ lanterns: 4, riderLead: 1, alarm: 3, fewerPrizes: 1 });
  expect(setups[9].hardships).toHaveLength(9);
});

test('going again after a saved black-belt run, which had no retry, is not hard', () => {
  const { setup } = openSave(join(FIXTURES, 'release-2', 'road-black-dice-27.save.json')).save;
  expect(campaign.again(setup, {})).toMatchObject({ belt: 'black', hard: false });
});

describe('its content', () => {
  const dealer = dealerFor('a');

  test('is there in full, each with its picture', () => {
    const counts = {
      arts: ART_NAMES,
      roles: ROLE_NAMES,
      relics: DEALT_RELICS,
      clans: clansIn(dealer),
      schools: schoolsIn(dealer),
      lords: lordsIn(dealer),
      crossroads: crossroadsIn(dealer, DRAWS),
    };
    const least = { arts: 12, roles: 8, relics: 20, clans: 5, schools: 5, lords: 6, crossroads: 12 };
    expect(Object.keys(least).filter((kind) => counts[kind].length < least[kind])).toEqual([]);
    const lords = counts.lords.map(({ lord }) => lord);
    const names = [
      ...[...SCHOOL_RULE_NAMES, ...lords].map((name) => `crest-${name}`),
      ...[...lords, 'road', 'lost'].map((name) => `ending-${name}`),
      ...[...ART_NAMES, ...DEALT_RELICS].map((name) => `prize-${name}`),
      ...counts.clans.map(({ name }) => `clan-${name.toLowerCase()}`),
    ];
    expect(new Set(names.map((name) => String(loadDrawings(name)))).size).toBe(names.length);
    expect([...ART_NAMES, ...DEALT_RELICS].filter((name) => !findsIn(dealer, DRAWS)(name).line)).toEqual([]);
  });

  test('every trade and every choice at a crossroads both costs and gives', () => {
    const choices = crossroadsIn(dealer, DRAWS)
      .flatMap(({ offers }) => offers)
      .concat(tradesIn(dealer, DRAWS));
    expect(
      choices.filter(({ boon }) => new Set(factsOf(boon, started()).map(({ isGood }) => isGood)).size < 2),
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

test('the player gives out only good things', () => {
  const boons = range(20)
    .map((seed) => dealt(String(seed)))
    .flatMap(({ tiles, castles }) => [
      ...tiles.flatMap((tile) => tile.offers ?? (tile.boon ? [tile] : [])),
      ...castles.flatMap(({ prize }) => prize?.offers ?? []),
    ]);
  expect(boons.filter(({ boon }) => boon.performance < 0 || boon.ability < 0)).toEqual([]);
});

test('in any run the dice never match, no question has one answer, and the save loads whole', () => {
  fc.assert(
    fc.property(fc.string({ minLength: 1 }), fc.integer({ min: 0, max: 9 }), (seed, dan) => {
      const { save, state, timeline } = playOut(
        matchOf('campaign', 'a', dealt(seed, 'black', { dan })),
        randomPlayer,
      );
      expect(timeline.events.filter(({ dice }) => dice && dice[0] === dice[1])).toEqual([]);
      // A lone prize, which the fifth dan can leave, is still shown before it is taken.
      const asked = positionsOf(campaign, save).filter(
        ({ step }) => step.phase !== 'over' && step.phase !== 'prize',
      );
      expect(asked.filter((run) => campaign.legalMoves(run).length < 2).map(({ step }) => step)).toEqual([]);
      expect(parseSave(serializeSave(save)).state).toEqual(state);
    }),
    { seed: 1, numRuns: 15 },
  );
});
