import { bundledMapIds, DEFAULT_MAP, loadMap } from '#engine/games/battle/content/maps.js';
import { formatFighter } from '#engine/games/battle/fighters.js';
import { sectionAt } from '#engine/games/battle/grid.js';
import type { GameMap } from '#engine/games/battle/model.js';
import { readyNinjas } from '#engine/games/battle/queries.js';
import type { QuestTypes } from '#engine/games/quest/quest.js';
import { MAP_PROMPT } from '#narration/games/battle/events.js';
import { asCommand, quitIfAsked, type PlainConsole } from '#plain/console.js';
import type { PlainView } from '#plain/view.js';
import type { Launcher } from '#play/launcher.js';
import {
  claimChances,
  claimedLine,
  digitsOf,
  garrisonLines,
  introduceBattle,
  mapLines,
} from '../battle/lines.js';
import { battleQuestions } from '../battle/questions.js';
import { battleReviewLines } from '../battle/review.js';

function askMap(out: PlainConsole, launcher: Launcher): Promise<GameMap> {
  const choices = `Name one of ${bundledMapIds().join(', ')}, or a file of your own.`;
  out.say([choices]);
  return out.ask(MAP_PROMPT, (answer) => {
    quitIfAsked(answer);
    return asCommand(answer) === 'help'
      ? void out.say([choices])
      : loadMap(answer || DEFAULT_MAP, launcher.storage.noteFile);
  });
}

export const questPlainView: PlainView<QuestTypes> = {
  id: 'quest',
  quotesAdvice: false,
  setUp: async (out, given, launcher) => ({ ...given, map: given.map ?? (await askMap(out, launcher)) }),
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
  facts: garrisonLines,
  questions: battleQuestions,
  finishes: () => true,
  expected: () => 'Type a row and a column from 1 to 3, such as 1 3, or hint, help or quit.',
  parse(battle, answer) {
    const digits = digitsOf(answer);
    const section = digits.length === 2 ? sectionAt(digits[0], digits[1]) : undefined;
    return section === undefined ? undefined : { type: 'send', ninja: readyNinjas(battle)[0].id, section };
  },
  review: battleReviewLines,
};
