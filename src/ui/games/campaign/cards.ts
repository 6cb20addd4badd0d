import type { Advice } from '#engine/advice.js';
import { formatFighter } from '#engine/games/battle/fighters.js';
import type { CampaignMove, Dilemma, Run } from '#engine/games/campaign/model.js';
import { isDilemma, tileAt } from '#engine/games/campaign/road.js';
import { boonOf } from '#engine/games/campaign/rules/boons.js';
import { facesOnOffer } from '#engine/games/campaign/rules/dice.js';
import { priced } from '#engine/games/campaign/rules/offers.js';
import { onArrival } from '#engine/games/campaign/rules/walk.js';
import type { Boon, Castle, Clan, Offer } from '#engine/games/campaign/setup.js';
import { effectGist, ninjaName } from '#narration/games/battle/names.js';
import { castleFacts, castleSize, factsOf, prizeGroups, type Fact } from '#narration/games/campaign/boons.js';
import { choiceFor, relicFacts, riderFact } from '#narration/games/campaign/choices.js';
import {
  campPhrase,
  costPhrase,
  isRuin,
  parChange,
  roundedPar,
  type ParChange,
} from '#narration/games/campaign/par.js';
import { capitalized, percent } from '#narration/words.js';
import type { Bitmap } from '#ui/art/bitmap.js';
import { ninjaFigure } from '#ui/art/figures.js';
import { sprite, spriteSizeFor } from '#ui/art/sprites.js';
import { flowed } from '#ui/rows/layOut.js';
import { leadingName, wrapped } from '#ui/rows/paragraph.js';
import { DIM, strong, tint, type Row } from '#ui/rows/row.js';
import type { Tone } from '#ui/theme/palettes.js';
import type { Look } from '#ui/theme/theme.js';
import { crestOf } from './scenes.js';

// What each choice on the road says and shows. ChoiceCards finds room for it.

/** A few rows of words, for whatever width there is. */
export type Words = (width: number) => Row[];

export interface RoadCard {
  move: CampaignMove;
  title: string;
  digit?: number;
  /** A die's face, or a drawing within so many pixels. */
  picture?: number | ((width: number, height: number) => Bitmap);
  /** Beside the picture, if there is room. */
  head: Words[];
  foot: Words[];
  /** It gives way to the picture. */
  motto?: Words;
}

const AIR: Words = () => [''];
const said =
  (text: string, look?: Look): Words =>
  (width) =>
    wrapped(text, width, look);
const named =
  (text: string, tone: Tone): Words =>
  (width) =>
    leadingName(text, tone, width);

export function factWords({ text, isGood }: Fact): Words {
  const tone = isGood ? 'ours' : 'theirs';
  const sign = isGood ? '+ ' : '- ';
  return (width) =>
    wrapped(capitalized(text), width - 2, { tone }).map((row, index) => [
      tint(tone, index === 0 ? sign : '  '),
      row,
    ]);
}

export const CHANGE_TONES: Record<ParChange, Tone> = {
  easier: 'ours',
  harder: 'theirs',
  'no different': 'dim',
  'within reach': 'ours',
  'the end of the run': 'theirs',
};

type RoadAdvice = Advice<CampaignMove> | undefined;

/** What a move does to the castle ahead. It keeps its rows while Sensei thinks, so that nothing jumps. */
function castleWords(run: Run, advice: RoadAdvice, move: CampaignMove): Words[] {
  const forecast = choiceFor(advice, move)?.forecast;
  if (!forecast || !advice?.baseline) return [AIR, AIR];
  const change = parChange(advice.baseline, forecast);
  const [par, was] = [forecast.par, advice.baseline.par].map(roundedPar);
  const hands = forecast.taker ? `, if ${ninjaName(run, forecast.taker)} takes it` : '';
  const figures = par === was ? `Par stays ${par}${hands}.` : `Par ${par}, from ${was}${hands}.`;
  const verb = change === 'easier' || change === 'harder' ? 'gets' : 'is';
  const verdict: Words = isRuin(forecast)
    ? said('The castle would end the run.', { tone: 'theirs', bold: true })
    : (width) => flowed([`The castle ${verb}`, strong(CHANGE_TONES[change], `${change}.`)], width);
  return [verdict, said(figures, DIM)];
}

function offerWords(run: Run, { boon }: Offer): Words[] {
  const facts = factsOf(boon, run);
  return facts.length > 0 ? facts.map(factWords) : [said('Nothing changes.', DIM)];
}

