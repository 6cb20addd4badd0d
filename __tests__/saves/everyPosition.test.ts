import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { BELTS } from '#engine/belts.js';
import { campaign } from '#engine/games/campaign/campaign.js';
import { GAME_IDS, games } from '#engine/games/list.js';
import { planner } from '#engine/games/tactics/sensei/policies.js';
import { positionsOf } from '#engine/history.js';
import { range, sampledIndexes } from '#engine/util/lists.js';
import { doomSentences } from '#narration/games/campaign/events.js';
import type { Match } from '#play/matches/match.js';
import { parseSave, serializeSave } from '#saves/format.js';
import { hastyDealer, launcherIn, LINES, matchOf, OPTIONS } from '../support/games.js';
import { playOut, policyPlayer, randomPlayer, wildPlayer } from '../support/players.js';

const road = (more: object) => ['campaign', { hard: false, ...LINES, ...more }];
const DEALS = [
  ...GAME_IDS.map((id) => [id, OPTIONS[id]]),
  ['trail', { ...OPTIONS.trail, names: ['Aiko'] }],
  ['race', { ...OPTIONS.race, bots: ['green'] }],
  ['tactics', { daily: '2026-03-01' }],
  road({ hard: true }),
  ...BELTS.slice(1).flatMap((belt) => [['tactics', { belt }], road({ belt }), road({ belt, hard: true })]),
  road({ belt: 'black', dan: 9 }),
];

/** Fights well enough to get far along the road, and chooses wildly between battles. */
const wanderer = policyPlayer(planner, wildPlayer);
const PARTY = [{ name: 'Aiko', isHost: true }, { name: 'Ren' }];

/** Loading checks each move's position on its way, so only a sample of the longer games' cuts is loaded again. */
function expectToReopen(match: Match) {
  for (const moves of sampledIndexes(match.moves + 1, 12)) {
    const loaded = parseSave(serializeSave({ ...match.save, turns: match.save.turns.slice(0, moves) }));
    expect(loaded.state).toEqual(match.timeline.stateAfterMove(moves));
  }
  const { save } = parseSave(serializeSave(match.save));
  expect(positionsOf(match.game, save)).toEqual(positionsOf(match.game, match.save));
}

test.each(
  DEALS.map(([id, options]) => [
    id,
    JSON.stringify({ ...options, good: undefined, bad: undefined, map: undefined }),
    options,
  ]),
)('every position of %s %s is saved, and reopens the same', (id, _name, options) => {
  const players = fc.constantFrom(wildPlayer, randomPlayer, ...(id === 'campaign' ? [wanderer] : []));
  const property = fc.property(fc.nat().map(String), players, fc.boolean(), (seed, player, isHosted) => {
    const match = matchOf(id, seed, games[id].deal(options, hastyDealer(seed)));
    if (isHosted) match.noteMembers(PARTY);
    if (isHosted) match.keepDiceSecret();
    // The secret is fixed here, so that a failure can be repeated.
    if (isHosted) match.save.diceKey = seed.padStart(64, '0');
    expectToReopen(playOut(match, player));
  });
  fc.assert(property, { seed: 1, numRuns: 10 });
});

test('so is a run with too few ninjas, which is lost at a gate', () => {
  const matches = range(40).map((seed) => {
    const setup = campaign.deal({ belt: 'green', hard: true, ...LINES }, hastyDealer(String(seed)));
    const castles = setup.castles.map((keep) => ({ ...keep, prize: undefined }));
    return playOut(
      matchOf('campaign', String(seed), { ...setup, castles }),
      policyPlayer(planner, wildPlayer),
    );
  });
  for (const { save, state } of matches) expect(parseSave(serializeSave(save)).state).toEqual(state);
  expect(matches.filter(({ state }) => doomSentences(state).length > 0).length).toBeGreaterThan(0);
});

test('so is every position of a puzzle in which moves were taken back', () => {
  for (const number of [1, 12, 30]) {
    const match = playOut(launcherIn().puzzle(number), wildPlayer, 2);
    match.takeBack(1);
    expectToReopen(playOut(match, randomPlayer));
  }
});
