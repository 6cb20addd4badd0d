import { EFFECTS, isTheirs, type EffectName } from '#engine/games/battle/effects/list.js';
import { formatFighter } from '#engine/games/battle/fighters.js';
import { TACTICS_LIMITS, TEAM_SIZE, type Ninja } from '#engine/games/battle/model.js';
import { ninjaById } from '#engine/games/battle/queries.js';
import type { Dilemma, Giving, Run } from '#engine/games/campaign/model.js';
import { castlesOn, lordOf } from '#engine/games/campaign/road.js';
import { afterBoon, afterTolls, boonOf, giftOf, sharedChanges } from '#engine/games/campaign/rules/boons.js';
import { priced, prizesAt } from '#engine/games/campaign/rules/offers.js';
import type { Boon, Castle, Offer, Tile } from '#engine/games/campaign/setup.js';
import { sum } from '#engine/util/lists.js';
import { capitalized, counted, listed, signed } from '#narration/words.js';
import { nameOf, ninjaName } from '../battle/names.js';

/** One thing that a boon does, and whether it is a gain. */
export interface Fact {
  text: string;
  isGood: boolean;
  /** For a card, in the words of the board, if they are shorter. */
  brief?: string;
  /** Unless it is for the rest of the road. An aside is neither a gain nor a loss. */
  when?: 'now' | 'atCastle' | 'afterCastle' | 'aside';
}

const SCORES = ['performance', 'ability'] as const;
type Scores = Pick<Boon, 'performance' | 'ability'>;

/** "3", or "up to 3" if a limit leaves some of those concerned with less. */
function amountOf(changes: number[]): string {
  const sizes = changes.map(Math.abs);
  return `${new Set(sizes).size > 1 ? 'up to ' : ''}${Math.max(...sizes)}`;
}

const VERBS = { performance: 'hits', ability: 'can take' };

/** "gains 4 performance and 2 ability", or the same for a loss. `changes` has what each who is meant would get. */
function scoreFacts(who: string, changes: Scores[], when?: 'afterCastle'): Fact[] {
  return [true, false].flatMap((isGood) => {
    const parts = SCORES.flatMap((score) => {
      const amounts = changes.map((change) => change[score] ?? 0);
      const isOfThisKind = amounts.some((amount) => (isGood ? amount > 0 : amount < 0));
      return isOfThisKind ? { score, amount: amountOf(amounts) } : [];
    });
    const inFull = listed(parts.map(({ score, amount }) => `${amount} ${score}`));
    const more = (score: keyof Scores): string => (score === 'performance' ? 'harder' : 'more');
    const inBrief = listed(
      parts.map(({ score, amount }) => `${VERBS[score]} ${amount} ${isGood ? more(score) : 'less'}`),
    );
    const text = `${who} ${isGood ? 'gains' : 'loses'} ${inFull}${when ? ' after that castle' : ''}`;
    return parts.length > 0 ? { text, brief: `${who} ${inBrief}`, isGood, when } : [];
  });
}

/** What is left of a change to a ninja's scores, once the limits have had their say. */
function changeTo(ninja: Ninja, { performance, ability }: Scores = {}): Scores {
  const after = afterBoon(ninja, { performance, ability });
  return { performance: after.performance - ninja.performance, ability: after.ability - ninja.ability };
}

/** What a cap would take from a gain, which must not go unsaid. */
export function capNote(ninja: Ninja, gain: Scores): string | undefined {
  const capped = SCORES.filter((score) => ninja[score] + (gain[score] ?? 0) > TACTICS_LIMITS[score]);
  const limits = capped.map((score) => `${TACTICS_LIMITS[score]} ${score}`);
  return capped.length > 0 ? `${nameOf(ninja)} cannot pass ${limits.join(' or ')}` : undefined;
}

/** What goes to the ninja who is chosen: "+4 performance", say, or "Iron and -3 ability". */
export function personalEffect(boon: Boon): string {
  const { recruit, art } = boon;
  const scores = SCORES.flatMap((score) => (boon[score] ? `${signed(boon[score])} ${score}` : []));
  return listed([
    ...(recruit ? [`a place for ${recruit.name}`] : []),
    ...(art ? [EFFECTS[art].label] : []),
    ...scores,
  ]);
}

function effectFact(effect: EffectName): Fact {
  return { text: `${EFFECTS[effect].label}: ${EFFECTS[effect].gist}`, isGood: !isTheirs(effect) };
}

