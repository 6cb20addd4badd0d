import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { GAME_IDS, games } from '#engine/games/list.js';
import { sum } from '#engine/util/lists.js';
import { hastyDealer, matchOf, OPTIONS } from '../support/games.js';
import { playOut, randomPlayer, wildPlayer } from '../support/players.js';

/** Whole games from many seeds. Deals are not checked for odds, which keeps this quick. */
function forGames(id, check) {
  const property = fc.property(
    fc.string({ minLength: 1 }),
    fc.constantFrom(wildPlayer, randomPlayer),
    (seed, player) => {
      const play = () => playOut(matchOf(id, seed, games[id].deal(OPTIONS[id], hastyDealer(seed))), player);
      check(play(), play);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 40 });
}

describe.each(['quest', 'tactics'])('in %s', (id) => {
  test('claims never revert, opponents never increase, and the fallen never act or rise', () => {
    forGames(id, ({ timeline: { events, states } }) => {
      const broken = events.filter((event, index) => {
        const before = states[index];
        const after = states[index + 1];
        return (
          before.sections.some(
            (was, at) =>
              (was.playerOwns && !after.sections[at].playerOwns) ||
              after.sections[at].numOpponents > was.numOpponents,
          ) ||
          before.team.some((was, at) => was.ability <= 0 && after.team[at].ability !== was.ability) ||
          (event.type === 'entered' && before.team[event.ninja - 1].ability <= 0)
        );
      });
      expect(broken).toEqual([]);
    });
  });
});

test('a Lantern Trail score is the sum of its events', () => {
  forGames('trail', ({ state, timeline }) => {
    const pointsOf = (seat: number) =>
      sum(timeline.events.filter((event) => event.player === seat).map((event) => event.points ?? 0));
    expect(state.score).toEqual([0, 1, 2].map(pointsOf));
  });
});

describe.each(GAME_IDS)('%s', (id) => {
  test('one seed and the same moves give one game', () => {
    forGames(id, (match, playAgain) => expect(playAgain().save.turns).toEqual(match.save.turns));
  });
});
