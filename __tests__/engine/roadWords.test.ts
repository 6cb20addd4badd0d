// What the road says, held against frozen runs in which it once said something false.
import { describe, expect, test } from '@jest/globals';
import { withOthersHeld } from '#engine/games/battle/queries.js';
import { claimChance } from '#engine/games/battle/sensei/fight.js';
import { termsOf } from '#engine/games/battle/terms.js';
import { campaign } from '#engine/games/campaign/campaign.js';
import { CASTLE_BATTLE } from '#engine/games/campaign/lens.js';
import { battleAhead } from '#engine/games/campaign/rules/castles.js';
import { afterRoadMove } from '#engine/games/campaign/rules/walk.js';
import { followedThrough } from '#engine/games/campaign/sensei/advice.js';
import { prospectsOf, roadMoves } from '#engine/games/campaign/sensei/prospects.js';
import { reviewLastCastle } from '#engine/games/campaign/sensei/review.js';
import { parOf } from '#engine/games/tactics/sensei/advice.js';
import { startTactics } from '#engine/games/tactics/stronghold.js';
import { positionsOf } from '#engine/history.js';
import { battleGoal } from '#narration/games/battle/preview.js';
import { lossSentence } from '#narration/games/battle/reason.js';
import { costliestSentence } from '#narration/games/battle/review.js';
import { effectPhrases } from '#narration/games/battle/terms.js';
import { costFigure } from '#narration/games/campaign/cards.js';
import { choiceFor } from '#narration/games/campaign/choices.js';
import { roadDetails } from '#narration/games/campaign/details.js';
import { battleVerdict, tellRun } from '#narration/games/campaign/events.js';
import { campaignNarrator } from '#narration/games/campaign/narrator.js';
import { lordSentences } from '#narration/games/campaign/par.js';
import { storyOf } from '#narration/games/campaign/summary.js';
import { Match } from '#play/matches/match.js';
import { castle, fixtureSave, send } from '../support/games.js';

const saveOf = (name: string) => fixtureSave(`runs/${name}`, 4);
const positionsIn = (name: string) => positionsOf(campaign, saveOf(name));
const before = (name: string, move: number) => positionsIn(name)[move - 1];
const lastCastle = (save) => reviewLastCastle(positionsOf(campaign, save), save);
const END_DAY = CASTLE_BATTLE.wrap({ type: 'endDay' });

describe("a lord's figure counts the camp", () => {
  test('at the last fork, where it is the figure that the camp then gives', () => {
    const match = new Match({ ...saveOf('ninth-dan'), turns: saveOf('ninth-dan').turns.slice(0, 47) });
    const [{ move, chance, forecast }] = campaign.advise(match.state).choices;
    match.play(move, 0);
    const [atCamp] = campaign.advise(match.state).choices;
    expect(chance).toBeCloseTo(0.98, 1);
    expect(atCamp).toMatchObject({ chance, forecast: { par: forecast.par, lanterns: forecast.lanterns } });
    expect(match.state.step.offers[atCamp.move.option].label).toBe(forecast.offer);
  });

  test('on the map', () => {
    const run = before('ninth-dan', 48);
    for (const sentence of lordSentences(run, campaign.advise(run).lords))
      expect(sentence).toContain('costs about 1.0 lanterns after the camp (Beg a light, lighting 1 lantern)');
  });
});

describe.each(['green-run', 'black-run'])('all through %s', (name) => {
  const positions = positionsIn(name);
  const { turns } = saveOf(name);
  const asksMore = ({ step }) =>
    step.phase === 'crossroads' || (step.phase === 'tile' && step.takers.length > 0);

  test('a card quotes the line that the hints then take, against the same baseline', () => {
    let followed = 0;
    for (const run of positions.filter(({ step }) => step.phase === 'dice')) {
      const { choices, baseline } = campaign.advise(run);
      for (const { move, forecast } of choices.filter((choice) => choice.forecast)) {
        let there = afterRoadMove(run, move);
        const line = {};
        while (asksMore(there) && !line.taker) {
          const advice = campaign.advise(there);
          const [{ move: next }] = advice.choices;
          expect(advice.baseline).toEqual(baseline);
          if (next.type === 'choose') line.offer = there.step.offers[next.option].label;
          else line.taker = next.ninja;
          there = afterRoadMove(there, next);
          followed++;
        }
        expect(forecast).toEqual({ ...line, par: parOf(battleAhead(there)), lanterns: there.lanterns });
      }
    }
    expect(followed).toBeGreaterThan(10);
  });

  test('the review wants a gift to go to the ninja whom the card named', () => {
    const gifts = campaign.review(saveOf(name)).road.filter(({ kind }) => kind === 'tile');
    const named = gifts.flatMap(({ number, best, lanterns }) => {
      const card = choiceFor(campaign.advise(positions[number - 2]), turns[number - 2].move);
      return card.forecast && lanterns > 0 ? [[card.forecast.taker, best.ninja]] : [];
    });
    expect(named.length).toBeGreaterThan(0);
    for (const [onCard, inReview] of named) expect(onCard).toBe(inReview);
  });

  test('the road in full can be told at every question, before a fork too', () => {
    for (const run of positions.filter(({ step }) => step.phase !== 'battle' && step.phase !== 'over'))
      expect(JSON.stringify(roadDetails(run, false))).not.toMatch(/NaN|Infinity|undefined/);
  });

  test('the log counts spaces from the start of the leg', () => {
    const walked = turns.flatMap(({ events: [event] }, index) =>
      event.type === 'advanced'
        ? tellRun(event, positions[index], campaign.evolve(positions[index], event))
        : [],
    );
    expect(walked.length).toBeGreaterThan(5);
    for (const { text } of walked) expect(text).toMatch(/space [1-8]\. The rider is on [0-8]\./);
  });
});