function recruitFacts({ recruit }: Boon, run: Run, taker?: number): Fact[] {
  if (!recruit) return [];
  const place = run.team.length < TEAM_SIZE ? 'joins the team' : "takes a ninja's place";
  const text = `${recruit.name} ${place}, with performance ${recruit.performance} and ability ${recruit.ability}`;
  const brief = `${recruit.name} ${taker ? `replaces ${ninjaName(run, taker)}` : place}: hits ${recruit.performance}, takes ${recruit.ability}`;
  return [{ text, brief, isGood: true }, ...(recruit.arts ?? []).map(effectFact)];
}

function roadFacts(run: Run, boon: Boon): Fact[] {
  // Before a fork, either castle may be the one that it falls on.
  const castles = castlesOn(run, run.leg).map((was) => {
    const there = { ...run, castles: run.castles.toSpliced(run.leg, 1, was) };
    return { was, ...sharedChanges(there, boon) };
  });
  const byCaptain = castles.flatMap(({ was, captains = was.captains }) =>
    captains.map(({ performance }, index) => performance - was.captains[index].performance),
  );
  const byCastle = castles.map(
    ({ was, opponents = was.map.sections }) => sum(opponents) - sum(was.map.sections),
  );
  const [captains, guards] = [byCaptain, byCastle].map(sum);
  const rider = (castles[0].rider ?? run.rider) - run.rider;
  const { lanterns = 0 } = boon;
  const blows = amountOf(byCaptain);
  const more = `${guards > 0 ? 'gains' : 'loses'} ${amountOf(byCastle)} ${byCastle.some((change) => Math.abs(change) > 1) ? 'guards' : 'guard'}`;
  const facts: [change: number, text: string, brief?: string][] = [
    [
      -captains,
      `Captains at the next castle ${captains > 0 ? 'gain' : 'lose'} ${blows} performance`,
      `Captains hit ${blows} ${captains > 0 ? 'harder' : 'less'}`,
    ],
    [-guards, `The castle ${more}`],
    [-rider, `The rider ${rider > 0 ? 'gains' : 'loses'} ${counted(Math.abs(rider), 'space')}`],
  ];
  const light = `${lanterns > 0 ? 'Lights' : 'Costs'} ${Math.abs(lanterns) === 1 ? 'a lantern' : `${Math.abs(lanterns)} lanterns`}`;
  return [
    ...facts.flatMap(([change, text, brief]): Fact[] =>
      change === 0 ? [] : [{ text, brief, isGood: change > 0, when: 'atCastle' }],
    ),
    ...(lanterns === 0 ? [] : [{ text: light, isGood: lanterns > 0, when: 'now' } as const]),
  ];
}

/** What goes to the one ninja who is chosen, if anybody can take it. */
function giftFacts(run: Run, boon: Boon, taker?: number): Fact[] {
  const takers = giftOf(run, boon)
    .takers.filter((id) => id === (taker ?? id))
    .map((id) => ninjaById(run.team, id));
  const art = takers.length > 0 ? boon.art : undefined;
  const who = taker ? ninjaName(run, taker) : 'One ninja';
  return [
    ...(art ? [{ text: `${who} learns ${effectFact(art).text}`, isGood: true }] : []),
    ...scoreFacts(
      art ? 'She' : who,
      takers.map((ninja) => changeTo(ninja, boon)),
    ),
  ];
}

function tollFacts(run: Run, { all, toll, later }: Boon, after: Run): Fact[] {
  const now = toll && changeTo(afterBoon(ninjaById(run.team, toll.ninja), { ...all }), toll);
  // She may grow before a toll falls due, so one that she could not pay in full today may still be paid in full.
  const due = later && changeTo(ninjaById(afterTolls(after.team, run.owed), later.ninja), later);
  return [
    ...(now ? scoreFacts(ninjaName(run, toll.ninja), [now]) : []),
    ...(due ? scoreFacts(ninjaName(run, later.ninja), [due, later], 'afterCastle') : []),
  ];
}