function dieCard(run: Run, dice: [number, number], face: number, advice: RoadAdvice): RoadCard {
  const move = { type: 'takeDie', face } as const;
  const there = onArrival(run, dice, face);
  const tile = tileAt(run, there.space);
  const rider = riderFact(run, dice, face);
  const others = [
    rider.isGood ? said(`${rider.text}.`, DIM) : factWords(rider),
    ...relicFacts(run, dice, face).map(factWords),
  ];
  const card = { move, digit: face, picture: face, foot: castleWords(run, advice, move) };
  if (!tile) return { ...card, title: 'The castle', head: [said('Go straight to the fight.'), ...others] };
  if (!('offers' in tile))
    return {
      ...card,
      title: tile.name,
      head: [...offerWords(there, { label: '', line: '', boon: boonOf(run, tile) }), ...others],
    };
  const [first, second] = tile.offers.map((offer) => offerWords(there, priced(there, offer)));
  return {
    ...card,
    title: `Crossroads: ${tile.title}`,
    head: [...others, said('Then either', DIM), ...first],
    foot: [said('or', DIM), ...second, ...card.foot],
  };
}

function clanCard({ name, line, team, relic }: Clan, option: number): RoadCard {
  const scores: Words = (width) => flowed(team.map(formatFighter), width, ' ');
  const arts = team.flatMap((ninja) => ninja.arts ?? []);
  return {
    move: { type: 'choose', option },
    title: `${name} clan`,
    picture: (width, height) => sprite(`clan-${name.toLowerCase()}`, width, height),
    motto: said(line, DIM),
    head: [],
    foot: [scores, ...arts.map((art) => named(effectGist(art), 'ours')), named(effectGist(relic), 'accent')],
  };
}

function forkCard(run: Run, castle: Castle, option: number, advice: RoadAdvice): RoadCard {
  const move = { type: 'choose', option } as const;
  const forecast = choiceFor(advice, move)?.forecast;
  const crest = crestOf(castle);
  const cost = forecast
    ? said(
        `It ${costPhrase(forecast)}${campPhrase(run, forecast)}.`,
        isRuin(forecast) ? { tone: 'theirs', bold: true } : { bold: true },
      )
    : AIR;
  return {
    move,
    title: castle.map.name,
    picture: crest && ((width, height) => sprite(crest, width, height)),
    head: [
      said(capitalized(castle.school), { tone: 'theirs', bold: true }),
      ...castleFacts(castle).map(({ text }) => said(`${text}.`)),
    ],
    foot: [
      said(`${castleSize(castle)}.`, DIM),
      cost,
      ...(castle.prize ? [] : [AIR, said(castle.story, DIM)]),
      ...prizeGroups(run, castle).flatMap(([terms, prizes]) => [
        said(terms, DIM),
        ...prizes.map((prize) => named(prize, 'ours')),
      ]),
    ],
  };
}

function prizePicture({ relic, art, recruit }: Boon, option: number): RoadCard['picture'] {
  if (recruit)
    return (width, height) => ninjaFigure(option + 1, 'stand', spriteSizeFor('ninja-stand', width, height));
  const effect = relic ?? art;
  return effect && ((width, height) => sprite(`prize-${effect}`, width, height));
}

/** The camp trades lanterns, which are the score, for a better chance. */
function campWords(advice: RoadAdvice, move: CampaignMove): Words[] {
  const { forecast, chance } = choiceFor(advice, move) ?? {};
  if (!forecast || typeof chance !== 'number') return [AIR, AIR, AIR];
  return [
    AIR,
    said(`Best play wins ${percent(chance)}.`, { bold: true }),
    said(`The fight ${costPhrase(forecast)}.`, DIM),
  ];
}

function offerCard(run: Run, offer: Offer, option: number, advice: RoadAdvice): RoadCard {
  const { phase } = run.step;
  const move = { type: 'choose', option } as const;
  const card = { move, title: offer.label, head: offerWords(run, offer), foot: [] };
  if (phase === 'prize') return { ...card, picture: prizePicture(offer.boon, option) };
  if (phase === 'camp') return { ...card, foot: campWords(advice, move) };
  return { ...card, foot: [AIR, ...castleWords(run, advice, move)] };
}

function dilemmaCards(run: Run, step: Dilemma, advice: RoadAdvice): RoadCard[] {
  if (step.phase === 'clan') return step.clans.map(clanCard);
  if (step.phase === 'fork')
    return step.castles.map((castle, option) => forkCard(run, castle, option, advice));
  return step.offers.map((offer, option) => offerCard(run, offer, option, advice));
}

/** The cards of whatever is being asked, if that is asked with cards. */
export function cardsOf(run: Run, advice: RoadAdvice): RoadCard[] {
  const { step } = run;
  if (isDilemma(step))
    return dilemmaCards(run, step, advice).map((card, place) => ({ ...card, digit: place + 1 }));
  if (step.phase !== 'dice') return [];
  const reroll: RoadCard = {
    move: { type: 'reroll' },
    title: 'Roll again',
    head: [said('Throw the bones, once on each leg.', DIM)],
    foot: [],
  };
  return [
    ...facesOnOffer(run, step.dice).map((face) => dieCard(run, step.dice, face, advice)),
    ...(step.mayReroll ? [reroll] : []),
  ];
}
