import { describe, expect, test } from '@jest/globals';
import { quest } from '#engine/games/quest/quest.js';
import { mapOf, Scenario, scripted, send, STRONG_TEAM, team, VALLEY, WEAK_TEAM } from '../support/games.js';

const types = (events) => events.map((event) => event.type);
const abilities = (events) =>
  events.filter((event) => event.type === 'blow').map((blow) => [blow.striker, blow.ability]);

describe('Ninja Quest', () => {
  test('the worked duel, figure by figure', () => {
    const game = new Scenario(quest, { map: VALLEY, team: team('13/25,27/20,1/1,1/1,1/1,1/1') });

    const first = game.play(send(1, 2), 7, 15, 17, 20, 12, 30);
    expect(abilities(first)).toEqual([
      ['ninja', 2],
      ['opponent', 18],
      ['ninja', -11],
      ['ninja', 7],
      ['opponent', 1],
      ['ninja', -6],
      ['ninja', 17],
      ['opponent', -11],
    ]);
    expect(types(first).filter((type) => type.endsWith('Defeated'))).toEqual([
      'opponentDefeated',
      'opponentDefeated',
      'ninjaDefeated',
    ]);
    expect(game.state.sections[2]).toEqual({ playerOwns: false, numOpponents: 1 });
    expect(game.state.team[0]).toEqual({ id: 1, performance: 13, ability: -11 });

    expect(abilities(game.play(send(2, 2), 15, 25))).toEqual([['ninja', -2]]);
    expect(game.state.sections[2]).toEqual({ playerOwns: true, numOpponents: 0 });
  });

  test('deals six ninjas with both scores from 1 to 30, and nothing starts claimed', () => {
    const dealer = { random: () => scripted(1, 30, 30, 1, 2, 3, 4, 5, 6, 7, 8, 9) };
    const setup = quest.deal({ map: VALLEY }, dealer);
    expect(setup.team).toEqual(team('1/30,30/1,2/3,4/5,6/7,8/9'));
    expect(quest.start(setup).sections.some((section) => section.playerOwns)).toBe(false);
  });

  test('an ability of exactly 0 is defeat, for either side', () => {
    const game = new Scenario(quest, { map: VALLEY, team: team('5/9,5/9,1/1,1/1,1/1,1/1') });
    expect(types(game.play(send(1, 0), 30, 5))).toContain('claimed');
    expect(types(game.play(send(2, 1), 9, 6))).toContain('ninjaDefeated');
  });

  test('an empty section is claimed by a visit, and going there again uses up a move', () => {
    const game = new Scenario(quest, { map: VALLEY, team: team(WEAK_TEAM) });
    expect(types(game.play(send(1, 3)))).toEqual(['entered', 'claimed']);
    expect(types(game.play(send(2, 3)))).toEqual(['entered', 'alreadyOwned']);
    expect(quest.decide(game.state, send(2, 0), scripted())).toEqual({ refused: 'Ninja 3 moves next.' });
  });

  test('the standing heal overnight, and the fallen never return', () => {
    const game = new Scenario(quest, { map: VALLEY, team: team('1/1,10/20,1/1,1/1,1/1,1/1') });
    game.play(send(1, 0), 5, 5);
    game.play(send(2, 0), 7, 11);
    expect(game.state.team[1].ability).toBe(13);
    for (const ninja of [3, 4, 5]) game.play(send(ninja, 0));
    expect(game.play(send(6, 0)).at(-1)).toEqual({ type: 'morning', day: 2 });
    expect(game.state.team.map((ninja) => ninja.ability)).toEqual([-4, 20, 1, 1, 1, 1]);
    expect(quest.legalMoves(game.state)[0]).toEqual(send(2, 0));
  });

  test('is won the moment the ninth section is claimed', () => {
    const game = new Scenario(quest, { map: mapOf(), team: team(STRONG_TEAM) });
    for (let section = 0; section < 8; section++) game.play(send((section % 6) + 1, section));
    expect(quest.outcome(game.state)).toBeUndefined();
    expect(game.play(send(3, 8)).at(-1)).toEqual({ type: 'ended', result: 'won' });
    expect(quest.legalMoves(game.state)).toEqual([]);
  });

  test('is lost the moment the sixth ninja falls, with no morning after', () => {
    const game = new Scenario(quest, { map: VALLEY, team: team(WEAK_TEAM) });
    for (const ninja of [1, 2, 3, 4, 5]) game.play(send(ninja, 0), 9, 9);
    expect(types(game.play(send(6, 0), 9, 9)).slice(-2)).toEqual(['ninjaDefeated', 'ended']);
    expect(quest.outcome(game.state)).toBe('lost');
  });
});
