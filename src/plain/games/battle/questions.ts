import { isStanding } from '#engine/games/battle/fighter.js';
import { formatInFull } from '#engine/games/battle/fighters.js';
import { sectionAt, sectionName } from '#engine/games/battle/grid.js';
import type { Battle, Ninja } from '#engine/games/battle/model.js';
import { ninjaById, readyNinjas } from '#engine/games/battle/queries.js';
import type { BattleTypes } from '#engine/games/battle/types.js';
import { InputError } from '#engine/util/errors.js';
import { outlookSentences } from '#narration/games/battle/measure.js';
import { nameOf, ninjaName } from '#narration/games/battle/names.js';
import { aftermathSentence, chanceWord } from '#narration/games/battle/preview.js';
import { termsSentences } from '#narration/games/battle/terms.js';
import type { Questions } from '#plain/view.js';
import { claimChances, claimedLine, digitsOf, garrisonLines, statusLine } from './lines.js';

function memberLine(battle: Battle, ninja: Ninja): string {
  const duty = battle.sent.includes(ninja.id) ? 'sent today' : 'ready';
  const state = isStanding(ninja) ? duty : 'out of the fight';
  return `Ninja ${ninja.id}, ${nameOf(ninja)}, ${formatInFull(ninjaById(battle.originalTeam, ninja.id))}: ${state}.`;
}

function ninjaOdds(battle: Battle, id: number): string {
  if (!isStanding(ninjaById(battle.team, id))) return `Ninja ${id} is out of the fight.`;
  return `Ninja ${id}${battle.sent.includes(id) ? ', sent today,' : ''} claims ${claimChances(battle, id)}.`;
}

function sectionOdds(battle: Battle, section: number, ninjas: Ninja[]): string {
  if (battle.sections[section].playerOwns) return `Section ${sectionName(section)} is yours already.`;
  const chances = ninjas.map(({ id }) => `ninja ${id} ${chanceWord(battle, { ninja: id, section })}`);
  return `At ${sectionName(section)}: ${chances.join(', ')}.`;
}

/** The subject is nothing, a ninja, a row and a column, or all three. */
function oddsLines(battle: Battle, subject: string): string[] {
  const numbered = battle.team.reduce(
    (text, { id }) => text.replace(ninjaName(battle, id).toLowerCase(), `${id}`),
    subject,
  );
  const digits = digitsOf(numbered.replace(/\b(ninja|section|at|for|all)\b/g, '').trim());
  const ninja = digits.length % 2 === 1 ? battle.team.find(({ id }) => id === digits[0]) : undefined;
  const section =
    digits.length > 1 ? sectionAt(digits[digits.length - 2], digits[digits.length - 1]) : undefined;
  if (subject === '' || subject === 'all') return readyNinjas(battle).map(({ id }) => ninjaOdds(battle, id));
  if (digits.length === 1 && ninja) return [ninjaOdds(battle, ninja.id)];
  if (digits.length === 2 && section !== undefined)
    return [sectionOdds(battle, section, readyNinjas(battle))];
  if (digits.length === 3 && ninja && section !== undefined) {
    const terms = battle.sections[section].playerOwns
      ? []
      : [
          ...termsSentences(battle, { ninja: ninja.id, section }),
          aftermathSentence(battle, { type: 'send', ninja: ninja.id, section }) ?? [],
        ].flat();
    return [sectionOdds(battle, section, [ninja]), ...terms];
  }
  throw new InputError(
    'Type odds alone, or with a ninja (odds 3), a section (odds 1 2) or both (odds 3 1 2).',
  );
}

export const battleQuestions: Questions<BattleTypes> = {
  status: (battle, { chance }) => [statusLine(battle, chance)],
  map: (battle) => [claimedLine(battle), ...garrisonLines(battle)],
  team: (battle) => battle.team.map((ninja) => memberLine(battle, ninja)),
  odds: (battle, { subject, chance }) => [...outlookSentences(battle, chance), ...oddsLines(battle, subject)],
};
