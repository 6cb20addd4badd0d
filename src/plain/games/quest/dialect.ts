import { bundledMapIds, DEFAULT_MAP, loadMap } from '../../../engine/content/maps.js';
import { formatFighter } from '../../../engine/games/battle/fighters.js';
import { SECTION_COUNT, type Battle, type GameMap } from '../../../engine/games/battle/model.js';
import { readyNinjas, sectionAt, sectionName } from '../../../engine/games/battle/queries.js';
import type { QuestTypes } from '../../../engine/games/quest/quest.js';
import { range } from '../../../engine/util/lists.js';
import { MAP_PROMPT } from '../../../narration/games/battle/events.js';
import { quitIfAsked, type PlainConsole } from '../../console.js';
import type { Dialect } from '../../dialect.js';
import { claimChances, digitsOf, introduceBattle, mapLines } from '../battle/lines.js';
import { battleReviewLines } from '../battle/review.js';

function askMap(out: PlainConsole): Promise<GameMap> {
  const choices = `Name one of ${bundledMapIds().join(', ')}, or a file of your own.`;
  out.say([choices]);
  return out.ask(MAP_PROMPT, (answer) => {
    quitIfAsked(answer);
    return answer.toLowerCase() === 'help' ? void out.say([choices]) : loadMap(answer || DEFAULT_MAP);
  });
}

/** The three-line map cannot be followed by ear, so this says the same in words. */
function claimedLine({ sections }: Battle): string {
  const claimed = range(SECTION_COUNT).filter((section) => sections[section].playerOwns);
  return `Claimed so far: ${claimed.map(sectionName).join(', ') || 'nothing'}.`;
}

export const questDialect: Dialect<QuestTypes> = {
  quotesAdvice: false,
  setUp: async (out, given) => ({ ...given, map: given.map ?? (await askMap(out)) }),
  introduce: introduceBattle,
  situation(battle, odds) {
    const [ninja] = readyNinjas(battle);
    const chances = odds.areShown ? ` Claim chances: ${claimChances(battle, ninja.id)}.` : '';
    return [
      claimedLine(battle),
      `Next is ninja ${ninja.id}, ${formatFighter(ninja)}.${chances}`,
      ...mapLines(battle),
    ];
  },
  expected: () => 'Type a row and a column from 1 to 3, such as 1 3, or hint, help or quit.',
  parse(battle, answer) {
    const digits = digitsOf(answer);
    const section = digits.length === 2 ? sectionAt(digits[0], digits[1]) : undefined;
    return section === undefined ? undefined : { type: 'send', ninja: readyNinjas(battle)[0].id, section };
  },
  review: battleReviewLines,
};
