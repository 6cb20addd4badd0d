import { isMistake } from '#engine/advice.js';
import { sectionName } from '#engine/games/battle/grid.js';
import type { BattleMove, Cast } from '#engine/games/battle/model.js';
import { unclaimedSections } from '#engine/games/battle/queries.js';
import { partingOf } from '#engine/games/tactics/contest/entries.js';
import type { Standing } from '#engine/games/tactics/contest/standings.js';
import { describeMove, ninjaName } from '#narration/games/battle/names.js';
import { costOf, mistakeSentences } from '#narration/games/battle/review.js';
import { counted, points } from '#narration/words.js';
import { entrantMarks } from './places.js';

export function briefMove(cast: Cast, move: BattleMove): string {
  return move.type === 'send' ? `${ninjaName(cast, move.ninja)} ${sectionName(move.section)}` : 'end day';
}

/** What one entrant's move was worth. */
export function verdictOnMove({ name, review }: Standing, turn: number): string {
  const move = review.moves.at(turn);
  if (!move) return `${name}: ${review.isOutOfTime ? 'out of time' : 'the battle was over'}.`;
  const played = `${name}: ${describeMove(review, move.move)}`;
  return isMistake(move)
    ? `${played} gave up ${costOf(move)}. ${mistakeSentences({ battle: review, move })}`
    : `${played}, as good as any move.`;
}

function movesLine(standing: Standing): string {
  const { name, review } = standing;
  const marks = entrantMarks(standing);
  const moves = review.moves.map(
    (move) =>
      briefMove(review, move.move) +
      (isMistake(move) ? ` (${points(move.skill)}; Sensei: ${briefMove(review, move.best)})` : ''),
  );
  return `${name}${marks.length > 0 ? ` (${marks.join(', ')})` : ''}: ${moves.join(', ') || 'no move'}.`;
}

/** Everyone's moves beside Sensei's, and the first on which they differed. */
export function comparisonLines(standings: Standing[]): string[] {
  const turn = partingOf(standings);
  const hasMoves = standings.some(({ moves }) => moves > 0);
  const parting =
    turn === undefined
      ? [hasMoves ? 'Every move was the same, and as good as any.' : 'Nobody made a move.']
      : [
          `The plans parted at move ${turn + 1}.`,
          ...standings.map((standing) => `  ${verdictOnMove(standing, turn)}`),
        ];
  return [...standings.map(movesLine), ...parting];
}

/** What became of someone's castle, the fullest wording first. */
export function fatesOf({
  isWon,
  isOutOfTime,
  isSecondGo,
  hints,
  moves,
  accuracy,
  review,
}: Standing): string[] {
  const [open, left] = [review.boards[0], ...review.boards.slice(-1)].map(
    (board) => unclaimedSections(board).length,
  );
  const taken = `${open - left} of ${open}`;
  const fate = (): string => {
    if (isWon) return 'taken';
    if (moves === 0) return 'never moved';
    if (isOutOfTime) return `out of time, ${taken}`;
    return accuracy === 100 ? 'lost to bad luck' : `lost, ${taken}`;
  };
  const marks = [...(isSecondGo ? ['second go'] : []), ...(hints > 0 ? [counted(hints, 'hint')] : [])];
  return [[fate(), ...marks].join(', '), marks.join(', ') || fate().replace(/,.*/, '')];
}
