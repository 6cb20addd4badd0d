import { EFFECTS, isTheirs, type EffectName } from '../../../engine/games/battle/effects/list.js';
import { formatFighter } from '../../../engine/games/battle/fighters.js';
import { TEAM_SIZE } from '../../../engine/games/battle/model.js';
import type { Dilemma, Run } from '../../../engine/games/campaign/model.js';
import { lordOf } from '../../../engine/games/campaign/road.js';
import { boonOf } from '../../../engine/games/campaign/rules/boons.js';
import { prizesAt } from '../../../engine/games/campaign/rules/offers.js';
import type { Boon, Castle, Tile } from '../../../engine/games/campaign/setup.js';
import { capitalized, counted, listed, signed } from '../../words.js';
import { effectGist, effectLabel, ninjaName } from '../battle/names.js';

/** One thing that a boon does, and whether it is a gain. */
export interface Fact {
  text: string;
  /** Other ways to say it, each shorter than the last. */
  shorter: string[];
  isGood: boolean;
}

function fact(isGood: boolean, text: string, ...shorter: string[]): Fact {
  return { text, shorter, isGood };
}

type Scores = Pick<Boon, 'performance' | 'ability'>;

function scoreChanges({ performance, ability }: Scores): [score: string, change: number][] {
  return Object.entries({ performance, ability }).flatMap(([score, change]): [string, number][] =>
    change ? [[score, change]] : [],
  );
}

function brief(score: string): string {
  return score.replace('performance', 'perf');
}

function scoreFacts(scores: Scores, whom: string = ''): Fact[] {
  return scoreChanges(scores).map(([score, change]) =>
    fact(change > 0, `${signed(change)} ${score}${whom}`, `${signed(change)} ${brief(score)}${whom}`),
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
  const name = effectLabel(effect);
  return fact(!isTheirs(effect), `${name}: ${EFFECTS[effect].help}`, effectGist(effect), name);
}

function castleChanges({ captains, guards }: Boon): Fact[] {
  const facts: Fact[] = [];
  if (captains)
    facts.push(
      fact(
        captains < 0,
        `${signed(captains)} performance for the next castle's captains`,
        `Captains ${signed(captains)} performance`,
        `Captains ${signed(captains)} perf`,
      ),
    );
  if (guards) {
    const change = counted(Math.abs(guards), `${guards > 0 ? 'more' : 'fewer'} guard`);
    facts.push(fact(guards < 0, `${change} at the next castle`, change));
  }
  return facts;
}

function runChanges({ rider, lanterns, retries }: Boon): Fact[] {
  const facts: Fact[] = [];
  if (rider)
    facts.push(
      fact(
        rider < 0,
        `The rider ${rider > 0 ? 'gains' : 'loses up to'} ${counted(Math.abs(rider), 'space')}`,
        `Rider ${signed(rider)} spaces`,
      ),
    );
  if (lanterns) facts.push(fact(lanterns > 0, lanterns > 0 ? 'Lights a lantern' : 'Costs a lantern'));
  if (retries) facts.push(fact(true, 'One more retry'));
  return facts;
}

/** The gains first, and then the costs. */
export function factsOf(boon: Boon, run: Run): Fact[] {
  const { art, relic, recruit, all = {}, toll } = boon;
  const place = run.team.length < TEAM_SIZE ? 'joins the team' : "takes a ninja's place";
  const victim = toll && ninjaName(run, toll.ninja);
  const facts = [
    ...(recruit ? [fact(true, `${formatFighter(recruit)}, who ${place}`, formatFighter(recruit))] : []),
    ...[...(recruit?.arts ?? []), ...(art ? [art] : []), ...(relic ? [relic] : [])].map(effectFact),
    ...scoreFacts(boon, art ? ' for her' : ' for one'),
    ...scoreFacts(all, ' for all'),
    ...castleChanges(boon),
    ...scoreChanges(toll ?? {}).map(([score, change]) =>
      fact(
        false,
        `${victim} loses ${-change} ${score} for good`,
        `${victim} ${change} ${score}`,
        `${victim} ${change} ${brief(score)}`,
      ),
    ),
    ...runChanges(boon),
  ];
  return facts.sort((a, b) => Number(b.isGood) - Number(a.isGood));
}

export function factsSentence(facts: Fact[]): string {
  if (facts.length === 0) return '';
  return facts.map(({ text }) => capitalized(text).replace(/\.?$/, '.')).join(' ');
}

/** A tile as it is seen from the road. */
export function tileEffect(run: Run, tile: Tile): string {
  if ('offers' in tile) return tile.title;
  if ('boon' in tile) return listed(factsOf(boonOf(run, tile), run).map(({ text }) => text));
  return 'art' in tile ? `learn ${EFFECTS[tile.art].label}` : personalEffect(boonOf(run, tile)) || 'harmless';
}

const PRIZE_WORDS = { art: 'an art', relic: 'a relic', recruit: 'a recruit' };

/** What a castle would offer if it were taken whole. On the roads without lanterns, only its kind is told. */
function prizeFact(run: Run, castle: Castle): Fact[] {
  if (!castle.prize) return [];
  const { kind } = castle.prize;
  const general = `Prize: ${PRIZE_WORDS[kind]}`;
  if (!run.rules.hasLanterns) return [fact(true, general)];
  const names = prizesAt(run, castle).map(({ label }) => label);
  const whole = names.splice(run.fewerPrizes ?? 0);
  return [
    fact(
      true,
      `${general}, ${names.join(' or ')}${whole.length > 0 ? `, or if taken whole, ${whole.join(' or ')}` : ''}`,
      `${general}, ${[...names, ...whole].join('/')}`,
      general,
    ),
  ];
}

/** Each prize by what it does and on what terms, for a card that has the room. */
export function prizeList(run: Run, castle: Castle): string[] {
  return prizesAt(run, castle).map(({ label, boon }, place) => {
    const { art, relic, recruit } = boon;
    const effect = art ?? relic;
    const arts = (recruit?.arts ?? []).map((each) => ` ${EFFECTS[each].label}`).join('');
    const gain = effect ? effectGist(effect) : `${label}: ${recruit && formatFighter(recruit)}${arts}`;
    const costs = factsOf(boon, run).flatMap(({ isGood, text, shorter }) =>
      isGood ? [] : (shorter.at(-1) ?? text),
    );
    const terms = place < (run.fewerPrizes ?? 0) ? costs : ['if taken whole', ...costs];
    return terms.length > 0 ? `${gain} (${terms.join(', ')})` : gain;
  });
}

export function castleFacts(run: Run, castle: Castle): Fact[] {
  const rule = castle.rule ?? lordOf(castle);
  return [...(rule ? [effectFact(rule)] : []), ...prizeFact(run, castle)];
}

/** The short name of each option, in order. */
export function optionLabels(step: Dilemma): string[] {
  if (step.phase === 'clan') return step.clans.map(({ name }) => `${name} clan`);
  return step.phase === 'fork'
    ? step.castles.map(({ map }) => map.name)
    : step.offers.map(({ label }) => label);
}
