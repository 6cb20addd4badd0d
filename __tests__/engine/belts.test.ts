import { describe, expect, test } from '@jest/globals';
import { games } from '#engine/games/list.js';
import { dealOdds, oddsByPolicy } from '#engine/games/tactics/sensei/advice.js';
import { greedy, planner } from '#engine/games/tactics/sensei/policies.js';
import { strongholdProblem } from '#engine/games/tactics/stronghold.js';
import { tactics } from '#engine/games/tactics/tactics.js';
import { range } from '#engine/util/lists.js';
import { costliestSentence } from '#narration/games/battle/review.js';
import { tacticsNarrator } from '#narration/games/tactics/narrator.js';
import { hintSentence } from '#narration/narrator.js';
import {
  adviceOn,
  castle,
  dealerFor,
  fixtureSave,
  hastyDealer,
  matchOf,
  REFERENCE_TEAM,
  send,
  team,
  VALLEY,
} from '../support/games.js';
import { playOut, policyPlayer, senseiPlayer } from '../support/players.js';

const REFERENCES = [
  [
    castle(
      '0 0 0 / 1@11/38+monk 2@11/42+monk 2@15/42+drummer / 0 3@18/37 1@12/43+archer',
      '8/28+iron,12/24+ghost,14/22+evade,18/18+ambush,22/14+stealth,24/12+shuriken',
    ),
    0.736091876,
    0.059751111,
  ],
  [
    castle(
      '3@12/34+gatekeeper 2@8/33+swift 0 / 1@11/25+archer 0 2@17/25 / 0 0 1@11/43+armoured',
      '9/27+evade,13/23+ghost,15/21+iron,18/18+ambush,20/16+pincer,24/12+shuriken',
    ),
    0.964521605,
    0.761064005,
  ],
  [
    castle(
      '3@20/36+archer 2@16/42+gatekeeper 1@17/37 / 0 0 2@13/41 / 1@15/44+archer 2@10/39+swift 1@14/45+drummer',
      '10/26,12/24+iron,15/21+evade,19/17+ambush,21/15+shuriken,23/13+pincer',
      { days: 2 },
    ),
    0.942613105,
    0,
  ],
];

test.each(REFERENCES)('reference deal %#', (setup, best, lazy) => {
  expect(dealOdds(setup)).toEqual(expect.closeTo(best, 8));
  expect(oddsByPolicy(setup, greedy)).toEqual(expect.closeTo(lazy, 8));
});

test.each([
  ['Sensei', senseiPlayer, dealOdds],
  ['greedy', policyPlayer(greedy), (setup) => oddsByPolicy(setup, greedy)],
  ['the planner', policyPlayer(planner), (setup) => oddsByPolicy(setup, planner)],
])('%s wins through the real engine as often as the solver says', (_name, player, oddsOf) => {
  const [setup] = REFERENCES[1];
  const games = 600;
  const chance = oddsOf(setup);
  const wins = range(games).filter(
    (index) => playOut(matchOf('tactics', `sim-${index}`, setup), player).outcome === 'won',
  );
  expect(Math.abs(wins.length / games - chance)).toBeLessThan(4 * Math.sqrt((chance * (1 - chance)) / games));
});

test('the planner looks past the likeliest claim to the best matching', () => {
  const options = [
    [1, 0, 0.95],
    [1, 1, 0.9],
    [2, 0, 0.8],
    [2, 1, 0.1],
  ].map(([ninja, section, claims]) => ({ ninja, section, claims }));
  expect(greedy(options)).toEqual([options[0]]);
  expect(planner(options)).toEqual([options[1]]);
});

