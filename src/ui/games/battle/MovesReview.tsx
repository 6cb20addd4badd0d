import { Box } from 'ink';
import { useState, type ReactNode } from 'react';
import { MAP_SIDE, sectionName } from '#engine/games/battle/grid.js';
import type { BattleLens } from '#engine/games/battle/lens.js';
import { isForLanterns, unclaimedSections } from '#engine/games/battle/queries.js';
import type { BattleReview } from '#engine/games/battle/review.js';
import { costliestMove, isSlip, type Mistake } from '#engine/games/battle/sensei/review.js';
import { games } from '#engine/games/list.js';
import { positionsOf } from '#engine/history.js';
import type { GameTypes } from '#engine/types.js';
import { clamp } from '#engine/util/lists.js';
import { gameTitle } from '#narration/catalogue.js';
import { battleDetails } from '#narration/games/battle/details.js';
import { measureOf } from '#narration/games/battle/measure.js';
import { describeMove, ninjaName } from '#narration/games/battle/names.js';
import { costOf, mistakeSentences } from '#narration/games/battle/review.js';
import { LUCK, SKILL } from '#narration/glossary.js';
import { capitalized, percent } from '#narration/words.js';
import { BACK_KEYS, CHOOSE_KEYS, useBody } from '#ui/components/Frame.js';
import { ShortReview } from '#ui/gameScreen/ShortReview.js';
import { useTakeOver } from '#ui/gameScreen/useTakeOver.js';
import type { ReviewProps } from '#ui/gameScreen/view.js';
import { useSelection } from '#ui/hooks/useSelection.js';
import { TAKE_OVER, WATCH, type KeyHint } from '#ui/input/actions.js';
import { useDetails } from '#ui/input/useScreenKeys.js';
import { List, listHeightFor } from '#ui/rows/List.js';
import { NewWords, useNewWords } from '#ui/rows/NewWords.js';
import { column, dim, DIM, GAP, rightColumn, SELECTED, type Row } from '#ui/rows/row.js';
import { RowFrame } from '#ui/rows/RowFrame.js';
import { noteHeightFor, SenseiNote } from '#ui/rows/SenseiNote.js';
import { isLow, isNarrow } from '#ui/windowSizes.js';
import { boardLayout } from './layout.js';
import { ReviewedBoard } from './ReviewedBoard.js';
import { balanceStatus, ChancePanel, pointsColumn } from './reviewParts.js';

interface MovesReviewProps<T extends GameTypes, Reviewed> extends ReviewProps<GameTypes> {
  lens: BattleLens<T>;
  battles: Reviewed[];
  moreKeys?: KeyHint[];
  titleOf?(battle: Reviewed): string;
  /** The battle to open on, if not that with the costliest move. */
  opensOn?: Reviewed;
}

/** The least width at which each of a move's figures is shown. */
const WIDTH_FOR_FIGURE = [0, 34, 40];
const WIDTH_FOR_WHOLE_MOVE = 58;
const LEAST_NOTE = 7;
/** The note leaves this much to the chart and the list together. */
const LEAST_ABOVE_NOTE = 10;
const CHART = { least: 5, share: 0.4 };

interface RightColumn {
  chartHeight: number;
  listHeight: number;
  noteHeight: number;
}

/** Shares a height among the chart, the list and the note, given what each would like. */
function sharedOut(height: number, wanted: RightColumn): RightColumn {
  const noteHeight = clamp(wanted.noteHeight, LEAST_NOTE, height - LEAST_ABOVE_NOTE);
  const rest = height - noteHeight;
  const leastChart = Math.max(CHART.least, wanted.chartHeight, Math.floor(rest * CHART.share));
  const listHeight = Math.min(wanted.listHeight, rest - leastChart);
  return { chartHeight: rest - listHeight, listHeight, noteHeight };
}

function moveCells(width: number, [turn, move, ...figures]: Row[]): Row {
  return [turn, move, GAP, figures.filter((_, place) => width >= WIDTH_FOR_FIGURE[place]), ' '];
}

function moveRow({ battle, move }: Mistake, isSelected: boolean, width: number): Row {
  const played = move.move;
  const brief =
    played.type === 'send'
      ? `${ninjaName(battle, played.ninja)} to ${sectionName(played.section)}`
      : 'End the day';
  return moveCells(width, [
    rightColumn(`${move.turn} `, 3, DIM),
    {
      ...(isSelected && SELECTED),
      text: width >= WIDTH_FOR_WHOLE_MOVE ? capitalized(describeMove(battle, played)) : brief,
    },
    pointsColumn(move.skill, 7, battle),
    pointsColumn(move.luck, 7, battle),
    rightColumn(measureOf(battle).figure(move.chance), 6),
  ]);
}

