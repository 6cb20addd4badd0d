import type { Forecast } from '#engine/advice.js';
import { assetLines } from '#engine/content/assets.js';
import { tableOf } from '#engine/dealer.js';
import { sectionName } from '#engine/games/battle/grid.js';
import { LIKELY } from '#engine/games/battle/sensei/fight.js';
import type { CampaignMove, Run } from '#engine/games/campaign/model.js';
import { tileAt } from '#engine/games/campaign/road.js';
import { boonOf } from '#engine/games/campaign/rules/boons.js';
import { onArrival } from '#engine/games/campaign/rules/walk.js';
import { isRuin, NEXT_TO_NOTHING } from '#engine/games/campaign/sensei/advice.js';
import type { ClaimChange } from '#engine/games/campaign/sensei/claims.js';
import type { Prospect } from '#engine/games/campaign/sensei/prospects.js';
import type { Boon, Clan } from '#engine/games/campaign/setup.js';
import { percentPair } from '#narration/words.js';
import { ninjaName } from '../battle/names.js';
import { factsOf, givingFacts, type Fact } from './boons.js';
import { relicFacts, riderFact } from './choices.js';
import { roundedPar } from './par.js';

// What each choice on the road says. The figures come later than the facts, since Sensei has to work them out.

export interface Card {
  title: string;
  /** At a crossroads, whose two sides have a screen of their own, it has only a line of the tale. */
  tale?: string;
  facts: Fact[];
  /** The art or the relic that it is a picture of. */
  boon?: Boon;
}

function dieCard(run: Run, dice: [number, number], face: number, taker?: number): Card {
  const there = onArrival(run, dice, face);
  const tile = tileAt(run, there.space);
  const others = [riderFact(run, dice, face), ...relicFacts(run, dice, face)];
  if (!tile) return { title: `Go ${face}: the castle`, tale: 'Go straight to the fight.', facts: others };
  if ('offers' in tile)
    return {
      title: `Go ${face}: ${tile.title}`,
      tale: firstSentence(tile.line),
      facts: others,
    };
  const facts = factsOf(boonOf(run, tile), there, taker);
  return {
    title: `Go ${face}: ${tile.name}`,
    tale: facts.length > 0 ? undefined : 'Harmless.',
    facts: [...facts, ...others],
  };
}

function firstSentence(tale: string = ''): string {
  return tale.split(/(?<=[.!?]) /)[0];
}

/** `taker` is the ninja who is to have its gift, once that is known. */
export function cardOf(run: Run, move: CampaignMove, taker?: number): Card {
  const { step } = run;
  if (move.type === 'takeDie' && step.phase === 'dice') return dieCard(run, step.dice, move.face, taker);
  if (move.type === 'giveTile' && step.phase === 'tile')
    return { title: ninjaName(run, move.ninja), facts: givingFacts(run, step, move.ninja), boon: step.boon };
  if (move.type === 'choose' && 'offers' in step) {
    const { label, boon } = step.offers[move.option];
    // A relic's name is the card's title already.
    const facts = factsOf(boon, run, taker).map((fact) =>
      fact.text.startsWith(`${label}: `) ? { ...fact, brief: fact.text.slice(label.length + 2) } : fact,
    );
    return { title: label, facts, boon };
  }
  return { title: 'Roll again', tale: 'Throw the bones, once on each leg.', facts: [] };
}

const HEADINGS = {
  now: undefined,
  always: 'For the rest of the road',
  atCastle: 'At this castle',
  afterCastle: 'After this castle',
  aside: undefined,
};

/** Facts under a heading for how long they last. */
export function factGroups(run: Run, facts: Fact[]): [heading: string | undefined, facts: Fact[]][] {
  const { phase } = run.step;
  return Object.entries(HEADINGS).flatMap(([when, heading]): [string | undefined, Fact[]][] => {
    const group = facts.filter((fact) => (fact.when ?? 'always') === when);
    // That a prize lasts goes without saying, and nothing comes after the camp's castle.
    const isHeaded = phase !== 'camp' && !(phase === 'prize' && when === 'always');
    return group.length > 0 ? [[isHeaded ? heading : undefined, group]] : [];
  });
}

function changeText(name: string, { section, from, to, isUnaided, others }: ClaimChange): string {
  const place = sectionName(section);
  const isGained = from < LIKELY && to >= LIKELY;
  const isLost = from >= LIKELY && to < LIKELY;
  if (isGained) return `${name} can now claim ${isUnaided ? `${place} unaided` : `section ${place}`}`;
  if (isLost && isUnaided) return `${others < LIKELY ? 'Everyone' : name} needs help at ${place} now`;
  if (isLost && others >= LIKELY) return `${name} can no longer claim ${place}`;
  if (isLost)
    return to + others === 0 ? `Nobody can claim ${place} now` : `${place} is a long shot for all now`;
  return `${name}${isUnaided ? ' unaided' : ''} at ${place}: ${percentPair(from, to).join(' to ')}`;
}

/** What a choice changes, in ninjas and sections. */
export function changeFacts(run: Run, { changes, taker }: Prospect, { recruit }: Boon = {}): Fact[] {
  const nameOfId = (id: number): string =>
    ((id === taker || id > run.team.length) && recruit?.name) || ninjaName(run, id);
  return changes.map((change) => ({
    text: changeText(nameOfId(change.ninja), change),
    isGood: change.to > change.from,
  }));
}

/** What it is good for after the castle ahead, if anything. */
export function laterFact({ later }: Prospect): Fact | undefined {
  if (Math.abs(later) < NEXT_TO_NOTHING) return undefined;
  return {
    text: `Later it ${later > 0 ? 'saves' : 'costs'} about ${roundedPar(Math.abs(later))} lanterns`,
    isGood: later > 0,
  };
}

export const NO_CHANGE = 'No change in who can claim what';
export const COST_LABEL = 'Lanterns the castle costs';

/** The one figure. */
export function costFigure(forecast: Forecast): string {
  return isRuin(forecast) ? 'all' : roundedPar(forecast.par);
}

/** For a fork: what the best of a castle's prizes is good for. */
export function bestPrizeWords({ prizes = [] }: Prospect): string {
  return `The best saves about ${roundedPar(Math.max(0, ...prizes))} lanterns`;
}

/** How a clan plays: a few words, and then what it is good and bad at. */
export function wayOf({ name }: Clan): { style?: string; facts: Fact[] } {
  const [, style, ...traits] =
    tableOf({ asset: assetLines }, 'road/ways.txt').find(([clan]) => clan === name) ?? [];
  return { style, facts: traits.map((trait) => ({ text: trait.slice(1), isGood: trait.startsWith('+') })) };
}
