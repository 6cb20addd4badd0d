import type { Advice } from '#engine/advice.js';
import { DEFAULT_MAP, loadMap } from '#engine/games/battle/content/maps.js';
import type { TacticsTypes } from '#engine/games/tactics/tactics.js';
import type { PlainView } from '#plain/view.js';
import { garrisonLines, introduceBattle, mapLines, readyLines, statusLine } from '../battle/lines.js';
import { parseBattleMove, pencilFor } from '../battle/pencil.js';
import { battleQuestions } from '../battle/questions.js';
import { battleReviewLines } from '../battle/review.js';

export const tacticsPlainView: PlainView<TacticsTypes> = {
  id: 'tactics',
  quotesAdvice: true,
  setUp: async (_out, given) =>
    (given.belt ?? 'white') === 'white' ? { ...given, map: given.map ?? loadMap(DEFAULT_MAP) } : given,
  introduce: introduceBattle,
  situation: (battle, { areShown, advice }) => [
    statusLine(battle, advice?.chance),
    ...finishLines(advice),
    ...garrisonLines(battle),
    ...readyLines(battle, areShown),
    ...mapLines(battle),
  ],
  facts: (battle, { advice }) => [
    statusLine(battle, advice?.chance),
    ...finishLines(advice),
    ...garrisonLines(battle),
  ],
  questions: battleQuestions,
  extraCommands: pencilFor,
  finishes: () => true,
  expected: () =>
    'Type a ninja (1-6), a row and a column (1-3), such as 3 1 2, or end, hint, help or quit. Type plan 3 1 2 to try a move in pencil.',
  parse: (_battle, answer) => parseBattleMove(answer),
  review: battleReviewLines,
};

function finishLines(advice?: Advice): string[] {
  return advice?.isPlainWin ? ['The win is certain: type finish to play it out.'] : [];
}
