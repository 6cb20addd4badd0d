import { EFFECTS, isTheirs, type EffectName } from '../../../engine/games/battle/effects/list.js';
import { formatFighter } from '../../../engine/games/battle/fighters.js';
import { TACTICS_LIMITS, TEAM_SIZE, type Ninja } from '../../../engine/games/battle/model.js';
import type { Dilemma, Run } from '../../../engine/games/campaign/model.js';
import { lordOf } from '../../../engine/games/campaign/road.js';
import { boonOf } from '../../../engine/games/campaign/rules/boons.js';
import { priced, prizesAt } from '../../../engine/games/campaign/rules/offers.js';
import type { Boon, Castle, Offer, Tile } from '../../../engine/games/campaign/setup.js';
import { sum } from '../../../engine/util/lists.js';
import { capitalized, counted, listed, signed } from '../../words.js';
import { nameOf, ninjaName } from '../battle/names.js';

/** One thing that a boon does, and whether it is a gain. */
export interface Fact {
  text: string;
  isGood: boolean;
}

const SCORES = ['performance', 'ability'] as const;
type Scores = Pick<Boon, 'performance' | 'ability'>;

/** "gains 4 performance and 2 ability", or the same for a loss. */
function scoreFacts(who: string, scores: Scores = {}, when: string = ''): Fact[] {
  return [true, false].flatMap((isGood) => {
    const parts = SCORES.flatMap((score) => {
      const change = scores[score] ?? 0;
      const isOfThisKind = isGood ? change > 0 : change < 0;
      return isOfThisKind ? `${Math.abs(change)} ${score}` : [];
    });
    return parts.length > 0
      ? { text: `${who} ${isGood ? 'gains' : 'loses'} ${listed(parts)}${when}`, isGood }
      : [];
  });
}

/** What a cap would take from a gain, which must not go unsaid. */
export function capNote(ninjas: Ninja[], gain: Scores = {}): string | undefined {
  const notes = SCORES.flatMap((score) => {
    const capped = ninjas.filter((ninja) => ninja[score] + (gain[score] ?? 0) > TACTICS_LIMITS[score]);
    return capped.length > 0
      ? `${listed(capped.map(nameOf))} cannot pass ${TACTICS_LIMITS[score]} ${score}`
      : [];
  });
  return notes.length > 0 ? notes.join('; ') : undefined;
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

export function effectFact(effect: EffectName): Fact {
  return { text: `${EFFECTS[effect].label}: ${EFFECTS[effect].gist}`, isGood: !isTheirs(effect) };
}

function recruitFacts({ recruit }: Boon, run: Run): Fact[] {
  if (!recruit) return [];
  const place = run.team.length < TEAM_SIZE ? 'joins the team' : "takes a ninja's place";
  const text = `${recruit.name} ${place}, with performance ${recruit.performance} and ability ${recruit.ability}`;
  return [{ text, isGood: true }, ...(recruit.arts ?? []).map(effectFact)];
}

function roadFacts({ captains = 0, guards = 0, rider = 0, lanterns = 0 }: Boon): Fact[] {
  const facts: [change: number, text: string][] = [
    [
      -captains,
      `Captains at the next castle ${captains > 0 ? 'gain' : 'lose'} ${Math.abs(captains)} performance`,
    ],
    [-guards, `The castle ${guards > 0 ? 'gains' : 'loses'} ${counted(Math.abs(guards), 'guard')}`],
    [-rider, `The rider ${rider > 0 ? 'gains' : 'loses up to'} ${counted(Math.abs(rider), 'space')}`],
    [
      lanterns,
      `${lanterns > 0 ? 'Lights' : 'Costs'} ${Math.abs(lanterns) === 1 ? 'a lantern' : `${Math.abs(lanterns)} lanterns`}`,
    ],
  ];
  return facts.flatMap(([change, text]) => (change === 0 ? [] : { text, isGood: change > 0 }));
}

/** The gains first, and then the costs. Every change to a score is for good. */
export function factsOf(boon: Boon, run: Run): Fact[] {
  const { art, relic, all, toll, later } = boon;
  const capped = capNote(run.team, all);
  const facts = [
    ...recruitFacts(boon, run),
    ...(art ? [{ text: `One ninja learns ${effectFact(art).text}`, isGood: true }] : []),
    ...(relic ? [effectFact(relic)] : []),
    ...scoreFacts(art ? 'She' : 'One ninja', boon),
    ...scoreFacts('Everyone', all),
    ...(capped ? [{ text: capped, isGood: false }] : []),
    ...roadFacts(boon),
    ...(toll ? scoreFacts(ninjaName(run, toll.ninja), toll) : []),
    ...(later ? scoreFacts(ninjaName(run, later.ninja), later, ' after that castle') : []),
  ];
  return facts.sort((a, b) => Number(b.isGood) - Number(a.isGood));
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
export function prizePhrase(run: Run, { label, boon }: Offer): string {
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
