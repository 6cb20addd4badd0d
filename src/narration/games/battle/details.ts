import { EFFECTS, isRelic, isRole, type EffectName } from '../../../engine/games/battle/effects/list.js';
import { formatFighter } from '../../../engine/games/battle/fighters.js';
import { sectionName } from '../../../engine/games/battle/grid.js';
import type { Battle, Ninja, Send } from '../../../engine/games/battle/model.js';
import { unclaimedSections } from '../../../engine/games/battle/queries.js';
import { termsOf } from '../../../engine/games/battle/terms.js';
import type { DetailGroup, Details } from '../../details.js';
import { describeMove, effectHelp, effectsIn, nameOf, ninjaName } from './names.js';
import { aftermathSentence, garrisonSentence, prospectOf, takersSentence } from './preview.js';
import { sumSentences } from './terms.js';

export function effectsGroup(heading: string, effects: EffectName[]): DetailGroup {
  return {
    heading,
    entries: [...new Set(effects)].map((effect) => [EFFECTS[effect].label, EFFECTS[effect].help]),
  };
}

export function teamGroup(team: Ninja[]): DetailGroup {
  return {
    heading: 'Team',
    entries: team.map((ninja) => [
      `${ninja.id} ${nameOf(ninja)}`,
      [`${formatFighter(ninja)}.`, ...(ninja.arts ?? []).map(effectHelp)].join(' '),
    ]),
  };
}

/** What waits in each open section, and the roles and rules that make it so. */
export function castleGroups(battle: Battle, showsOdds: boolean): DetailGroup[] {
  const effects = effectsIn(battle);
  return [
    {
      heading: battle.map.name,
      about: battle.about,
      entries: unclaimedSections(battle).map((section) => [
        sectionName(section),
        `${garrisonSentence(battle, section)}${showsOdds ? ` ${takersSentence(battle, section)}` : ''}`,
      ]),
    },
    effectsGroup('Roles and rules', [
      ...effects.filter(isRole),
      ...battle.effects.filter((effect) => !isRelic(effect)),
    ]),
  ];
}

function moveGroup(battle: Battle, move: Send, showsOdds: boolean): DetailGroup {
  const terms = termsOf(battle, move);
  const sentences = [
    ...sumSentences(battle, move),
    ...(showsOdds && terms.changes.shut === 0 ? [`${prospectOf(terms)}.`] : []),
    aftermathSentence(battle, move) ?? '',
  ];
  return {
    heading: `The move: ${describeMove(battle, move)}`,
    entries: [[ninjaName(battle, move.ninja), sentences.join(' ').trim() || 'Nothing changes her scores.']],
  };
}

export function battleDetails(battle: Battle, showsOdds: boolean, move?: Send): Details {
  const isFight = move && battle.sections[move.section].numOpponents > 0;
  return {
    title: 'The board in full',
    groups: [
      ...(isFight ? [moveGroup(battle, move, showsOdds)] : []),
      ...castleGroups(battle, showsOdds),
      teamGroup(battle.originalTeam),
      effectsGroup('Relics', battle.effects.filter(isRelic)),
    ],
  };
}
