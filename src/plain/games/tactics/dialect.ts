import { DEFAULT_MAP, loadMap } from '../../../engine/content/maps.js';
import { formatFighter } from '../../../engine/games/battle/fighters.js';
import { MAX_DAYS, TEAM_SIZE } from '../../../engine/games/battle/model.js';
import { readyNinjas, sectionAt } from '../../../engine/games/battle/queries.js';
import type { TacticsTypes } from '../../../engine/games/tactics/tactics.js';
import type { Dialect } from '../../dialect.js';
import {
  claimChances,
  digitsOf,
  garrisonLines,
  introduceBattle,
  mapLines,
  statusLine,
} from '../battle/lines.js';
import { battleQuestions } from '../battle/questions.js';
import { battleReviewLines } from '../battle/review.js';

export const tacticsDialect: Dialect<TacticsTypes> = {
  quotesAdvice: true,
  setUp: async (_out, given) => ({ days: MAX_DAYS, ...given, map: given.map ?? loadMap(DEFAULT_MAP) }),
  introduce: introduceBattle,
  situation(battle, { areShown, advice }) {
    const ready = readyNinjas(battle).map(
      (ninja) =>
        `Ready: ninja ${ninja.id}, ${formatFighter(ninja)}${areShown ? `, claims ${claimChances(battle, ninja.id)}` : ''}.`,
    );
    return [statusLine(battle, advice?.chance), ...garrisonLines(battle), ...ready, ...mapLines(battle)];
  },
  facts: (battle, { advice }) => [statusLine(battle, advice?.chance), ...garrisonLines(battle)],
  questions: battleQuestions,
  expected: () => 'Type a ninja (1-6), a row and a column (1-3), such as 3 1 2, or end, hint, help or quit.',
  parse(_battle, answer) {
    if (answer === 'end') return { type: 'endDay' };
    const digits = digitsOf(answer);
    const [ninja, row, column] = digits;
    const section =
      digits.length === 3 && ninja >= 1 && ninja <= TEAM_SIZE ? sectionAt(row, column) : undefined;
    return section === undefined ? undefined : { type: 'send', ninja, section };
  },
  review: battleReviewLines,
};
