import { sectionAt } from '#engine/games/battle/grid.js';
import { TEAM_SIZE, type Battle, type BattleMove } from '#engine/games/battle/model.js';
import { isForLanterns, lanternsLost } from '#engine/games/battle/queries.js';
import { afterSuccess, chancesInPencil, objectionToPencil } from '#engine/games/battle/rules.js';
import { InputError } from '#engine/util/errors.js';
import { describeMove } from '#narration/games/battle/names.js';
import { counted, percent } from '#narration/words.js';
import { QUESTIONS, type SharedPencil } from '#plain/view.js';
import { digitsOf, readyLines, statusLine } from './lines.js';
import { battleQuestions } from './questions.js';

export function parseBattleMove(answer: string): BattleMove | undefined {
  if (answer === 'end') return { type: 'endDay' };
  const digits = digitsOf(answer);
  const [ninja, row, column] = digits;
  const section =
    digits.length === 3 && ninja >= 1 && ninja <= TEAM_SIZE ? sectionAt(row, column) : undefined;
  return section === undefined ? undefined : { type: 'send', ninja, section };
}

/** `plan` and its words. While moves are pencilled in, questions are about the board that they would leave. */
export function pencilFor(
  battle: Battle,
  shared?: SharedPencil<BattleMove>,
): (answer: string) => string[] | undefined {
  let plan = shared?.read() ?? [];
  const imagined = (): Battle => plan.reduce(afterSuccess, battle);

  const change = (words: string): void => {
    if (words === 'clear' || words === 'undo')
      return void (plan = words === 'clear' ? [] : plan.slice(0, -1));
    const move = parseBattleMove(words);
    if (!move) throw new InputError('After plan, type a move such as 3 1 2, or end, undo or clear.');
    const objection = objectionToPencil(imagined(), move);
    if (objection) throw new InputError(objection);
    plan = [...plan, move];
  };

  const describe = (): string[] => {
    if (plan.length === 0) return ['Nothing is pencilled in.'];
    const board = imagined();
    const chances = chancesInPencil(battle, plan);
    const steps = plan.map(
      (move, index) =>
        `${describeMove(battle, move)}${move.type === 'send' ? ` (${percent(chances[index])})` : ''}`,
    );
    const warning = chances.includes(0) ? ['This plan cannot work, since a move in it has no chance.'] : [];
    const facts = board.result
      ? [
          isForLanterns(board)
            ? `The battle would end, with ${counted(lanternsLost(board), 'lantern')} out.`
            : `The battle would be ${board.result}.`,
        ]
      : [statusLine(board), ...readyLines(board, true)];
    return [`Pencilled in, as if each succeeded: ${steps.join(', then ')}.`, ...facts, ...warning];
  };

  return (answer) => {
    const [word, ...rest] = answer.split(' ');
    const question = QUESTIONS.find((known) => known === word);
    if (question && plan.length > 0)
      return ['As pencilled in:', ...battleQuestions[question](imagined(), { subject: rest.join(' ') })];
    if (word !== 'plan') return undefined;
    if (rest.length > 0) change(rest.join(' '));
    shared?.show(plan);
    return describe();
  };
}
