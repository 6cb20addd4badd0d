import { EFFECTS, isRelic, isRole, type EffectName } from '#engine/games/battle/effects/list.js';
import { formatFighter } from '#engine/games/battle/fighters.js';
import { sectionName } from '#engine/games/battle/grid.js';
import type { Battle, Ninja, Send } from '#engine/games/battle/model.js';
import {
  movesAfterToday,
  readyNinjas,
  standingNinjas,
  unclaimedSections,
} from '#engine/games/battle/queries.js';
import { oddsOn } from '#engine/games/battle/sensei/fight.js';
import { termsOf, type Terms } from '#engine/games/battle/terms.js';
import type { DetailGroup, Details } from '#narration/details.js';
import { listed, percent } from '#narration/words.js';
import { describeMove, effectHelp, effectsIn, nameOf, ninjaName } from './names.js';
import { aftermathSentence, chanceWord, garrisonSentence, prospectOf, takersSentence } from './preview.js';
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
    ...(showsOdds && terms.changes.shut === 0 ? [`${prospectOf(terms)}.`, ...risksSentences(terms)] : []),
    aftermathSentence(battle, move) ?? '',
  ];
  return {
    heading: `The move: ${describeMove(battle, move)}`,
    entries: [[ninjaName(battle, move.ninja), sentences.join(' ').trim() || 'Nothing changes her scores.']],
  };
}

/** Every ninja's chance at every open section. Those who have been sent are there for tomorrow's sake. */
function chancesGroup(battle: Battle): DetailGroup {
  const sections = unclaimedSections(battle);
  const ninjas = movesAfterToday(battle) > 0 ? standingNinjas(battle) : readyNinjas(battle);

  const rows = ninjas.map((ninja) => [
    nameOf(ninja),
    ...sections.map((section) => chanceWord(battle, { ninja: ninja.id, section })),
    battle.sent.includes(ninja.id) ? 'sent' : '',
  ]);
  return {
    heading: 'The chance to claim each section',
    table: [['', ...sections.map(sectionName)], ...rows],
    entries: [],
  };
}

/** Ninja Quest's odds, duel by duel. */
function risksSentences(terms: Terms): string[] {
  const risks = oddsOn(terms).falls.flatMap((chance, kills) =>
    chance > 0 ? `${percent(chance)} in duel ${kills + 1}` : [],
  );
  return risks.length > 1 ? [`She falls ${listed(risks)}.`] : [];
}

export function battleDetails(battle: Battle, showsOdds: boolean, move?: Send): Details {
  const isFight = move && battle.sections[move.section].numOpponents > 0;
  return {
    title: 'The board in full',
    groups: [
      ...(showsOdds ? [chancesGroup(battle)] : []),
      ...(isFight ? [moveGroup(battle, move, showsOdds)] : []),
      ...castleGroups(battle, false),
      teamGroup(battle.originalTeam),
      effectsGroup('Relics', battle.effects.filter(isRelic)),
    ],
  };
}
