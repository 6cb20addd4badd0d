// Every card is read back from its words, and held against the events of taking it.
import { expect, test } from '@jest/globals';
import { BELTS } from '#engine/belts.js';
import { EFFECTS } from '#engine/games/battle/effects/list.js';
import { campaign } from '#engine/games/campaign/campaign.js';
import { castleAhead, spaceOnLeg } from '#engine/games/campaign/road.js';
import { afterTolls } from '#engine/games/campaign/rules/boons.js';
import { afterRoadMove } from '#engine/games/campaign/rules/walk.js';
import { planner } from '#engine/games/tactics/sensei/policies.js';
import { pick, randomFor } from '#engine/luck/random.js';
import { range, sum } from '#engine/util/lists.js';
import { nameOf } from '#narration/games/battle/names.js';
import { cardOf } from '#narration/games/campaign/cards.js';
import { tellRun } from '#narration/games/campaign/events.js';
import { diceLines, dilemmaLines } from '#plain/games/campaign/lines.js';
import { hastyDealer, LINES, matchOf } from '../support/games.js';
import { playOut, policyPlayer, wildPlayer } from '../support/players.js';

const SCORES = ['performance', 'ability'];

/** The changes that some words claim, such as `castle guards: +3`. A price that falls later is marked so. */
function claimsIn(words: string): string[] {
  const sentences = words.split(/[.:\n] ?/).map((sentence) => sentence.replace(/^[+-] /, ''));
  return sentences.flatMap((sentence) => {
    const [, verb, count] = /^(Lights|Costs) (a|\d+) lantern/.exec(sentence) ?? [];
    if (verb) return `lanterns ${verb === 'Lights' ? '+' : '-'}${count === 'a' ? 1 : count}`;
    const [, who, way, parts] =
      /^([A-Z].*?|its captains) (gain|lose)s? ((?:up to )?\d.*)/.exec(sentence) ?? [];
    if (!who) return [];
    const subject =
      { 'Captains at the next castle': 'Captains', 'its captains': 'Captains', She: 'One ninja' }[who] ?? who;
    return [...parts.matchAll(/(up to )?(\d+) (performance|ability|guard|space)/g)].map(
      ([, upTo = '', size, what]) =>
        `${subject} ${what} ${upTo}${way === 'gain' ? '+' : '-'}${size}${parts.endsWith('that castle') ? ' later' : ''}`,
    );
  });
}

function claim(subject: string, changes: number[], when = ''): string[] {
  const most = Math.max(0, ...changes.map(Math.abs));
  const upTo = changes.some((change) => Math.abs(change) < most) ? 'up to ' : '';
  return most === 0 ? [] : [`${subject} ${upTo}${sum(changes) > 0 ? '+' : '-'}${most}${when}`];
}

/** The changes that one event made, in the same terms. */
function changesBy(event, before): string[] {
  const after = campaign.evolve(before, event);
  const [was, is] = [before, after].map(castleAhead);
  const offer = before.step.offers?.[event.option];
  const { all, toll } = offer?.boon ?? event.gift?.boon ?? { all: event.changes?.team && { ability: 1 } };
  const later = after.owed.slice(before.owed.length);
  const given = (after.step.phase === 'tile' && !after.step.boon.recruit ? after.step.takers : []).map(
    (ninja) => [
      after.team[ninja - 1],
      campaign.decide(after, { type: 'giveTile', ninja }, randomFor('gift', ''))[0].ninja,
    ],
  );
  const gainsOf = (score: string) =>
    before.team.map((ninja, index) => after.team[index][score] - ninja[score]);
  return [
    ...claim('lanterns', [after.lanterns - before.lanterns]),
    ...claim('The rider space', [after.rider - before.rider]),
    ...claim('The castle guard', [sum(is.map.sections) - sum(was.map.sections)]),
    ...claim(
      'Captains performance',
      is.captains.map((him, index) => him.performance - was.captains[index].performance),
    ),
    ...SCORES.flatMap((score) => [
      ...claim(
        `One ninja ${score}`,
        given.map(([from, to]) => to[score] - from[score]),
      ),
      ...(all?.[score]
        ? claim(`Everyone ${score}`, gainsOf(score))
        : gainsOf(score).flatMap((gain, index) => claim(`${nameOf(before.team[index])} ${score}`, [gain]))),
      ...later.flatMap((due) => {
        const [from, to] = [before.owed, after.owed].map(
          (owed) => afterTolls(after.team, owed)[due.ninja - 1],
        );
        return claim(`${nameOf(from)} ${score}`, [to[score] - from[score], due[score] ?? 0], ' later');
      }),
    ]),
    // The sums above could not tell these two apart.
    ...(toll && all ? ['a toll and a gift to all at once'] : []),
  ];
}

/** Each event that a move brings about before the next roll or battle, with the run that it found. */
function stepsOf(run, move) {
  const events = campaign.decide(run, move, randomFor('card', ''));
  const own = ['advanced', 'alarmRaised', 'relicWorked', 'tileReached', 'chosen'];
  const end = events.findIndex(({ type }) => !own.includes(type));
  return events
    .slice(0, end === -1 ? undefined : end)
    .map((event, index) => ({ event, before: events.slice(0, index).reduce(campaign.evolve, run) }))
    .filter(({ event }) => event.type !== 'advanced');
}