/** What a boon would really do to this run, which limits can make less than its terms. The gains come first. */
export function factsOf(boon: Boon, run: Run, taker?: number): Fact[] {
  const after = { ...run, ...sharedChanges(run, boon) };
  const facts = [
    ...recruitFacts(boon, run, taker),
    ...after.relics.slice(run.relics.length).map(effectFact),
    ...giftFacts(after, boon, taker),
    ...scoreFacts(
      'Everyone',
      run.team.map((ninja) => changeTo(ninja, boon.all)),
    ),
    ...roadFacts(run, boon),
    ...tollFacts(run, boon, after),
  ];
  return facts.sort((a, b) => Number(b.isGood) - Number(a.isGood));
}

/** What a waiting gift has still to do. A tile that has no gift has done all its work, and that is told instead. */
export function givingFacts(run: Run, { boon, takers, from }: Giving, taker?: number): Fact[] {
  if (takers.length === 0 && !from) return factsOf(boon, run.beforeChoice ?? run);
  return [...recruitFacts(boon, run, taker), ...giftFacts(run, boon, taker)];
}

export function factsSentence(facts: Fact[]): string {
  return facts.map(({ text }) => capitalized(text).replace(/\.?$/, '.')).join(' ');
}

/** All that a tile does, as it is seen from the road. */
export function tileSentence(run: Run, tile: Tile): string {
  if (!('offers' in tile)) return factsSentence(factsOf(boonOf(run, tile), run)) || 'Harmless.';
  const offers = tile.offers.map((offer) => priced(run, offer));
  return offers
    .map(({ label, boon }) => `${label}: ${factsSentence(factsOf(boon, run)) || 'Nothing changes.'}`)
    .join(' Or: ');
}

/** A prize in one phrase, with whatever comes with it. */
function prizePhrase(run: Run, { label, boon }: Offer): string {
  const { art, relic, recruit, ...extras } = boon;
  const effect = art ?? relic ?? recruit?.arts?.[0];
  const scores = recruit ? `${formatFighter(recruit)}, ` : '';
  const terms = [
    personalEffect(extras),
    ...factsOf({ ...extras, performance: 0, ability: 0 }, run).map(({ text }) => text),
  ];
  return [`${label}: ${scores}${effect ? EFFECTS[effect].gist : ''}`, ...terms.filter(Boolean)].join('. ');
}

const PRIZE_WORDS = { art: 'an art, for one ninja', relic: 'a relic, for the team', recruit: 'a recruit' };

/** What a castle offers afterwards, under the terms on which it does. */
export function prizeGroups(run: Run, castle: Castle): [terms: string, prizes: string[]][] {
  const prizes = prizesAt(run, castle).map((offer) => prizePhrase(run, offer));
  const groups: [string, string[]][] = [
    [`Then take ${PRIZE_WORDS[castle.prize?.kind ?? 'art']}`, prizes.slice(0, run.fewerPrizes)],
    ['Or, if you claim every section', prizes.slice(run.fewerPrizes)],
  ];
  return groups.filter(([, { length }]) => length > 0);
}

/** The rule of its school, or its lord's power. */
export function castleFacts(castle: Castle): Fact[] {
  const rule = castle.rule ?? lordOf(castle);
  return rule ? [effectFact(rule)] : [];
}

export function castleSize({ map, captains, days }: Castle): string {
  return `${counted(captains.length, 'section')}, ${counted(sum(map.sections), 'defender')}${days > 1 ? `, ${days} days` : ''}`;
}

/** The short name of each option, in order. */
export function optionLabels(step: Dilemma): string[] {
  if (step.phase === 'clan') return step.clans.map(({ name }) => `${name} clan`);
  return step.phase === 'fork'
    ? step.castles.map(({ map }) => map.name)
    : step.offers.map(({ label }) => label);
}

/** What a prize is, without what comes with it. */
export function prizeGist({ boon: { art, relic, recruit } }: Offer): string {
  const effect = art ?? relic ?? recruit?.arts?.[0];
  const scores = recruit && `hits ${recruit.performance}, takes ${recruit.ability}`;
  return [scores, effect && EFFECTS[effect].gist].filter(Boolean).join('; ');
}

/** What comes with a prize. */
export function prizeTerms(run: Run, { boon }: Offer): Fact[] {
  const rest = { ...boon, art: undefined, relic: undefined, recruit: undefined, performance: 0, ability: 0 };
  return [...scoreFacts('She', [boon]), ...factsOf(rest, run)];
}

export function prizeHeading({ prize, school }: Castle): string {
  return prize ? `Afterwards, take ${PRIZE_WORDS[prize.kind]}` : capitalized(school);
}