describe('dealing', () => {
  test.each([
    ['green', '11223', 1, 2, greedy, 0.2],
    ['brown', '111122', 1, 4, greedy, 0.4],
    ['black', '111122223', 2, 5, planner, 0.4],
  ])('%s keeps only deals that reward thought', (belt, opponents, days, arts, policy, lag) => {
    const deals = range(belt === 'black' ? 3 : 12).map((seed) =>
      tactics.deal({ belt }, dealerFor(`${seed}`)),
    );
    for (const setup of deals) {
      expect(setup.map.sections.filter(Boolean).sort().join('')).toEqual(opponents);
      expect(setup.days).toEqual(days);
      expect(setup.team.flatMap((ninja) => ninja.arts ?? [])).toHaveLength(arts);
      expect(dealOdds(setup)).toBeGreaterThanOrEqual(Math.max(0.85, oddsByPolicy(setup, policy) + lag));
    }
    expect(new Set(deals.map(({ map }) => map.sections.join())).size).toBeGreaterThan(1);
  });

  test('only the first six roles and seven arts are dealt, and never two gatekeepers side by side', () => {
    const deals = range(300).map((seed) => tactics.deal({ belt: 'black' }, hastyDealer(`${seed}`)));
    const dealt = (pick) => [...new Set(deals.flatMap(pick))].sort().join(' ');
    expect(dealt(({ captains }) => captains.flatMap(({ role }) => role ?? []))).toBe(
      'archer armoured drummer gatekeeper monk swift',
    );
    expect(dealt(({ team }) => team.flatMap(({ arts }) => arts ?? []))).toBe(
      'ambush evade ghost iron pincer shuriken stealth',
    );
    expect(deals.filter(strongholdProblem)).toEqual([]);
  });

  test('what is given is kept, and a large map gets a second day', () => {
    const setup = tactics.deal({ belt: 'green', map: VALLEY, team: team(REFERENCE_TEAM) }, hastyDealer('a'));
    expect(setup).toMatchObject({ map: VALLEY, days: 2 });
    expect(setup.team).toEqual(team(REFERENCE_TEAM));
  });
});

describe("Sensei's reasons", () => {
  const reasonFor = (setup) => {
    const match = matchOf('tactics', 'a', setup);
    return hintSentence('screen', tacticsNarrator, match.state, adviceOn(match));
  };
  const WHITE = { belt: 'white' };

  test.each([
    [
      castle('1@5/16+archer 1@12/32', '16/16,16/10', WHITE),
      /^Sensei suggests: Ren to the archer at 1 1\. Take the archer first: it lifts Kaede from 0% to 100% at 1 2\./,
    ],
    [
      castle('1@5/16 0 1@30/30+monk', '16/9,30/1', WHITE),
      /^Sensei suggests: Kaede to 1 1\. Keep Ren: only she beats the monk at 1 3\./,
    ],
    [
      castle('2@12/32', '16/13,15/12', WHITE),
      /^Sensei suggests: \w+ to 1 1\. Spend \w+ on the guards: clearing them lifts Kaede from 53% to 100% at 1 1\./,
    ],
  ])('are drawn from the position (%#)', (setup, reason) => expect(reasonFor(setup)).toMatch(reason));

  test('a review shows, of the best moves, the one that explains the mistake, and what was thrown away', () => {
    const match = matchOf('tactics', 'a', castle('1@1/1 1@5/16 1@30/30+swift', '16/9,30/31', WHITE));
    match.play(send(2, 1), 0);
    const review = games.tactics.review(match.save);
    expect(review.moves[0].best).not.toEqual(review.moves[0].better);
    expect(costliestSentence([review])).toBe(
      'Costliest: move 1, Ren to 1 2, gave up 100.0 points. It spent Ren, who was 100% against the swift captain at 1 3, where nobody else with a move has a chance. Better was Ren to the swift captain at 1 3.',
    );
  });

  test("a castle's moves count from 1", () => {
    const { battles } = games.campaign.review(fixtureSave('campaign'));
    expect(battles.map(({ moves }) => [moves[0].turn, moves[0].number > 1])).toEqual(
      battles.map(() => [1, true]),
    );
  });
});