/** All that a move does. A die that leads to a crossroads states both of its offers. */
function outcomeOf(run, move): string[] {
  return stepsOf(run, move).flatMap(({ event, before }) => {
    const after = campaign.evolve(before, event);
    if (event.offers) return campaign.legalMoves(after).flatMap((next) => outcomeOf(after, next));
    const changes = changesBy(event, before);
    if (event.type === 'tileReached' || event.type === 'relicWorked') {
      const log = tellRun(event, before, after).map(({ text = '' }) => text);
      expect(claimsIn(log.join('\n')).sort()).toEqual(changes.toSorted());
    }
    return changes;
  });
}

/** The same position, with the team, the captains and the garrison close to their limits. */
function nearLimits(run, random) {
  const near = (most: number) => pick([1, 2, 4, most - 4, most - 1, most], random);
  const team = run.team.map((ninja) => ({ ...ninja, performance: near(30), ability: near(40) }));
  const garrison = pick(
    [
      [1, 1, 2],
      [3, 4, 4],
    ],
    random,
  );
  const castles = run.castles.map((castle) => ({
    ...castle,
    captains: castle.captains.map((him) => ({ ...him, performance: random.int(1, 5) })),
    map: { ...castle.map, sections: castle.map.sections.map((count) => count && pick(garrison, random)) },
  }));
  const relics = [
    ...new Set([...run.relics, pick(['bell', 'sandals', 'flint', 'charm', 'whetstone', 'powder'], random)]),
  ];
  return { ...run, team, castles, relics };
}

/** What a card shows of a fact, put back into the words of plain mode. */
function spelledOut(run, { text, brief = text, when }) {
  const words = brief
    .replace(/^The rider stays put/, 'The rider moves 0')
    .replace(
      /^The rider warns it: captains hit (\d+) harder/,
      'The rider warns the castle: its captains gain $1 performance',
    )
    .replace(
      /^The rider goes on to (\d+)/,
      (_all, space) => `The rider moves ${space - spaceOnLeg(run, run.rider)}`,
    )
    .replace(
      /^Captains hit (.*) (harder|less)/,
      (_all, by, way) => `Captains at the next castle ${way === 'less' ? 'lose' : 'gain'} ${by} performance`,
    )
    .replace(
      / (hits|can take) (?=(up to )?\d+ (harder|more|less))/,
      (all) => `${brief.endsWith('less') ? ' loses' : ' gains'}${all}`,
    )
    .replace(/hits ((?:up to )?\d+) (harder|less)/, '$1 performance')
    .replace(/can take ((?:up to )?\d+) (more|less)/, '$1 ability');
  return when === 'afterCastle' ? `${words} after that castle` : words;
}

test('every card states what taking it does, in both front ends and in the log', () => {
  const seen = new Set<string>();
  for (const number of range(24)) {
    const seed = String(number);
    const setup = campaign.deal({ belt: BELTS[number % 4], hard: false, ...LINES }, hastyDealer(seed));
    const match = playOut(
      matchOf('campaign', seed, { ...setup, lanterns: 9 }),
      policyPlayer(planner, wildPlayer),
    );
    const random = randomFor(seed, 'limits');
    const asked = range(match.moves)
      .map((moves) => match.timeline.stateAfterMove(moves))
      .filter(({ step }) => step.phase === 'dice' || step.offers);
    for (const run of asked.flatMap((real) => [real, nearLimits(real, random)])) {
      const { step } = run;
      const lines = step.phase === 'dice' ? diceLines(run, step.dice) : dilemmaLines(run, step);
      for (const [index, move] of campaign.legalMoves(run).entries()) {
        if (move.type === 'reroll') continue;
        const { facts } = cardOf(run, move);
        const isCrossroads = move.type === 'takeDie' && afterRoadMove(run, move).step.phase === 'crossroads';
        const card = facts.map((fact) => spelledOut(run, fact)).join('\n');
        const outcome = outcomeOf(run, move).sort();
        // The card of a die that leads to a crossroads leaves its two sides to their own cards.
        for (const words of isCrossroads ? [lines[index]] : [card, lines[index]])
          expect({ words, claims: claimsIn(words).sort() }).toEqual({ words, claims: outcome });
        for (const change of outcome) seen.add(`${change.replace(/\d+/, '')}`);

        if (move.type !== 'choose') continue;
        const [{ event }] = stepsOf(run, move);
        const { relic, art } = step.offers[index].boon;
        const isGiven = relic ? event.changes.relics !== undefined : event.gift?.takers.length > 0;
        if (relic ?? art) expect(card.includes(EFFECTS[relic ?? art].gist)).toBe(isGiven);
      }
    }
  }
  expect([...seen]).toEqual(
    expect.arrayContaining([
      'The castle guard +',
      'The castle guard -',
      'The rider space +',
      'Captains performance up to -',
      'Everyone ability up to +',
      'One ninja performance up to +',
      'Kaede ability up to - later',
      'lanterns -',
    ]),
  );
});