function verdictOf({ battle, move }: Mistake, isCostliest: boolean): string {
  const played = capitalized(describeMove(battle, move.move));
  if (!isSlip({ battle, move }))
    return `${played} was ${move.skill === 0 ? 'as good as any move' : `within ${measureOf(battle).least} of the best`}.`;
  return `${isCostliest ? 'Costliest: ' : ''}${played} gave up ${costOf(move, battle)}. ${mistakeSentences({ battle, move })}`;
}

/** Every move of one battle, or of all a run's battles, each with the board as it stood. */
export function MovesReview<T extends GameTypes, Reviewed extends BattleReview>(
  props: MovesReviewProps<T, Reviewed>,
): ReactNode {
  const { save, review, lens, battles, moreKeys = [], titleOf, opensOn } = props;
  const body = useBody();
  const [positions] = useState(() => positionsOf(games[save.game], save));
  const entries = battles.flatMap((battle) => battle.moves.map((move) => ({ battle, move })));
  const worst = entries.findIndex(({ move }) => move === costliestMove(battles)?.move);
  const slip = opensOn && (costliestMove([opensOn])?.move ?? opensOn.moves.at(0));
  const first = slip ? entries.findIndex(({ move }) => move === slip) : worst;
  const [index, select] = useSelection(entries.length, 5, Math.max(0, first));
  const selected = entries.at(index);
  useTakeOver(save, selected?.move.number);

  const board = selected && lens.battle(positions[selected.move.number - 1]);
  useDetails(() => board && battleDetails(board, true));
  const newWords = useNewWords([SKILL, LUCK], index, {
    width: board ? boardLayout(body, board).duel.width : body.width,
    height: 7,
  });
  if (!selected || !board) return <ShortReview save={save} review={review} />;
  const { battle, move } = selected;
  const played =
    move.move.type === 'send' ? move.move : { section: unclaimedSections(board)[0], ninja: undefined };
  const focus = { ...played, showsOdds: true };
  const { cell, team, duel } = boardLayout(body, board);
  const { width } = duel;

  // A low window has room only for the board and the list, with the verdict under both.
  const isLowWindow = isLow(body);
  const verdict = verdictOf(selected, index === worst);
  const gridHeight = cell.height * MAP_SIDE;
  const { chartHeight, listHeight, noteHeight } = isLowWindow
    ? { chartHeight: 0, listHeight: gridHeight, noteHeight: body.height - gridHeight }
    : sharedOut(body.height, {
        chartHeight: newWords.length + 2,
        listHeight: listHeightFor(entries.length + (titleOf ? battles.length : 0)),
        noteHeight: noteHeightFor(verdict, width),
      });
  const note = <SenseiNote width={isLowWindow ? body.width : width} height={noteHeight} note={verdict} />;
  const heads = [
    column(' #', 3, DIM),
    dim('Move'),
    rightColumn('Skill', 7, DIM),
    rightColumn('Luck', 7, DIM),
    rightColumn(isForLanterns(battle) ? 'Par' : 'Win', 6, DIM),
  ];
  return (
    <RowFrame
      title="Review"
      subtitle={titleOf?.(battle) ?? gameTitle(save)}
      status={[!isNarrow(body) && `accuracy ${percent(battle.accuracy)}`, ...balanceStatus(battle)]}
      prompt={`Take over at move ${move.turn}, and play on from there as practice?`}
      keys={[[TAKE_OVER, 'take over'], ...moreKeys, CHOOSE_KEYS, [WATCH, 'replay'], ...BACK_KEYS]}
    >
      <Box>
        <ReviewedBoard battle={board} cell={cell} focus={focus} team={isLowWindow ? undefined : team} />
        <Box flexDirection="column">
          {!isLowWindow && newWords.length > 0 && (
            <NewWords width={width} height={chartHeight} rows={newWords} />
          )}
          {!isLowWindow && newWords.length === 0 && (
            <ChancePanel width={width} height={chartHeight} battle={battle} marked={move.turn} />
          )}
          <List
            width={width}
            height={listHeight}
            title="Moves"
            header={moveCells(width, heads)}
            items={entries}
            index={index}
            headingOf={(entry) => titleOf?.(entry.battle)}
            rowOf={(entry, isSelected) => moveRow(entry, isSelected, width)}
            onPick={select}
          />
          {!isLowWindow && note}
        </Box>
      </Box>
      {isLowWindow && note}
    </RowFrame>
  );
}
