import type { ReactNode } from 'react';
import type { GameTypes } from '../../../engine/game.js';
import {
  costliestMove,
  type BattleReview,
  type MoveReview,
} from '../../../engine/games/battle/sensei/review.js';
import { gameTitle } from '../../../narration/catalogue.js';
import { describeMove } from '../../../narration/games/battle/events.js';
import { balanceSentence, costliestSentence } from '../../../narration/games/battle/review.js';
import { percent } from '../../../narration/words.js';
import { BACK_KEYS, CHOOSE_KEYS, Frame, useBody } from '../../components/Frame.js';
import { List } from '../../components/List.js';
import { Rows } from '../../components/Rows.js';
import { useSelection } from '../../hooks/useSelection.js';
import { TAKE_OVER, WATCH } from '../../input/actions.js';
import { useKeys } from '../../input/useKeys.js';
import { useServices } from '../../services.js';
import { ShortReview } from '../../table/ShortReview.js';
import type { ReviewProps } from '../../table/view.js';
import { wrapped } from '../../text/layOut.js';
import { column, DIM, dim, GAP, rightColumn, SELECTED, type Row } from '../../text/row.js';
import { ChancePanel, pointsColumn } from './reviewParts.js';

interface MovesReviewProps<Reviewed> extends ReviewProps<GameTypes> {
  battles: Reviewed[];
  titleOf?(battle: Reviewed): string;
}

const HEADER: Row = [
  column('  #', 4, DIM),
  column('Move', 15, DIM),
  ['Skill', 'Luck', 'Win'].map((head) => rightColumn(head, 7, DIM)),
  dim('  Better'),
  GAP,
];

function moveRow({ number, move, best, skill, luck, chance }: MoveReview, isSelected: boolean): Row {
  return [
    rightColumn(`${number} `, 4, DIM),
    column(describeMove(move), 15, isSelected ? SELECTED : {}),
    pointsColumn(skill, 7),
    pointsColumn(luck, 7),
    rightColumn(percent(chance), 7),
    skill < 0 && `  ${describeMove(best)}`,
    GAP,
  ];
}

/** Every move of one battle, or of all a run's battles, with the chart of the one that is selected. */
export function MovesReview<Reviewed extends BattleReview>(props: MovesReviewProps<Reviewed>): ReactNode {
  const { save, review, battles, titleOf } = props;
  const { navigation, lobby } = useServices();
  const { width, height } = useBody();
  const moves = battles.flatMap((battle) => battle.moves);
  const worst = costliestMove(moves);
  const verdict = wrapped(costliestSentence(moves), width - 2).map((row) => [' ', row]);
  const listHeight = Math.min(moves.length + 3, Math.floor(height / 2));

  const [index, select] = useSelection(moves.length, listHeight - 3, worst && moves.indexOf(worst));
  const selected = moves[index];
  const battle = battles.find((candidate) => candidate.moves.includes(selected)) ?? battles[0];
  useKeys(({ is }) => {
    if (is(TAKE_OVER)) navigation.go({ to: 'play', match: lobby.takeOver(save, selected.number - 1) });
  }, moves.length > 0);

  if (moves.length === 0) return <ShortReview save={save} review={review} />;

  return (
    <Frame
      title="Review"
      subtitle={titleOf?.(battle) ?? gameTitle(save)}
      prompt={`Take over at move ${selected.number}, as practice?`}
      keys={[[TAKE_OVER, 'take over'], CHOOSE_KEYS, [WATCH, 'watch'], ...BACK_KEYS]}
    >
      <ChancePanel
        width={width}
        height={height - listHeight - verdict.length}
        battle={battle}
        marked={battle.moves.indexOf(selected) + 1}
        footer={balanceSentence(battle)}
      />
      <Rows width={width} rows={verdict} />
      <List
        width={width}
        height={listHeight}
        title="Moves"
        header={HEADER}
        items={moves}
        index={index}
        rowOf={moveRow}
        onPick={select}
      />
    </Frame>
  );
}
