import { describe, expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseSave, serializeSave } from '#saves/format.js';
import { matchOf } from '../support/games.js';
import { FIXTURES } from '../support/program.js';

const parse = (json) => parseSave(Buffer.from(JSON.stringify(json)));
const frozen = (name: string) =>
  JSON.parse(readFileSync(join(FIXTURES, 'release-2', `${name}.save.json`), 'utf8'));
/** As this release would write it. */
const saved = (name: string) => JSON.parse(serializeSave(parse(frozen(name)).save).toString());

/** A save that stops with the turn which holds the first such event, and that event changed. */
function tampered(json, isIt: (event) => unknown, change: (event) => object) {
  const index = json.turns.findIndex(({ events }) => events.some(isIt));
  const { move, events } = json.turns[index];
  const first = events.find(isIt);
  const turn = {
    move,
    events: events.map((event) => (event === first ? { ...event, ...change(event) } : event)),
  };
  return { ...json, turns: [...json.turns.slice(0, index), turn] };
}

const LONE_CAPTAIN = frozen('tactics-black').setup.map.sections.indexOf(1);
const is = (type: string) => (event) => event.type === type;

describe('books that do not add up are refused', () => {
  test.each([
    [
      'a blow that takes more than its damage',
      'tactics-black',
      is('blow'),
      ({ damage }) => ({ damage: damage + 1 }),
    ],
    ['a blow in the wrong round', 'tactics-black', is('blow'), ({ round }) => ({ round: round + 1 })],
    [
      'more opponents than there are',
      'tactics-black',
      is('entered'),
      ({ opponents }) => ({ opponents: opponents + 1 }),
    ],
    [
      'a guard who passes for the captain',
      'tactics-white',
      is('duelStarted'),
      ({ isCaptain }) => ({ isCaptain: !isCaptain }),
    ],
    [
      'the wrong result',
      'tactics-green',
      is('ended'),
      ({ result }) => ({ result: result === 'won' ? 'lost' : 'won' }),
    ],
    ['a shuriken that fells a captain', 'tactics-black', is('guardLost'), () => ({ section: LONE_CAPTAIN })],
    ['a move too far', 'race-rivals', is('moved'), ({ space }) => ({ space: space + 1 })],
    ['a toll from the wrong player', 'race-rivals', is('tollTaken'), ({ player }) => ({ from: player })],
    ['a rider past the gate', 'road-green-dice-33', is('advanced'), () => ({ rider: 9 })],
    [
      'an alarm that was not due',
      'road-green-dice-33',
      (event) => event.raisesAlarm,
      () => ({ raisesAlarm: false }),
    ],
    [
      'an alarm that loses a captain',
      'road-green-dice-33',
      is('alarmRaised'),
      ({ captains }) => ({ captains: captains.slice(1) }),
    ],
    [
      'a rider who sets out behind the last castle',
      'road-green-dice-33',
      is('legStarted'),
      () => ({ rider: 7 }),
    ],
    ['a prize that the castle lacks', 'road-green-dice-33', is('legStarted'), () => ({ prizes: [0, 12] })],
    [
      'a gift for a sixth ninja of five',
      'road-green-dice-33',
      (event) => event.gift,
      ({ gift }) => ({ gift: { ...gift, takers: [6] } }),
    ],
  ])('%s', (_fault, name, isIt, change) => {
    expect(() => parse(tampered(saved(name), isIt, () => ({})))).not.toThrow();
    expect(() => parse(tampered(saved(name), isIt, change))).toThrow('inconsistent');
  });

  /** The same, where a move and its first event agree with each other but not with the position. */
  const withMove = (json, index: number, move: object, event: object) => {
    const turn = json.turns[index];
    const changed = {
      move: { ...turn.move, ...move },
      events: turn.events.with(0, { ...turn.events[0], ...event }),
    };
    return { ...json, turns: [...json.turns.slice(0, index), changed] };
  };

  test('a ninja who is sent twice in a day', () => {
    const json = saved('tactics-green');
    const { ninja } = json.turns[0].move;
    expect(() => parse(withMove(json, 1, { ninja }, { ninja }))).toThrow('event 1 of move 2 does not fit');
  });

  test.each(['race-rivals', 'road-green-dice-33'])('a die that was not rolled, in %s', (name) => {
    const json = saved(name);
    const index = json.turns.findIndex(({ move }) => move.type === 'takeDie');
    const { dice } = (json.turns[index - 1]?.events ?? json.opening).at(-1);
    const face = [1, 2, 3].find((other) => !dice.includes(other));
    expect(() => parse(withMove(json, index, { face }, { face }))).toThrow(
      `event 1 of move ${index + 1} does not fit`,
    );
  });

  test('a day that is ended early in Ninja Quest', () => {
    const { game, state } = matchOf('quest', 'a');
    expect(game.audit.canFollow(state, { type: 'dayEnded' })).toBe(false);
  });

  test.each([frozen, saved])('a second reroll on one leg (%#)', (read) => {
    const json = read('road-green-dice-33');
    const index = json.turns.findIndex(({ move }) => move.type === 'reroll');
    const turns = json.turns.slice(0, index + 1);
    expect(parse({ ...json, turns }).state.rerolls).toBe(1);
    expect(() => parse({ ...json, turns: [...turns, turns[index]] })).toThrow('inconsistent');
  });

  test('a gift taken by a ninja who was not offered it', () => {
    const json = saved('road-green-dice-33');
    const index = json.turns.findIndex(({ move }) => move.type === 'giveTile');
    const { gift } = json.turns[index - 1].events.at(-1);
    gift.takers = gift.takers.filter((id) => id !== json.turns[index].move.ninja);
    expect(() => parse(json)).toThrow(`event 1 of move ${index + 1} does not fit`);
  });
});

test('a run loads from its events alone, whatever rules it is then said to have', () => {
  const json = saved('road-green-willow-25');
  const { setup } = json;
  const firstLeg = json.turns.findIndex(({ move }) => move.type === 'march');
  for (const moves of [firstLeg + 1, Infinity]) {
    const turns = json.turns.slice(0, moves);
    expect(parse({ ...json, setup: { ...setup, prizesOffered: 1, alarm: 5 }, turns }).state).toEqual({
      ...parse({ ...json, turns }).state,
      prizesOffered: 1,
      alarm: 5,
    });
  }
});