test('a choice that ends the run is called that, even where it changes nothing', () => {
  const [kaede, , sora] = prospectsOf({ run: before('black-run', 27) });
  expect([kaede.after, sora.after].map(costFigure)).toEqual(['all', '0.0']);
  expect(
    [
      { par: 1, lanterns: 1 },
      { par: 1.2, lanterns: 2 },
    ].map(costFigure),
  ).toEqual(['all', '1.2']);
});

test.each(['white-run', 'green-run', 'black-run'])(
  'in %s, each change that a card names is one that the board would show',
  (name) => {
    let checked = 0;
    for (const run of positionsOf(campaign, saveOf(name))) {
      if (!['dice', 'crossroads', 'camp'].includes(run.step.phase)) continue;
      for (const [place, { changes }] of prospectsOf({ run }).entries()) {
        const boards = [run, followedThrough(run, roadMoves(run)[place]).after].map((each) =>
          startTactics(battleAhead(each)),
        );
        for (const { ninja, section, from, to, isUnaided } of changes) {
          const atFirst = boards.map((board) => claimChance(board, { ninja, section }));
          const atLast = boards.map((board) =>
            claimChance(withOthersHeld(board, section), { ninja, section }),
          );
          expect([from, to]).toEqual(
            isUnaided ? atFirst : atFirst.map((chance, when) => Math.max(chance, atLast[when])),
          );
          checked++;
        }
      }
    }
    expect(checked).toBeGreaterThan(10);
  },
);

describe('a reason in a review', () => {
  const review = lastCastle(saveOf('ninth-dan'));

  test('does not blame a certain fall if the better move is one too', () => {
    expect(lossSentence(review, review.moves[2])).toMatch(/^It put off clearing the guards, .* at 3 2\.$/);
  });

  test('says "yet" only if somebody else could come to have a chance', () => {
    expect(lossSentence(review, review.moves[1])).toMatch(/nobody else with a move has a chance yet\.$/);
    const white = lastCastle(saveOf('white-run'));
    expect(lossSentence(white, white.moves[4])).toMatch(/nobody else with a move has a chance\.$/);
  });
});

describe('once the lord has fallen', () => {
  const save = saveOf('white-run');
  const run = before('white-run', 32);

  test('ending the day is asked about as a win that costs lanterns', () => {
    expect(campaign.forfeits(run, END_DAY)).toBe(true);
    expect(campaignNarrator.warning(run, END_DAY)).toMatch(/^Win now, and lose \d of your \d lanterns\?$/);
  });

  test('the review counts the lanterns that this throws away, and keeps its figures for the win', () => {
    const match = new Match({ ...save, turns: save.turns.slice(0, 31) });
    match.play(END_DAY, 0);
    const review = lastCastle(match.save);
    expect(review.moves.at(-1)).toMatchObject({ skill: 0, luck: 0, chance: 1, best: { type: 'endDay' } });
    expect(costliestSentence([review])).toMatch(/ending the day, gave up 1\.02 lanterns\..* Better was/);
  });

  test('the goal is no longer to beat the lord', () => {
    expect(battleGoal(before('white-run', 28).step.battle)).toContain('Beat the lord');
    expect(battleGoal(run.step.battle)).not.toContain('Beat the lord');
  });

  test('the ending of a lost run says so', () => {
    const lost = positionsIn('ninth-dan').at(-1);
    expect(storyOf(lost)[0]).toContain('beat Lord Okami, but lost its last lantern at Winter Moon Castle');
    expect(battleVerdict(lost, 'lost')).toMatch(/^Lord Okami has fallen, but \d sections hold out\.$/);
  });
});

test('a lord who is a woman is not called "his"', () => {
  const battle = startTactics(castle('1@5/9 0 0 / 0 1@5/9+spider 0 / 0 0 0', '9/9'));
  expect(effectPhrases(termsOf(battle, send(1, 4))).join()).toContain('captain +2 performance');
});
