import { TERMS, type Changes, type Term } from '#engine/games/battle/effects/effect.js';
import { EFFECTS, type EffectName } from '#engine/games/battle/effects/list.js';
import { formatFighter } from '#engine/games/battle/fighters.js';
import { sectionName } from '#engine/games/battle/grid.js';
import type { Battle, Send } from '#engine/games/battle/model.js';
import { ninjaById } from '#engine/games/battle/queries.js';
import { captainsToll } from '#engine/games/battle/sensei/fight.js';
import { cancelling, influencing, termsOf, type Terms } from '#engine/games/battle/terms.js';
import { capitalized, signed } from '#narration/words.js';
import { effectGist, effectLabel } from './names.js';

/** One score of a fight, from what it starts at through each effect on it. */
export interface Sum {
  label: string;
  base: string;
  steps: { change: number; text: string }[];
}

function stepsOf(terms: Terms, signs: Partial<Changes>): Sum['steps'] {
  return (Object.keys(signs) as Term[]).flatMap((term) =>
    influencing(terms, term).map(({ effect, gives, from }) => {
      const source = term === 'arrows' ? ` at ${from.map(sectionName).join(', ')}` : '';
      const change = (gives[term] ?? 0) * (signs[term] ?? 0);
      return { change, text: `${signed(change)} ${EFFECTS[effect].label.toLowerCase()}${source}` };
    }),
  );
}

/** The sums that effects have a part in: hers, and then the captain's. */
function sumsOf(battle: Battle, move: Omit<Send, 'type'>): Sum[] {
  const terms = termsOf(battle, move);
  const ninja = ninjaById(battle.originalTeam, move.ninja);
  const { captain } = battle.sections[move.section];
  const his = [...stepsOf(terms, { captainPerformance: 1 }), ...stepsOf(terms, { captainAbility: 1 })];
  return [
    { label: 'Performance', base: String(ninja.performance), steps: stepsOf(terms, { performance: 1 }) },
    { label: 'Ability', base: String(ninja.ability), steps: stepsOf(terms, { ability: 1, arrows: -1 }) },
    {
      label: 'Captain',
      base: captain ? formatFighter(captain) : '',
      steps: his.map((step) => ({ ...step, change: -step.change })),
    },
  ].filter(({ steps }) => steps.length > 0);
}

const SUMMED: Term[] = ['performance', 'ability', 'arrows', 'captainPerformance', 'captainAbility', 'shut'];

/** The effects at work that no sum shows. */
function otherEffects(terms: Terms): EffectName[] {
  const unsummed = TERMS.filter((term) => !SUMMED.includes(term) && (term !== 'flees' || terms.fled > 0));
  return [...cancelling(terms), ...influencing(terms, ...unsummed)].map(({ effect }) => effect);
}

/** Each effect on a fight in a phrase of its own: "Drummer: captain +4 performance". */
export function effectPhrases(terms: Terms): [EffectName, string][] {
  const onScores = influencing(terms, ...SUMMED.filter((term) => term !== 'shut')).map(
    ({ effect, gives }): [EffectName, string] => {
      const changes = Object.entries({
        '@ to her performance': gives.performance ?? 0,
        '@ to her ability': (gives.ability ?? 0) - (gives.arrows ?? 0),
        'captain @ performance': gives.captainPerformance ?? 0,
        'captain @ ability': gives.captainAbility ?? 0,
      }).flatMap(([phrase, change]) => (change === 0 ? [] : phrase.replace('@', signed(change))));
      return [effect, `${effectLabel(effect)}: ${changes.join(', ')}`];
    },
  );
  return [
    ...onScores,
    ...otherEffects(terms).map((effect): [EffectName, string] => [effect, effectGist(effect)]),
  ];
}

/** The duel with the captain, as it goes if she comes to him unhurt. */
function tollSentence(terms: Terms): string[] {
  const { ninja, captain, guards } = terms;
  if (!captain) return [];
  const toll = captainsToll(terms, captain);
  return toll < ninja.ability && guards === 0
    ? [`she wins with ${ninja.ability - toll} left`]
    : [`captain costs ${toll} of ${ninja.ability}`];
}

export function sumSentences(battle: Battle, move: Omit<Send, 'type'>): string[] {
  return sumsOf(battle, move).map(
    ({ label, base, steps }) => `${[label, base, ...steps.map(({ text }) => text)].join(' ')}.`,
  );
}

/** A visit's terms in one sentence or a few. */
export function termsSentences(battle: Battle, move: Omit<Send, 'type'>): string[] {
  const terms = termsOf(battle, move);
  const others = [...otherEffects(terms).map(effectGist), ...tollSentence(terms)];
  return [...sumSentences(battle, move), ...others.map((sentence) => `${capitalized(sentence)}.`)];
}
