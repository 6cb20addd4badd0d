import { describe, expect, test } from '@jest/globals';
import { BELTS } from '#engine/belts.js';
import { evolveBattle } from '#engine/games/battle/evolve.js';
import { movesAfterToday, readyNinjas, unclaimedSections } from '#engine/games/battle/queries.js';
import { afterLikeliest, imaginedTurn } from '#engine/games/battle/rules.js';
import { lineFrom } from '#engine/games/battle/sensei/advice.js';
import { claimChance } from '#engine/games/battle/sensei/fight.js';
import { reasonsFor } from '#engine/games/battle/sensei/insight.js';
import { rankMoves } from '#engine/games/tactics/sensei/advice.js';
import { tactics } from '#engine/games/tactics/tactics.js';
import { range } from '#engine/util/lists.js';
import { battleReason, lossSentence } from '#narration/games/battle/reason.js';
import { hastyDealer, matchOf, VALLEY } from '../support/games.js';
import { playOut, randomPlayer, senseiPlayer } from '../support/players.js';
import { run, scratch } from '../support/program.js';

// Each kind of reason is held against the engine, in positions that good and bad play reach.

const open = (battle) => unclaimedSections(battle);
const readyIds = (battle) => readyNinjas(battle).map(({ id }) => id);
const bestOf = (ids: number[], battle, section: number) =>
  Math.max(0, ...ids.map((ninja) => claimChance(battle, { ninja, section })));

/** The boards from which the moves of a line are made. */
function boardsAlong(battle, line) {
  return line.map((move, index) => ({ move, at: line.slice(0, index).reduce(afterLikeliest, battle) }));
}

function expectTrue(insight, battle, line, words: string, mistake?) {
  const { kind, ninja, section, from, to, isLater } = insight;
  const [first] = line;
  const now = claimChance(battle, { ninja, section });
  const isReady = readyIds(battle).includes(ninja);
  const planned = boardsAlong(battle, line).filter(
    ({ move }) => move.ninja === ninja && move.section === section,
  );
  const fought = planned.find(({ at, move }) => claimChance(at, move) === to);

  expect(open(battle)).toContain(section);
  expect(isReady || movesAfterToday(battle) > 0).toBe(true);
  expect(/later|tomorrow/.test(words)).toBe(isLater || kind === 'leadsTo');
  if (!isLater) expect(isReady).toBe(true);

  if (kind === 'lifts' || kind === 'clears') {
    const guards = battle.sections[section].numOpponents - 1;
    const after = imaginedTurn(battle, first, kind === 'clears' ? guards : undefined).reduce(
      evolveBattle,
      battle,
    );
    expect({ from, to }).toEqual({ from: now, to: claimChance(after, { ninja, section }) });
    expect(to).toBeGreaterThan(from);
    if (!isLater) expect(ninja).not.toBe(first.ninja);
    return;
  }
  expect(fought).toBeDefined();
  if (!isLater) expect(to).toBe(now);
  if (kind === 'leadsTo') expect(from).toBe(now);
  if (kind === 'rests') expect(from).toBe(bestOf(readyIds(battle), battle, section));
  if (kind === 'instead' || kind === 'spares') expect(from).toBe(claimChance(battle, mistake));
  if (kind === 'needs') {
    const others = readyIds(battle).filter((id) => id !== ninja);
    expect(from).toBe(bestOf(others, isLater ? fought.at : battle, section));
    expect(bestOf(others, battle, section)).toBeLessThanOrEqual(from);
  }
}

test('every claim in a hint or a review is true of the board, or says that it speaks of later', () => {
  const kinds = new Set();
  const mixed = (match, random) => (random.int(0, 2) === 0 ? randomPlayer : senseiPlayer)(match, random);
  for (const number of range(64)) {
    const seed = String(number);
    const belt = BELTS[number % BELTS.length];
    const options = belt === 'white' ? { map: VALLEY } : { belt, days: number % 8 === 1 ? 2 : undefined };
    const match = playOut(matchOf('tactics', seed, tactics.deal(options, hastyDealer(seed))), mixed);
    const review = tactics.review(match.save);
    for (const [turn, made] of review.moves.entries()) {
      const battle = match.timeline.stateAfterMove(turn);
      const advice = tactics.advise(battle);
      const said = battleReason(battle, advice).split(/(?<=\.) /);
      for (const [index, insight] of (advice.chance ? reasonsFor(battle, advice.line) : []).entries()) {
        expectTrue(insight, battle, advice.line, said[index]);
        kinds.add(insight.kind);
      }
      if (made.wasHopeless) expect(claimChance(battle, made.move)).toBe(0);
      if (!made.loss || made.wasHopeless) continue;
      const line = lineFrom(rankMoves, battle, made.better);
      expectTrue(made.loss, battle, line, lossSentence(review, made), made.move);
      kinds.add(made.loss.kind);
    }
  }
  expect([...kinds].sort()).toEqual(['clears', 'instead', 'leadsTo', 'lifts', 'needs', 'rests', 'spares']);
});

describe('with three ninjas spent', () => {
  const DEAL = `tactics --belt green --days 1 --seed a --map 0,1,2,2,0,0,0,1,3 --team 10/26,12/24+pincer,15/21+stealth,19/17,22/14,24/12 --captains 13/33,14/33+drummer,16/27,16/38+gatekeeper,7/36`;
  const MOVES = '3 1 3\n5 1 2\n4 3 2\n';

  test('a hint lifts nobody who has no move left', () => {
    const hint = run(DEAL.split(' '), `${MOVES}hint\n`).lines.find((line) =>
      line.startsWith('Sensei suggests'),
    );
    expect(hint).toMatch(/6|1|2/);
    expect(hint).not.toMatch(/Aiko|Sora|Jin/);
  });

  test('a review overlooks nobody who has a chance', () => {
    const home = scratch();
    run(DEAL.split(' '), `${MOVES}6 3 3\nend\n`, home);
    const { stdout } = run(['review'], '', home);
    expect(stdout).toContain('Move 4, Hana to 3 3');
    expect(stdout.slice(stdout.indexOf('Move 4'))).not.toContain('nobody else');
  });
});
