import { EFFECTS, isTheirs, type EffectName } from '../../../engine/games/battle/effects/list.js';
import { formatFighter } from '../../../engine/games/battle/fighters.js';
import { TEAM_SIZE } from '../../../engine/games/battle/model.js';
import type { Dilemma, Run } from '../../../engine/games/campaign/model.js';
import { lordOf } from '../../../engine/games/campaign/road.js';
import { boonOf } from '../../../engine/games/campaign/rules/boons.js';
import type { Boon, Castle, Tile } from '../../../engine/games/campaign/setup.js';
import { capitalized, counted, listed, signed } from '../../words.js';

/** One thing that a boon does, and whether it is a gain. */
export interface Fact {
  text: string;
  isGood: boolean;
}

function scoreFacts(
  { performance, ability }: Pick<Boon, 'performance' | 'ability'>,
  whom: string = '',
): Fact[] {
  return Object.entries({ performance, ability }).flatMap(([score, change]) =>
    change ? [{ text: `${signed(change)} ${score}${whom}`, isGood: change > 0 }] : [],
  );
}

/** What goes to the ninja who is chosen: "+4 performance", say, or "Iron and -3 ability". */
export function personalEffect(boon: Boon): string {
  const gained = boon.recruit
    ? [`a place for ${boon.recruit.name}`]
    : boon.art
      ? [EFFECTS[boon.art].label]
      : [];
  return listed([...gained, ...scoreFacts(boon).map(({ text }) => text)]);
}

export function effectFact(effect: EffectName): Fact {
  return { text: `${EFFECTS[effect].label}: ${EFFECTS[effect].help}`, isGood: !isTheirs(effect) };
}

export function factsOf(boon: Boon, { team }: Run): Fact[] {
  const { art, relic, recruit, all = {}, rider, captains, retries } = boon;
  const fact = (isShown: unknown, text: string, isGood: boolean): Fact[] =>
    isShown ? [{ text, isGood }] : [];
  return [
    ...(recruit
      ? [
          {
            text: `${formatFighter(recruit)}, who ${team.length < TEAM_SIZE ? 'joins the team' : "takes a ninja's place"}`,
            isGood: true,
          },
        ]
      : []),
    ...[...(recruit?.arts ?? []), ...(art ? [art] : []), ...(relic ? [relic] : [])].map(effectFact),
    ...scoreFacts(boon, art ? ' for her' : ' for one'),
    ...scoreFacts(all, ' for all'),
    ...fact(
      rider,
      `The rider ${Number(rider) > 0 ? 'gains' : 'loses up to'} ${counted(Math.abs(rider ?? 0), 'space')}`,
      Number(rider) < 0,
    ),
    ...fact(
      captains,
      `${signed(captains ?? 0)} performance for the next castle's captains`,
      Number(captains) < 0,
    ),
    ...fact(retries, 'One more retry', true),
  ];
}

export function factsSentence(facts: Fact[]): string {
  return facts.map(({ text }) => capitalized(text).replace(/\.?$/, '.')).join(' ');
}

/** A tile as it is seen from the road. */
export function tileEffect(run: Run, tile: Tile): string {
  if ('offers' in tile) return tile.title;
  return 'art' in tile ? `learn ${EFFECTS[tile.art].label}` : personalEffect(boonOf(run, tile)) || 'harmless';
}

export const PRIZE_WORDS = { art: 'an art', relic: 'a relic', recruit: 'a recruit' };

export function castleFacts(castle: Castle): Fact[] {
  const rule = castle.rule ?? lordOf(castle);
  return [
    ...(rule ? [effectFact(rule)] : []),
    ...(castle.prize ? [{ text: `Prize: ${PRIZE_WORDS[castle.prize.kind]}`, isGood: true }] : []),
  ];
}

/** The short name of each option, in order. */
export function optionLabels(step: Dilemma): string[] {
  if (step.phase === 'clan') return step.clans.map(({ name }) => `${name} clan`);
  return step.phase === 'fork'
    ? step.castles.map(({ map }) => map.name)
    : step.offers.map(({ label }) => label);
}
